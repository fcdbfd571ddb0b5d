//! The twenty built-in fighters.

/// A built-in fighter. Tables in other crates are indexed by [`Character::index`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Character {
    Vanta,
    Rook,
    Mira,
    Brakk,
    Nyx,
    Pip,
    Kora,
    Atlas,
    Sable,
    Juno,
    Omen,
    Luma,
    Fenn,
    Taro,
    Zeri,
    Mako,
    Echo,
    Vex,
    Cinder,
    Sol,
}

impl Character {
    /// Every fighter, in menu order.
    pub const ALL: &[Self] = &[
        Self::Vanta,
        Self::Rook,
        Self::Mira,
        Self::Brakk,
        Self::Nyx,
        Self::Pip,
        Self::Kora,
        Self::Atlas,
        Self::Sable,
        Self::Juno,
        Self::Omen,
        Self::Luma,
        Self::Fenn,
        Self::Taro,
        Self::Zeri,
        Self::Mako,
        Self::Echo,
        Self::Vex,
        Self::Cinder,
        Self::Sol,
    ];

    /// The position in [`Character::ALL`].
    pub const fn index(self) -> usize {
        self as usize
    }
}
