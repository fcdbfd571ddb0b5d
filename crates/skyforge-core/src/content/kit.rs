//! A fighter's moves, found by button, direction and footing.

use super::{Move, Physique};
use crate::Button;

/// The direction held as a move begins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    Neutral,
    Side,
    Down,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slot {
    pub button: Button,
    pub aim: Aim,
    pub grounded: bool,
}

impl Slot {
    /// The twelve regular moves: ground then air, light then heavy, and neutral, side, down.
    pub const GRID: [Self; 12] = {
        let mut grid = [Self::SPECIAL; 12];
        let mut index = 0;
        while index < grid.len() {
            let (button, aim) =
                ([Button::Light, Button::Heavy][index / 3 % 2], [Aim::Neutral, Aim::Side, Aim::Down][index % 3]);
            grid[index] = Self { button, aim, grounded: index < 6 };
            index += 1;
        }
        grid
    };
    pub const SPECIAL: Self = Self { button: Button::Special, aim: Aim::Neutral, grounded: true };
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
    /// What the special turns into when it grabs, counters or lands from a dive.
    pub(crate) follow_up: Option<Move>,
    /// Multiplies damage dealt.
    pub(crate) power: f32,
    /// Multiplies the run speed.
    pub(crate) pace: f32,
    /// Divides damage taken.
    pub(crate) toughness: f32,
    pub(crate) physique: Physique,
}

impl Kit {
    /// How many times the usual height its fighter has.
    pub fn size(&self) -> f32 {
        self.physique.size
    }

    pub fn special(&self) -> &Move {
        &self.special
    }

    pub fn follow_up(&self) -> Option<&Move> {
        self.follow_up.as_ref()
    }

    /// Defend is the rules' business, so it has none here.
    pub fn move_in(&self, slot: Slot) -> Option<&Move> {
        match slot.button {
            Button::Light => Some(self.light.get(slot)),
            Button::Heavy => Some(self.heavy.get(slot)),
            Button::Special => Some(&self.special),
            Button::Defend => None,
        }
    }
}
