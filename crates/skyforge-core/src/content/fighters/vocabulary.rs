//! Everything that a fighter's file names, so that each needs one import.

pub(super) use super::{Entry, InClash, InForge};
pub(super) use crate::content::clash::specials::*;
pub(super) use crate::look::Tone::*;
pub(super) use crate::look::*;
pub(super) use crate::skin::*;
pub(super) use crate::sound::*;
use crate::{Aim, Button};
pub(super) use crate::{Archetype, Element, Stats, WeaponClass, Weight};

pub(super) fn side_heavy(layers: &[EffectLayer]) -> MoveEffect {
    MoveEffect { key: MoveKey { button: Button::Heavy, aim: Some(Aim::Side) }, layers: layers.to_vec() }
}
