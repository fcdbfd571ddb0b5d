//! Everything that an archetype's file names, so that each needs one import.

pub(super) use glam::Vec2;

pub(super) use self::slots::*;
pub(super) use super::Entry;
pub(super) use crate::content::EffectKind::*;
pub(super) use crate::content::WeaponClass::{self, *};
pub(super) use crate::content::forge::tables::Trait::*;
pub(super) use crate::content::forge::tables::{fire, hit, pose, strike, thrown};
pub(super) use crate::content::skin::layers;
use crate::content::{Boon, Origin, Volley};
pub(super) use crate::content::{Character, Flight, Guard, Landing, Motion, Move, Shot, ShotKind as Kind, Status};

#[allow(dead_code, reason = "any move can be a signature")]
mod slots {
    use crate::{Aim, Button, Slot};

    pub const NEUTRAL_LIGHT: Slot = Slot { button: Button::Light, aim: Aim::Neutral, grounded: true };
    pub const SIDE_LIGHT: Slot = Slot { button: Button::Light, aim: Aim::Side, grounded: true };
    pub const DOWN_LIGHT: Slot = Slot { button: Button::Light, aim: Aim::Down, grounded: true };
    pub const NEUTRAL_HEAVY: Slot = Slot { button: Button::Heavy, aim: Aim::Neutral, grounded: true };
    pub const SIDE_HEAVY: Slot = Slot { button: Button::Heavy, aim: Aim::Side, grounded: true };
    pub const DOWN_HEAVY: Slot = Slot { button: Button::Heavy, aim: Aim::Down, grounded: true };
    pub const AIR_NEUTRAL_LIGHT: Slot = Slot { button: Button::Light, aim: Aim::Neutral, grounded: false };
    pub const AIR_SIDE_LIGHT: Slot = Slot { button: Button::Light, aim: Aim::Side, grounded: false };
    pub const AIR_DOWN_LIGHT: Slot = Slot { button: Button::Light, aim: Aim::Down, grounded: false };
    pub const AIR_NEUTRAL_HEAVY: Slot = Slot { button: Button::Heavy, aim: Aim::Neutral, grounded: false };
    pub const AIR_SIDE_HEAVY: Slot = Slot { button: Button::Heavy, aim: Aim::Side, grounded: false };
    pub const AIR_DOWN_HEAVY: Slot = Slot { button: Button::Heavy, aim: Aim::Down, grounded: false };
}

pub(super) fn boon(base: Move, status: Status, strength: f32, ticks: u16) -> Move {
    Move { boon: Some(Boon { status, strength, ticks }), ..base }
}

pub(super) fn grab(mut base: Move) -> Move {
    base.strike.iter_mut().for_each(|strike| strike.grabs = true);
    base
}

pub(super) fn rain(shot: Shot) -> Move {
    let origin = Origin::Sky { y: 60.0, spacing: 78.0, scatter: 14.0 };
    Move { volley: Some(Volley { shot, origin, count: 5, warning_ticks: 18, stagger_ticks: 4 }), ..pose((9, 2, 10)) }
}
