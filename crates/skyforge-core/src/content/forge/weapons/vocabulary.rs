//! Everything that a class's file names, so that each needs one import.

pub(super) use super::Entry;
pub(super) use super::grid::Reach::*;
pub(super) use super::grid::{Grid, Row, Rows};
pub(super) use crate::EffectKind::*;
pub(super) use crate::content::forge::tables::Trait::*;
pub(super) use crate::look::Tone::*;
pub(super) use crate::look::*;
pub(super) use crate::skin::{SwingStyle, layers};
pub(super) use crate::{Character, Weight};
