//! Custom shapes, for what no part shows.

use crate::content::choice::named_choices;

named_choices! {
    /// The slot that carries an ornament.
    Anchor { Head, Torso, Hands, Feet, Back }
}

named_choices! {
    /// An ornament's shape.
    Outline { Oval, Box, Spike, Diamond, Star, Heart, Bolt, Crescent }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ornament {
    pub(crate) anchor: Anchor,
    pub outline: Outline,
    /// As `0xRRGGBB`.
    pub color: u32,
    /// Pixels forwards and downwards from the slot's origin: the middle of a head or hand, the hips, the ankle.
    pub centre: [i8; 2],
    /// Half its width and height.
    pub radii: [u8; 2],
    /// What is behind it shows through, as through a veil or glass.
    pub sheer: bool,
}

impl Ornament {
    pub(crate) const MOST_ON_A_SLOT: usize = 3;
    /// The limit of each part of `centre`, either way.
    pub const FARTHEST: i8 = 20;
    /// The limit of each of `radii`.
    pub const LARGEST: u8 = 18;

    pub const fn new(anchor: Anchor, outline: Outline, color: u32, centre: [i8; 2], radii: [u8; 2]) -> Self {
        Self { anchor, outline, color, centre, radii, sheer: false }
    }

    pub(super) fn bounded(self) -> Self {
        Self {
            color: self.color & 0xFFFFFF,
            centre: self.centre.map(|offset| offset.clamp(-Self::FARTHEST, Self::FARTHEST)),
            radii: self.radii.map(|radius| radius.clamp(1, Self::LARGEST)),
            ..self
        }
    }
}
