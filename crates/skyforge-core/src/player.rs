//! The two players.

use std::ops::{Index, IndexMut};

/// A player. Any `[T; 2]` can be indexed by one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlayerId {
    One,
    Two,
}

impl PlayerId {
    pub const ALL: [Self; 2] = [Self::One, Self::Two];

    pub const fn other(self) -> Self {
        match self {
            Self::One => Self::Two,
            Self::Two => Self::One,
        }
    }

    /// 1 or 2.
    pub const fn number(self) -> u8 {
        self as u8 + 1
    }
}

impl<T> Index<PlayerId> for [T; 2] {
    type Output = T;

    fn index(&self, player: PlayerId) -> &T {
        &self[player as usize]
    }
}

impl<T> IndexMut<PlayerId> for [T; 2] {
    fn index_mut(&mut self, player: PlayerId) -> &mut T {
        &mut self[player as usize]
    }
}
