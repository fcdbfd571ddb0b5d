//! Everything that the archetype tables name, so that each needs one import.

pub(super) use glam::Vec2;

pub(super) use super::Entry;
pub(super) use crate::content::EffectKind::*;
pub(super) use crate::content::forge::tables::Trait::*;
pub(super) use crate::content::forge::tables::{fire, hit, pose, strike, thrown};
use crate::content::{Boon, Origin, Volley};
pub(super) use crate::content::{Flight, Guard, Landing, Motion, Move, Shot, ShotKind as Kind, Status};

// Places in `Slot::GRID`.
pub(super) const SIDE_LIGHT: usize = 1;
pub(super) const DOWN_LIGHT: usize = 2;
pub(super) const NEUTRAL_HEAVY: usize = 3;
pub(super) const SIDE_HEAVY: usize = 4;
pub(super) const DOWN_HEAVY: usize = 5;
pub(super) const AIR_NEUTRAL_LIGHT: usize = 6;
pub(super) const AIR_SIDE_LIGHT: usize = 7;
pub(super) const AIR_NEUTRAL_HEAVY: usize = 9;
pub(super) const AIR_DOWN_HEAVY: usize = 11;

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
