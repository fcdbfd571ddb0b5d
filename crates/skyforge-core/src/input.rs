//! What a player holds during one tick.

use std::ops::{BitOr, BitOrAssign};

/// A set of held controls. The simulation finds presses by comparing one tick's set with the last.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Input(u8);

impl Input {
    pub const NONE: Self = Self(0);
    pub const LEFT: Self = Self(1);
    pub const RIGHT: Self = Self(1 << 1);
    pub const JUMP: Self = Self(1 << 2);
    pub const DOWN: Self = Self(1 << 3);
    /// Clash's attack.
    pub const LIGHT: Self = Self(1 << 4);
    /// Clash's damaging jump.
    pub const HEAVY: Self = Self(1 << 5);
    pub const SPECIAL: Self = Self(1 << 6);
    /// The shield or the dodge, whichever the rules give.
    pub const DEFEND: Self = Self(1 << 7);

    pub const fn from_bits(bits: u8) -> Self {
        Self(bits)
    }

    pub const fn bits(self) -> u8 {
        self.0
    }

    /// Whether any of `controls` is held.
    pub const fn holds(self, controls: Self) -> bool {
        self.0 & controls.0 != 0
    }

    pub(crate) const fn without_directions(self) -> Self {
        Self(self.0 & !(Self::LEFT.0 | Self::RIGHT.0 | Self::DOWN.0))
    }

    /// -1 for left, 1 for right, 0 for neither or both.
    pub(crate) fn direction(self) -> f32 {
        f32::from(i8::from(self.holds(Self::RIGHT)) - i8::from(self.holds(Self::LEFT)))
    }
}

impl BitOr for Input {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitOrAssign for Input {
    fn bitor_assign(&mut self, other: Self) {
        self.0 |= other.0;
    }
}

/// A control that starts a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Button {
    Light,
    Heavy,
    Special,
    Defend,
}

impl Button {
    pub(crate) const COUNT: usize = 4;

    pub(crate) const fn input(self) -> Input {
        match self {
            Self::Light => Input::LIGHT,
            Self::Heavy => Input::HEAVY,
            Self::Special => Input::SPECIAL,
            Self::Defend => Input::DEFEND,
        }
    }
}
