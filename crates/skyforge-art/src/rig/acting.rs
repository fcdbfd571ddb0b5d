//! Which stance each state of a fighter calls for.

use std::f32::consts::TAU;

use glam::Vec2;
use skyforge_core::{Action, Button, Motion, Move, MovePhase, Strike};

use super::Frame;
use super::gesture::{Gesture, Kind, sweep};
use super::hold::Armament;
use super::stance::*;
use crate::animator::Mood;
use crate::ease::{approach, in_out_cubic, out_quad, wave};

/// Only a fast fall is faster than this.
const PLUNGING_SPEED: f32 = 13.0;
pub const FULL_RUN_SPEED: f32 = 4.5;

/// What the legs remember from one frame to the next.
#[derive(Clone, Copy, Default)]
pub struct Gait {
    /// Radians through the cycle of a run.
    pub stride: f32,
    /// The forward speed of a moment ago. Losing it is a skid.
    pub momentum: f32,
    /// How deeply the knees give on landing, from 0 to 1.
    impact: f32,
}

impl Gait {
    /// A larger body takes longer strides.
    pub fn advance(&mut self, frame: &Frame, size: f32) {
        self.stride += frame.velocity().x * 3.3 * frame.seconds / size;
        self.momentum = approach(self.momentum, frame.velocity().x, 0.07, frame.seconds);
        self.impact = if frame.fighter.grounded() {
            approach(self.impact, 0.0, 0.07, frame.seconds)
        } else {
            (frame.velocity().y / 8.0).clamp(0.0, 1.0)
        };
    }
}

/// Every move but a dodge uses the weapon.
pub fn gesture<'a>(frame: &Frame<'a>, armament: Armament) -> Option<Gesture<'a>> {
    let doing = frame.doing.filter(|_| frame.fighter.action() != Action::Move(Button::Defend))?;
    Some(Gesture::new(doing, frame.ticks, armament, frame.fighter.grounded()))
}

pub fn stance(frame: &Frame, gesture: Option<&Gesture>, gait: Gait) -> Stance {
    match (frame.doing, gesture, frame.fighter.action()) {
        (Some(doing), Some(gesture), _) => {
            performing(frame, doing, gesture).towards(&free(frame, gait), gesture.recovered())
        }
        (Some(dodge), None, _) => dodging(frame, dodge),
        (_, _, Action::Hitstun | Action::Frozen) => REEL,
        (_, _, Action::Held) => DANGLE.towards(&REEL, 0.25 + 0.25 * wave(frame.clock, 0.25)),
        (_, _, Action::Dazed) => SLUMP.towards(&SWAY, 0.25 + 0.25 * wave(frame.clock, 0.9)),
        (_, _, Action::LandingLag) => CROUCH,
        (_, _, Action::Returning) => CONJURE,
        (_, _, Action::Hanging) if frame.ledge.is_none() => CROUCH,
        (_, _, Action::Hanging) => HANG.towards(&SCRABBLE, 0.5 + 0.5 * wave(frame.clock, 0.9)),
        _ => free(frame, gait),
    }
}

/// The turn of the whole body in a roll, or in a whirl through the air.
pub fn somersault(frame: &Frame, gesture: Option<&Gesture>) -> Option<f32> {
    if let Some(gesture) = gesture {
        return gesture.whirl().map(f32::to_radians);
    }
    let roll = frame.doing.filter(|dodge| is_roll(dodge))?;
    Some(TAU * out_quad(frame.ticks / f32::from(roll.windup_ticks + roll.active_ticks + 2)))
}

fn free(frame: &Frame, gait: Gait) -> Stance {
    let velocity = frame.velocity();
    let cheering = CHEER.towards(&EXHALE, 0.5 - 0.5 * wave(frame.clock, 1.1).abs().sqrt());
    match frame.mood {
        _ if frame.is_recalled() => cheering,
        _ if frame.fighter.wall().is_some() => CLING,
        _ if velocity.y > PLUNGING_SPEED => PLUNGE,
        _ if !frame.fighter.grounded() => RISE.towards(&FALL, in_out_cubic(0.5 + velocity.y / 14.0)),
        Mood::Triumphant => cheering,
        Mood::Downcast => KNEEL.towards(&SLUMP, 0.05 + 0.05 * wave(frame.clock, 2.4)),
        Mood::Fighting if velocity.x < -1.0 => DASH,
        Mood::Fighting => {
            let resting = IDLE.towards(&EXHALE, 0.5 + 0.5 * wave(frame.clock, 1.2));
            let moving = resting.towards(&Stance::running(gait.stride), (velocity.x / FULL_RUN_SPEED).clamp(0.0, 1.0));
            let braking = moving.towards(&SKID, ((gait.momentum - velocity.x - 0.6) / 1.5).clamp(0.0, 1.0));
            braking.towards(&CROUCH, gait.impact)
        }
    }
}

fn is_roll(dodge: &Move) -> bool {
    matches!(dodge.motion, Motion::Dash { speed } if speed != 0.0)
}

fn dodging(frame: &Frame, dodge: &Move) -> Stance {
    match (dodge.phase_at(frame.fighter.action_ticks()), frame.fighter.grounded()) {
        (MovePhase::Recovery, true) => CROUCH.towards(&IDLE, 0.5),
        (MovePhase::Recovery, false) => FALL,
        _ if is_roll(dodge) => TUCK,
        (_, true) => SWAY,
        (_, false) => SPREAD,
    }
}

fn performing(frame: &Frame, doing: &Move, gesture: &Gesture) -> Stance {
    if gesture.whirl().is_some() {
        return JAB.in_the_air();
    }
    let mut stance =
        if gesture.is_winding_up() { anticipation(doing, gesture.kind) } else { action(doing, gesture.kind) };
    if gesture.is_winding_up() && frame.fighter.charged_ticks() > 0 {
        let strain = f32::from(frame.fighter.charged_ticks()) / f32::from(doing.charge_ticks.max(1));
        stance.hips += Vec2::new(3.0 * wave(frame.clock, 0.07), 4.0) * strain;
    }
    if frame.fighter.grounded() { stance } else { stance.in_the_air() }
}

fn anticipation(doing: &Move, kind: Kind) -> Stance {
    match (doing.motion, kind) {
        (Motion::Leap { .. } | Motion::Blink { .. }, _) | (_, Kind::Conjure | Kind::Parry) => CROUCH,
        (Motion::Dive { .. }, _) => SPREAD,
        (_, Kind::Strike(Strike { swing, .. })) if sweep(swing) < 0.0 => CROUCH,
        (_, Kind::Aim(_)) => AIM,
        _ => COIL,
    }
}

fn action(doing: &Move, kind: Kind) -> Stance {
    match (doing.motion, kind) {
        (_, Kind::Strike(Strike { grabs: true, .. })) => SEIZE,
        (Motion::Leap { .. }, _) => UPPERCUT,
        (Motion::Dive { .. }, _) => STOOP,
        (Motion::Dash { speed }, _) if speed > 6.0 => DASH,
        (Motion::Lunge { velocity }, _) if velocity.x < 0.0 => SKID,
        (Motion::Lunge { velocity }, _) if velocity.x > 6.0 => DASH,
        (_, Kind::Strike(Strike { swing, .. })) => {
            // A short blow is thrown from further back, so that the arm has room to straighten.
            let level = JAB.towards(&LUNGE, ((swing.reach - 58.0) / 25.0).clamp(0.0, 1.0));
            facing(swing.from_degrees + 0.7 * sweep(swing), level)
        }
        (_, Kind::Throw(degrees)) => facing(degrees, LUNGE),
        (_, Kind::Aim(degrees)) => facing(degrees, AIM),
        (_, Kind::Pound) => CROUCH,
        (_, Kind::Conjure) => CONJURE,
        (_, Kind::Parry) => PARRY,
    }
}

/// `level`, bent towards a blow that goes up or down.
fn facing(degrees: f32, level: Stance) -> Stance {
    let steepness = (degrees.to_radians()).sin();
    level.towards(if steepness < 0.0 { &UPPERCUT } else { &STOOP }, (2.0 * steepness.abs() - 0.9).clamp(0.0, 1.0))
}
