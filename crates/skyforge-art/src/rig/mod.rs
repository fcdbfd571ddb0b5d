//! A Forge fighter's animation: the state picks a stance, the move places the weapon, and a skeleton joins the two.
//!
//! Everything is measured from the centre of a fighter who faces right and has the usual size. A pictured body takes
//! its limbs from the same stance, and its `carriage` from its plan.

mod acting;
mod carriage;
mod gesture;
mod hold;
mod plans;
mod puppet;
mod skeleton;
mod stance;
#[cfg(test)]
mod tests;

use std::f32::consts::{PI, TAU};

use glam::Vec2;
use skyforge_core::{Action, Design, Fighter, Move, Plan};

use self::acting::Gait;
pub use self::carriage::Carriage;
use self::carriage::Moment;
use self::gesture::Gesture;
pub use self::hold::{Armament, Hold};
pub use self::puppet::{Proportions, Puppet};
pub use self::skeleton::{ANKLE_HEIGHT, Bones, Physique, Placement, Skeleton};
use self::stance::Stance;
use super::animator::{Mood, Spring};
use super::art::wardrobe::torsos;
use super::ease::{approach, out_cubic, wave};

/// A fighter launched faster than this tumbles.
const TUMBLING_SPEED: f32 = 8.5;
/// Long enough to be caught flinching.
const TICKS_TO_FREEZE: f32 = 3.0;
const FLIP_SECONDS: f32 = 0.42;
/// From the corner of a ledge to the hand on it.
const HANDHOLD: Vec2 = Vec2::new(3.0, -2.0);

/// What a rig is posed from in one frame.
#[derive(Clone, Copy)]
pub struct Frame<'a> {
    pub fighter: &'a Fighter,
    pub doing: Option<&'a Move>,
    /// Since the action began, with the fraction of a tick.
    pub ticks: f32,
    pub mood: Mood,
    /// How much taller than usual the body is.
    pub stretch: f32,
    pub hitstop: bool,
    /// The corner that it hangs from, until it has climbed most of the way over.
    pub ledge: Option<Vec2>,
    pub clock: f32,
    pub seconds: f32,
}

impl Frame<'_> {
    /// With `x` forwards.
    fn velocity(&self) -> Vec2 {
        self.fighter.velocity() * Vec2::new(self.fighter.facing(), 1.0)
    }

    /// Whether it is out of the match, and back only to share its team's win.
    fn is_recalled(&self) -> bool {
        self.mood == Mood::Triumphant && self.fighter.is_defeated()
    }
}

/// Whether a launch is hard enough to set a fighter spinning and smoking.
pub fn is_tumbling(fighter: &Fighter) -> bool {
    fighter.action() == Action::Hitstun && !fighter.grounded() && fighter.velocity().length() > TUMBLING_SPEED
}

pub struct Rig {
    pub skeleton: Skeleton,
    pub hold: Hold,
    /// How far loose things trail behind the body, in radians.
    pub sway: Spring,
    pub carriage: Carriage,
    /// How far its wings are raised, in radians.
    pub flap: f32,
    /// How many times the usual size it is drawn.
    pub size: f32,
    plan: Plan,
    beats_wings: bool,
    /// Where the weapon's hand would be if no move had taken it.
    resting_hand: Vec2,
    /// The last ledge that it held, and how firmly it still does, from 0 to 1.
    grip: (Vec2, f32),
    physique: &'static Physique,
    armament: Armament,
    stance: Stance,
    /// How far the weapon still is from where it is carried, after a move was cut short.
    interrupted: f32,
    spin: f32,
    /// Radians a second, from a hard launch until the fighter lands or recovers.
    tumble: f32,
    gait: Gait,
    /// How far through an air jump's flip it is; 1 when there is none.
    flip: f32,
    /// Its downward speed in the last frame, if it was free in the air.
    fall_speed: Option<f32>,
}

impl Rig {
    pub fn new(design: &Design) -> Self {
        let body = &design.skin().body;
        let (physique, armament) = (Physique::of(body.build), Armament::of(design));
        let skeleton = Skeleton::new(physique, &stance::IDLE, 0.0, 0.0);
        Self {
            skeleton,
            hold: armament.carried(skeleton.arms[1].end, 0.0),
            sway: Spring::default(),
            carriage: plans::carriage(design.plan(), Moment::Grounded { pace: 0.0, stride: 0.0, surge: 0.0 }, 0.0),
            flap: 0.0,
            size: design.size(),
            plan: design.plan(),
            beats_wings: design.flies() && torsos::is_wings(body.back) || design.plan() == Plan::Flier,
            resting_hand: skeleton.arms[1].end,
            grip: (Vec2::ZERO, 0.0),
            physique,
            armament,
            stance: stance::IDLE,
            interrupted: 0.0,
            spin: 0.0,
            tumble: 0.0,
            gait: Gait::default(),
            flip: 1.0,
            fall_speed: None,
        }
    }

    pub fn advance(&mut self, frame: Frame) {
        if frame.fighter.action() == Action::Frozen && frame.ticks > TICKS_TO_FREEZE {
            return;
        }
        let gesture = acting::gesture(&frame, self.armament);
        self.gait.advance(&frame, self.size);
        self.watch_for_air_jump(&frame);
        self.watch_for_launch(&frame);
        self.spin = self.next_spin(&frame, gesture.as_ref());
        let wanted = if self.flip < 0.6 { stance::TUCK } else { acting::stance(&frame, gesture.as_ref(), self.gait) };
        let half_life = if frame.fighter.action() == Action::Free { 0.017 } else { 0.01 };
        self.stance = self.stance.towards(&wanted, approach(0.0, 1.0, half_life, frame.seconds));
        self.skeleton = Skeleton::new(self.physique, &self.stance, frame.stretch, self.spin);
        self.grip_ledge(&frame);
        self.place_weapon(&frame, gesture.as_ref());
        self.carry(&frame, gesture.as_ref(), half_life);
        let drag = (frame.velocity().x * 0.11 + frame.velocity().y * 0.07).clamp(-0.4, 0.9);
        self.sway.advance(drag + 0.09 * wave(frame.clock, 1.5), frame.seconds * 0.6);
    }

    fn grip_ledge(&mut self, frame: &Frame) {
        let firmness = approach(self.grip.1, f32::from(frame.ledge.is_some()), 0.012, frame.seconds);
        self.grip = (frame.ledge.unwrap_or(self.grip.0), firmness);
        let hand = self.on_ledge(self.skeleton.arms[1].end);
        self.skeleton.arms[1].reach_for(hand);
    }

    /// Where a hand that would be at `free` is, while it may be holding a ledge.
    fn on_ledge(&self, free: Vec2) -> Vec2 {
        free.lerp(self.grip.0 + HANDHOLD, self.grip.1)
    }

    fn carry(&mut self, frame: &Frame, gesture: Option<&Gesture>, half_life: f32) {
        let [now, free] = [Moment::of(frame, gesture, &self.hold, self.gait), Moment::free(frame, self.gait)]
            .map(|moment| plans::carriage(self.plan, moment, frame.clock));
        let wanted = now.towards(&free, gesture.map_or(0.0, Gesture::recovered));
        self.carriage = self.carriage.towards(&wanted, approach(0.0, 1.0, half_life, frame.seconds));
        let flap = match frame.velocity().y {
            _ if !self.beats_wings => 0.0,
            _ if frame.ledge.is_some() => 0.4 * wave(frame.clock, 0.35),
            _ if frame.fighter.grounded() => 0.1 * wave(frame.clock, 1.4),
            ..0.0 => 0.6 * wave(frame.clock, 0.2),
            _ => 0.3 + 0.08 * wave(frame.clock, 0.4),
        };
        self.flap = approach(self.flap, flap, 0.015, frame.seconds);
    }

    fn watch_for_air_jump(&mut self, frame: &Frame) {
        let is_free_in_air = frame.fighter.action() == Action::Free && !frame.fighter.grounded();
        let fall_speed = is_free_in_air.then_some(frame.velocity().y);
        self.flip = match (self.fall_speed, fall_speed) {
            // A flier beats its wings instead.
            (Some(before), Some(now)) if self.plan != Plan::Flier && now < -9.0 && now < before - 2.0 => 0.0,
            (_, Some(_)) => (self.flip + frame.seconds / FLIP_SECONDS).min(1.0),
            (_, None) => 1.0,
        };
        self.fall_speed = fall_speed;
    }

    fn watch_for_launch(&mut self, frame: &Frame) {
        if frame.fighter.action() != Action::Hitstun || frame.fighter.grounded() || frame.hitstop {
            self.tumble = 0.0;
        } else if self.tumble == 0.0 && is_tumbling(frame.fighter) {
            self.tumble = 17.0_f32.copysign(frame.velocity().x);
        }
    }

    fn next_spin(&self, frame: &Frame, gesture: Option<&Gesture>) -> f32 {
        if self.tumble != 0.0 {
            return self.spin + self.tumble * frame.seconds;
        }
        if self.flip < 1.0 {
            return TAU * out_cubic(self.flip);
        }
        let from_upright = (self.spin + PI).rem_euclid(TAU) - PI;
        acting::somersault(frame, gesture).unwrap_or_else(|| approach(from_upright, 0.0, 0.03, frame.seconds))
    }

    fn place_weapon(&mut self, frame: &Frame, gesture: Option<&Gesture>) {
        let tilt = self.stance.tilt + self.spin.to_degrees() + 3.0 * wave(frame.clock - 0.5, 2.4);
        self.resting_hand = self.skeleton.arms[1].end;
        let carried = self.armament.carried(self.resting_hand, tilt);
        self.interrupted = if gesture.is_some() { 1.0 } else { approach(self.interrupted, 0.0, 0.04, frame.seconds) };
        self.hold = match gesture {
            Some(gesture) => gesture.hold(carried),
            None => carried.towards(self.hold, self.interrupted * self.interrupted),
        };
        self.skeleton.arms[1].reach_for(self.hold.hand);
        if let Some(grasp) = self.armament.off_hand_grasp(&self.hold) {
            let arm = &mut self.skeleton.arms[0];
            let within_reach = arm.root + (grasp - arm.root).clamp_length_max(self.physique.arm * 1.7);
            // It lets go of a raised weapon rather than cross the face.
            let below_chin = (1.0 + (grasp - arm.root).dot(Vec2::from_angle(self.spin).perp()) / 10.0).clamp(0.0, 1.0);
            arm.reach_for(arm.end.lerp(within_reach, self.hold.effort * below_chin));
        }
    }
}
