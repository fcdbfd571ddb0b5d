//! Custom shapes, for what no part shows.

use crate::content::choice::choices;

/// The slot that carries an ornament.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Anchor {
    Head,
    Torso,
    Hands,
    Feet,
    Back,
}

choices! {
    /// An ornament's shape.
    Outline { Oval, Box, Spike, Diamond, Star, Heart, Bolt, Crescent }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Ornament {
    pub anchor: Anchor,
    pub outline: Outline,
    /// As `0xRRGGBB`.
    pub color: u32,
    /// Pixels forwards and downwards from the slot's origin: the middle of a head or hand, the hips, the ankle.
    pub centre: [i8; 2],
    /// Half its width and height.
    pub radii: [u8; 2],
}

impl Ornament {
    pub(super) const MOST_ON_A_SLOT: usize = 3;
    const FARTHEST: i8 = 20;
    const LARGEST: u8 = 12;

    pub(super) fn bounded(self) -> Self {
        Self {
            color: self.color & 0xFFFFFF,
            centre: self.centre.map(|offset| offset.clamp(-Self::FARTHEST, Self::FARTHEST)),
            radii: self.radii.map(|radius| radius.clamp(1, Self::LARGEST)),
            ..self
        }
    }
}
