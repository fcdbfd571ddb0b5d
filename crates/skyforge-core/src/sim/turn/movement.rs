//! Changing a fighter's velocity: steering, gravity and the motion of moves.

use glam::Vec2;

use super::Turn;
use super::terrain::FOOT_REACH;
use crate::content::{Grip, Handling, Motion, MovePhase};
use crate::math::{faced, sign_or};
use crate::sim::Action;
use crate::{Input, PlayerId};

/// Slower than this is at rest, so that friction ends.
const REST_SPEED: f32 = 0.05;
/// The share of vertical speed kept each tick while a leap winds up in the air.
const HANG: f32 = 0.4;
const FAST_FALL_PULL: f32 = 4.0;
/// The share of its falling speed that a fighter keeps each tick as it opens into a glide.
const GLIDE_BRAKE: f32 = 0.7;
const JOSTLE_GAP: f32 = 34.0;

impl Turn<'_> {
    pub(super) fn accelerate(&mut self) {
        self.bend_launch();
        let current = self.current_move();
        match current.map(|(current, phase)| (current.motion, phase)) {
            Some((Motion::Dash { speed }, MovePhase::Active)) => self.dash(speed),
            Some((Motion::Leap { .. }, MovePhase::Windup)) => {
                self.steer(0.5);
                self.fighter.velocity.y *= HANG;
            }
            Some((Motion::Dive { rise, .. }, MovePhase::Windup)) => {
                self.steer(0.5);
                self.fighter.leave_ground(-rise);
            }
            Some((Motion::Dive { velocity, .. }, MovePhase::Active)) => {
                self.fighter.velocity = faced(velocity, self.fighter.facing)
            }
            Some(_) => self
                .steer_and_fall(current.filter(|_| self.fighter.grounded).map_or(1.0, |(current, _)| current.steering)),
            None if matches!(self.fighter.action, Action::Frozen | Action::Held) => self.fighter.velocity = Vec2::ZERO,
            None => self.steer_and_fall(if self.fighter.action == Action::Free { 1.0 } else { 0.0 }),
        }
    }

    /// A dash moves the body but leaves it only running speed, which it slides off however the dash ends.
    fn dash(&mut self, speed: f32) {
        let fighter = &mut *self.fighter;
        let ahead = fighter.position + Vec2::new(fighter.facing * (speed + FOOT_REACH), 0.0);
        let at_ledge = fighter.grounded && self.setup.layout.floor_below(ahead, 0.0) != Some(ahead.y);
        let speed = if at_ledge { 0.0 } else { speed };
        let kept = speed.min(self.setup.rules.physics.run_speed);
        let facing = fighter.facing;
        fighter.velocity = Vec2::new(facing * kept, 0.0);
        self.travel_sideways(facing * (speed - kept));
    }

    /// Never off a ledge, and too gently to stop anyone walking through.
    pub(super) fn jostle(&mut self) {
        let (fighter, feet) = (&*self.fighter, self.fighter.position);
        if !fighter.grounded || fighter.action == Action::Frozen || fighter.is_protected(&self.setup.rules) {
            return;
        }
        let way: f32 =
            self.setup.players().filter(|&other| other != self.player).map(|other| self.way_from(other)).sum();
        if way == 0.0 {
            return;
        }
        let step = way.signum() * self.setup.rules.physics.jostle_speed;
        if self.setup.layout.floor_below(feet + Vec2::new(step, 0.0), 0.0) == Some(feet.y) {
            self.travel_sideways(step);
        }
    }

    /// -1 or 1 to get out of `other`'s way, or zero if the two do not touch.
    fn way_from(&self, other: PlayerId) -> f32 {
        let (fighter, stance, is_duel) = (&*self.fighter, self.stances[other], self.setup.is_duel());
        let gap = fighter.position - stance.feet;
        let has_left = stance.action == Action::Defeated && !is_duel;
        if gap.y != 0.0 || gap.x.abs() >= JOSTLE_GAP + stance.extra_gap(fighter) || has_left {
            return 0.0;
        }
        // Two who return to one start face the same way, and must still part.
        let starts = &self.setup.layout.spawns;
        let homewards = if is_duel { 0.0 } else { starts[self.player].x - starts[other].x };
        sign_or(gap.x, sign_or(homewards, -fighter.facing))
    }

    fn steer_and_fall(&mut self, share: f32) {
        self.steer(share);
        let (fighter, physics) = (&mut *self.fighter, &self.setup.rules.physics);
        fighter.jumping &= fighter.velocity.y < 0.0;
        let cut = fighter.jumping && !fighter.controls.held.holds(Input::JUMP);
        let Handling { gravity, fastest_fall, glide_speed, .. } = fighter.handling;
        let gravity = gravity + if cut { physics.jump_cut } else { 0.0 };
        let (in_control, falling) = (!fighter.is_reeling(), fighter.velocity.y > 0.0);
        let sliding = physics.walls.filter(|_| fighter.wall != 0.0 && fighter.action == Action::Free);
        let gliding =
            glide_speed.filter(|_| fighter.is_gliding()).map(|speed| speed.max(fighter.velocity.y * GLIDE_BRAKE));
        fighter.velocity.y = match sliding {
            _ if in_control && falling && fighter.controls.held.holds(Input::DOWN) && physics.fast_fall > 0.0 => {
                (fighter.velocity.y + gravity * FAST_FALL_PULL).min(physics.fast_fall)
            }
            Some(walls) => (fighter.velocity.y + gravity).min(walls.slide_speed),
            // A blow from above may send a fighter down faster than it could fall.
            None if !in_control && fighter.velocity.y > fastest_fall => fighter.velocity.y - gravity,
            None => (fighter.velocity.y + gravity).min(gliding.unwrap_or(fastest_fall)),
        };
    }

    /// Runs the held way at `share` of the run speed.
    fn steer(&mut self, share: f32) {
        let fighter = &mut *self.fighter;
        let Handling { run_speed, air_speed, ground, air, .. } = fighter.handling;
        let direction = if share > 0.0 { fighter.controls.held.direction() } else { 0.0 };
        let pace = self.setup.kits[self.player].pace * fighter.statuses.pace();
        let (top_speed, grip) = if fighter.grounded { (run_speed, ground) } else { (air_speed, air) };
        fighter.velocity.x = steered(fighter.velocity.x, direction, top_speed * share * pace, grip);
    }
}

fn steered(speed: f32, direction: f32, top_speed: f32, grip: Grip) -> f32 {
    let slowed = if speed.abs() < REST_SPEED { 0.0 } else { speed * grip.friction };
    let forward = speed * direction;
    if direction == 0.0 {
        slowed
    } else if forward > top_speed {
        direction * (slowed * direction).max(top_speed)
    } else {
        // Friction helps a turn, which makes it crisp.
        let start = if forward < 0.0 { slowed * direction } else { forward };
        direction * (start + grip.acceleration).min(top_speed)
    }
}
