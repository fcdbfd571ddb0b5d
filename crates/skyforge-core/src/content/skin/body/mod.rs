//! The palette, build and parts of a rig.

mod ornament;
mod parts;
mod roster;

pub use self::ornament::{Anchor, Ornament, Outline};
pub use self::parts::{Accessory, Arms, Back, Build, Face, Head, Headwear, Legs, Torso, WeaponVariant};

/// Colours as `0xRRGGBB`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Palette {
    pub primary: u32,
    pub secondary: u32,
    /// Skin, fur, scales or stone: whatever is not worn.
    pub flesh: u32,
    /// Eyes, edges and effects.
    pub glow: u32,
}

/// Any part goes with any other.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Body {
    pub palette: Palette,
    pub build: Build,
    pub head: Head,
    pub face: Face,
    pub headwear: Headwear,
    pub torso: Torso,
    pub arms: Arms,
    pub legs: Legs,
    pub back: Back,
    pub accessory: Accessory,
    /// Used only with a weapon of its own class; see [`WeaponVariant::within`].
    pub weapon: WeaponVariant,
    ornaments: Vec<Ornament>,
}

impl Body {
    /// The custom shapes on one slot, in the order that they are painted.
    pub fn ornaments(&self, anchor: Anchor) -> impl Iterator<Item = &Ornament> {
        self.ornaments.iter().filter(move |ornament| ornament.anchor == anchor)
    }

    /// Adds a custom shape, brought within bounds, unless its slot is full.
    pub(crate) fn adorn(&mut self, ornament: Ornament) {
        if self.ornaments(ornament.anchor).count() < Ornament::MOST_ON_A_SLOT {
            self.ornaments.push(ornament.bounded());
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Character;

    #[test]
    fn ornaments_are_few_small_and_close_to_their_slot() {
        let mut body = Body::of(Character::Vanta);
        let outline = Outline::Star;
        let wild = Ornament { anchor: Anchor::Back, outline, color: !0, centre: [127, -128], radii: [255, 0] };
        (0..9).for_each(|_| body.adorn(wild));
        let tame = Ornament { color: 0xFFFFFF, centre: [20, -20], radii: [12, 1], ..wild };
        assert!(body.ornaments(Anchor::Back).eq(&[tame; 3]));
    }
}
