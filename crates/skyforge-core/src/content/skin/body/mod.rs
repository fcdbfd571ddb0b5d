//! The palette, build and parts of a rig.

mod ornament;
mod parts;
mod pictures;

pub use self::ornament::{Anchor, Ornament, Outline};
pub use self::parts::{Accessory, Arms, Back, Build, Face, Head, Headwear, Legs, Torso};
pub use self::pictures::{PictureName, Pictures};
use super::WeaponVariant;

/// Colours as `0xRRGGBB`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Palette {
    pub primary: u32,
    pub secondary: u32,
    /// Skin, fur, scales or stone: whatever is not worn.
    pub flesh: u32,
    /// Eyes, edges and effects.
    pub glow: u32,
}

/// Colours of single parts, as `0xRRGGBB`. A part without one follows the palette.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PartColors {
    pub headwear: Option<u32>,
    pub back: Option<u32>,
    pub accessory: Option<u32>,
    pub weapon: Option<u32>,
}

/// Any part goes with any other.
#[derive(Clone, Debug, PartialEq)]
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
    pub part_colors: PartColors,
    pub pictures: Pictures,
    pub(crate) ornaments: Vec<Ornament>,
}

impl Default for Body {
    fn default() -> Self {
        Self {
            palette: Palette { primary: 0x5B8DEF, secondary: 0x31478F, flesh: 0xF2C29B, glow: 0x8FF0FF },
            build: Build::Athletic,
            head: Head::Human,
            face: Face::Bold,
            headwear: Headwear::None,
            torso: Torso::Tunic,
            arms: Arms::Sleeves,
            legs: Legs::Boots,
            back: Back::None,
            accessory: Accessory::None,
            weapon: WeaponVariant::Blade,
            part_colors: PartColors::default(),
            pictures: Pictures::default(),
            ornaments: Vec::new(),
        }
    }
}

impl Body {
    /// The custom shapes on one slot, in the order that they are painted.
    pub fn ornaments(&self, anchor: Anchor) -> impl Iterator<Item = &Ornament> {
        self.ornaments.iter().filter(move |ornament| ornament.anchor == anchor)
    }

    /// Adds a custom shape, brought within bounds, unless its slot is full.
    pub fn adorn(&mut self, ornament: Ornament) {
        if self.ornaments(ornament.anchor).count() < Ornament::MOST_ON_A_SLOT {
            self.ornaments.push(ornament.bounded());
        }
    }

    pub fn remove_ornaments(&mut self) {
        self.ornaments.clear();
    }

    pub(super) fn repair(&mut self) {
        let Palette { primary, secondary, flesh, glow } = &mut self.palette;
        let PartColors { headwear, back, accessory, weapon } = &mut self.part_colors;
        let of_parts = [headwear, back, accessory, weapon].into_iter().flatten();
        [primary, secondary, flesh, glow].into_iter().chain(of_parts).for_each(|color| *color &= 0xFFFFFF);
        std::mem::take(&mut self.ornaments).into_iter().for_each(|ornament| self.adorn(ornament));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ornaments_are_few_small_and_close_to_their_slot() {
        let mut body = Body::default();
        let outline = Outline::Star;
        let wild = Ornament::new(Anchor::Back, outline, !0, [127, -128], [255, 0]);
        (0..9).for_each(|_| body.adorn(wild));
        let tame = Ornament { color: 0xFFFFFF, centre: [20, -20], radii: [18, 1], ..wild };
        assert!(body.ornaments(Anchor::Back).eq(&[tame; 3]));
    }
}
