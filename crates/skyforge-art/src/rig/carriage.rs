//! How a pictured body is carried: one rigid drawing, moved, tipped, squashed and bent.

use glam::Vec2;
use skyforge_core::{Action, Button};

use super::Frame;
use super::acting::{FULL_RUN_SPEED, Gait};
use super::gesture::Gesture;
use super::hold::Hold;
use crate::animator::Mood;
use crate::ease::lerp;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Carriage {
    pub shift: Vec2,
    /// Radians; positive tips the nose down.
    pub pitch: f32,
    pub squash: Vec2,
    /// How far forwards its own hind and fore legs slant, for each pixel of their length.
    pub legs: [f32; 2],
    /// Multiplies the length of its own legs.
    pub leg_length: f32,
    /// How far down the parts away from its face are bent: the tail, the middle of the back, and the front.
    pub bend: [f32; 3],
}

/// What a body is doing, as far as its plan cares.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Moment {
    /// `pace` is 0 at rest and 1 at a run, and `surge` runs from -1 when braking to 1 when setting off.
    Grounded {
        pace: f32,
        stride: f32,
        surge: f32,
    },
    /// `fall` runs from -1 when shooting up to 1 when dropping.
    Airborne {
        fall: f32,
    },
    WindingUp,
    /// The direction of the blow.
    Striking(Vec2),
    Ducking,
    Hurt,
    /// From a ledge that is ahead and above.
    Hanging,
    Cheering,
    Beaten,
}

impl Carriage {
    pub const REST: Self =
        Self { shift: Vec2::ZERO, pitch: 0.0, squash: Vec2::ONE, legs: [0.0; 2], leg_length: 1.0, bend: [0.0; 3] };

    pub(super) fn shifted(self, x: f32, y: f32) -> Self {
        Self { shift: self.shift + Vec2::new(x, y), ..self }
    }

    pub(super) fn pitched(self, pitch: f32) -> Self {
        Self { pitch, ..self }
    }

    /// Taller by this share, and narrower to match.
    pub(super) fn stretched(self, share: f32) -> Self {
        Self { squash: Vec2::new(1.0 - 0.8 * share, 1.0 + share), ..self }
    }

    pub(super) fn on_legs(self, hind: f32, fore: f32, leg_length: f32) -> Self {
        Self { legs: [hind, fore], leg_length, ..self }
    }

    pub(super) fn bent(self, bend: [f32; 3]) -> Self {
        Self { bend, ..self }
    }

    pub(super) fn towards(&self, other: &Self, amount: f32) -> Self {
        Self {
            shift: self.shift.lerp(other.shift, amount),
            pitch: lerp(self.pitch, other.pitch, amount),
            squash: self.squash.lerp(other.squash, amount),
            legs: std::array::from_fn(|leg| lerp(self.legs[leg], other.legs[leg], amount)),
            leg_length: lerp(self.leg_length, other.leg_length, amount),
            bend: std::array::from_fn(|knot| lerp(self.bend[knot], other.bend[knot], amount)),
        }
    }
}

impl Moment {
    pub(super) fn of(frame: &Frame, gesture: Option<&Gesture>, hold: &Hold, gait: Gait) -> Self {
        match (gesture, frame.fighter.action()) {
            (Some(gesture), _) if gesture.is_winding_up() => Self::WindingUp,
            (Some(_), _) => Self::Striking(hold.direction()),
            (_, Action::Move(Button::Defend) | Action::LandingLag) => Self::Ducking,
            (_, Action::Hitstun | Action::Frozen | Action::Held | Action::Dazed) => Self::Hurt,
            (_, Action::Hanging) if frame.ledge.is_none() => Self::Ducking,
            (_, Action::Hanging) => Self::Hanging,
            _ => Self::free(frame, gait),
        }
    }

    pub(super) fn free(frame: &Frame, gait: Gait) -> Self {
        let velocity = frame.velocity();
        match frame.mood {
            _ if frame.is_recalled() => Self::Cheering,
            _ if !frame.fighter.grounded() => Self::Airborne { fall: (velocity.y / 11.0).clamp(-1.0, 1.0) },
            Mood::Triumphant => Self::Cheering,
            Mood::Downcast => Self::Beaten,
            Mood::Fighting => Self::Grounded {
                pace: (velocity.x.abs() / FULL_RUN_SPEED).min(1.0),
                stride: gait.stride,
                surge: ((velocity.x - gait.momentum) / 2.0).clamp(-1.0, 1.0),
            },
        }
    }
}
