//! The computer opponent.

use crate::{Input, Match, Side};

/// How well the computer plays, from 1 to 5.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Level(u8);

impl Level {
    pub const ALL: [Self; 5] = [Self(1), Self(2), Self(3), Self(4), Self(5)];

    pub fn new(number: u8) -> Option<Self> {
        Self::ALL.into_iter().find(|level| level.0 == number)
    }

    pub const fn number(self) -> u8 {
        self.0
    }
}

#[derive(Clone, Debug)]
pub struct Cpu {
    side: Side,
}

impl Cpu {
    pub fn new(_fight: &Match, side: Side, _level: Level, _seed: u64) -> Self {
        Self { side }
    }

    /// Call it once before every tick.
    pub fn input(&mut self, fight: &Match) -> Input {
        let gap = fight.fighter(self.side.other()).position().x - fight.fighter(self.side).position().x;
        if gap.abs() < 80.0 {
            Input::from_bits((fight.tick() as u8 & 1) << 4)
        } else if gap < 0.0 {
            Input::LEFT
        } else {
            Input::RIGHT
        }
    }
}
