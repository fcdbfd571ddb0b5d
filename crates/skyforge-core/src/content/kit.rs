//! A fighter's moves, found by button, direction and footing.

use super::Move;
use crate::Button;

/// The direction held as a move begins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Aim {
    Neutral,
    Side,
    Down,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Slot {
    pub button: Button,
    pub aim: Aim,
    pub grounded: bool,
}

/// One button's moves, each row in the order of [`Aim`].
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct MoveSet {
    pub ground: [Move; 3],
    pub air: [Move; 3],
}

impl MoveSet {
    pub const fn always(only: Move) -> Self {
        Self { ground: [only; 3], air: [only; 3] }
    }

    pub fn get(&self, slot: Slot) -> &Move {
        let row = if slot.grounded { &self.ground } else { &self.air };
        &row[slot.aim as usize]
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Kit {
    pub(crate) light: MoveSet,
    pub(crate) heavy: MoveSet,
    pub(crate) special: Move,
}

impl Kit {
    pub fn special(&self) -> &Move {
        &self.special
    }
}
