//! The bodies of the twenty built-in fighters.

use super::{
    Accessory as Ac, Anchor, Arms as A, Back as Bk, Body, Build as B, Face as F, Head as H, Headwear as Hw, Legs as L,
    Ornament, Outline, Palette, Torso as T, WeaponVariant as W,
};
use crate::Character;

/// The primary, secondary, flesh and glow colours, then the parts.
struct Row([u32; 4], B, H, F, Hw, T, A, L, Bk, Ac, W);

/// In the order of [`Character::ALL`].
#[rustfmt::skip]
static ROSTER: [Row; Character::ALL.len()] = [
    // Vanta, a neon duellist
    Row([0x3EE6FF, 0x31478F, 0xF2C29B, 0x3EE6FF], B::Athletic, H::Human, F::Visor, Hw::Spikes,
        T::Coat, A::Sleeves, L::Boots, Bk::None, Ac::Scarf, W::Blade),
    // Rook, a knight
    Row([0xFF5CA8, 0x8A2A66, 0xC9D3EE, 0xFF8CC4], B::Burly, H::Helm, F::Glowing, Hw::Plume,
        T::Armor, A::Plated, L::Plated, Bk::Cape, Ac::Pauldrons, W::Hammer),
    // Mira, a winged elf
    Row([0xFFD93D, 0xC96A2B, 0xE8AE80, 0xFFD93D], B::Lean, H::Elf, F::Bold, Hw::Ponytail,
        T::Tunic, A::Bare, L::Boots, Bk::Wings, Ac::Bandolier, W::Bow),
    // Brakk, a demon boxer
    Row([0xFF7A66, 0x6B2438, 0xFF7A66, 0xFFB14D], B::Burly, H::Elf, F::Fanged, Hw::Horns,
        T::Muscle, A::Bare, L::Paws, Bk::BatWings, Ac::None, W::Gauntlet),
    // Nyx, the reaper
    Row([0xA277FF, 0x452B8F, 0xF3EEDD, 0xC9A6FF], B::Lean, H::Skull, F::Glowing, Hw::Hood,
        T::Robe, A::Bones, L::Wisp, Bk::Cape, Ac::Amulet, W::Scythe),
    // Pip, a frog wizard
    Row([0x2FA866, 0x2D5C8F, 0x4BE87F, 0xB6FF6B], B::Small, H::Frog, F::Beast, Hw::WizardHat,
        T::Robe, A::Sleeves, L::Bare, Bk::None, Ac::BowTie, W::BoltStaff),
    // Kora, a fox
    Row([0xFF9A3C, 0x2E8C8C, 0xFF9A3C, 0xFFB866], B::Athletic, H::Fox, F::Beast, Hw::None,
        T::Belly, A::Paws, L::Paws, Bk::BushyTail, Ac::Scarf, W::Boomerang),
    // Atlas, a golem
    Row([0xA3BEFF, 0x55639E, 0x93A5D6, 0xBFF3FF], B::Slab, H::Rock, F::Glowing, Hw::Sprout,
        T::Rock, A::Boulders, L::Boulders, Bk::None, Ac::None, W::Axe),
    // Sable, a ninja
    Row([0xF1F5FF, 0x4A4677, 0xF0BE96, 0xD9CCFF], B::Lean, H::Human, F::Masked, Hw::None,
        T::Gi, A::Sleeves, L::Boots, Bk::None, Ac::Scarf, W::Dagger),
    // Juno, a penguin queen
    Row([0xA5F3FC, 0x3C7FC4, 0x4668B0, 0xA5F3FC], B::Round, H::Bird, F::Beast, Hw::Crown,
        T::Belly, A::Bare, L::Talons, Bk::Cape, Ac::Mane, W::Lance),
    // Omen, a war machine
    Row([0xFF4553, 0x565C7D, 0xFF4553, 0xFFB14D], B::Burly, H::Robot, F::Cyclops, Hw::None,
        T::Machine, A::Mechanical, L::Mechanical, Bk::Jetpack, Ac::None, W::Cannon),
    // Luma, a cupcake fairy
    Row([0xFFB8E2, 0xB567D9, 0xFFE0B8, 0xFFB8E2], B::Small, H::Cupcake, F::Cute, Hw::None,
        T::Robe, A::Bare, L::Boots, Bk::InsectWings, Ac::None, W::StarStaff),
    // Fenn, a mantis
    Row([0xB9F53D, 0x3F7D3A, 0xB9F53D, 0xD8FF7A], B::Lean, H::Insect, F::Glowing, Hw::Antennae,
        T::Armor, A::Pincers, L::Talons, Bk::InsectWings, Ac::None, W::Saw),
    // Taro, a panda monk
    Row([0x7FB77E, 0x3B4263, 0xF6F3EA, 0x9BE89A], B::Round, H::Bear, F::Beast, Hw::StrawHat,
        T::Gi, A::Sleeves, L::Boots, Bk::None, Ac::Beads, W::Spear),
    // Zeri, a cat
    Row([0x4287FF, 0x27337A, 0x6FA5FF, 0x8FF0FF], B::Athletic, H::Cat, F::Beast, Hw::None,
        T::Gi, A::Paws, L::Paws, Bk::ThinTail, Ac::None, W::Claws),
    // Mako, a shark pirate
    Row([0x7488C4, 0xA8324A, 0x8CA3DE, 0x9FC4FF], B::Burly, H::Shark, F::Eyepatch, Hw::Tricorn,
        T::Coat, A::Bare, L::Boots, Bk::ScalyTail, Ac::Bandolier, W::Anchor),
    // Echo, a rabbit who sings
    Row([0xFFF3A8, 0x7A4FD1, 0xFFF3A8, 0xFFF3A8], B::Athletic, H::Rabbit, F::Shades, Hw::Headphones,
        T::Suit, A::Paws, L::Boots, Bk::None, Ac::BowTie, W::Microphone),
    // Vex, a toadstool with tendrils
    Row([0x9B4DE0, 0x4B2F80, 0xB4F2BC, 0xB4F2BC], B::Small, H::Slime, F::Stitched, Hw::Toadstool,
        T::Belly, A::Tentacles, L::Tentacles, Bk::None, Ac::None, W::Needles),
    // Cinder, a samurai made of fire
    Row([0xFFB833, 0xB3322E, 0xFF8A2B, 0xFFB833], B::Athletic, H::Flame, F::Bold, Hw::None,
        T::Gi, A::Plated, L::Boots, Bk::Banner, Ac::Pauldrons, W::Katana),
    // Sol, an old paladin
    Row([0xFFE98F, 0xD98E2B, 0xB9794F, 0xFFE98F], B::Burly, H::Human, F::Bearded, Hw::Halo,
        T::Armor, A::Plated, L::Plated, Bk::Sun, Ac::None, W::Shield),
];

#[rustfmt::skip]
static ORNAMENTS: [(Character, Ornament); 4] = [
    (Character::Pip,   Ornament::new(Anchor::Head,  Outline::Bolt,     0xFFE14D, [0, -21], [3, 4])),
    (Character::Luma,  Ornament::new(Anchor::Torso, Outline::Heart,    0xFF5C8A, [2, -12], [4, 4])),
    (Character::Zeri,  Ornament::new(Anchor::Head,  Outline::Diamond,  0x8FF0FF, [4, -9],  [2, 3])),
    (Character::Sable, Ornament::new(Anchor::Head,  Outline::Crescent, 0xA98BFF, [4, -11], [4, 4])),
];

impl Body {
    pub(in crate::content::skin) fn of(character: Character) -> Self {
        let Row(colors, build, head, face, headwear, torso, arms, legs, back, accessory, weapon) =
            ROSTER[character.index()];
        let [primary, secondary, flesh, glow] = colors;
        let (palette, ornaments) = (Palette { primary, secondary, flesh, glow }, Vec::new());
        let mut body =
            Self { palette, build, head, face, headwear, torso, arms, legs, back, accessory, weapon, ornaments };
        for (_, ornament) in ORNAMENTS.iter().filter(|(wearer, _)| *wearer == character) {
            body.adorn(*ornament);
        }
        body
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Design;

    #[test]
    fn each_has_a_head_of_its_own_and_a_weapon_of_its_class() {
        let looks = |character| {
            let Body { head, face, headwear, .. } = Body::of(character);
            (head, face, headwear)
        };
        for &character in Character::ALL {
            assert_eq!(Character::ALL.iter().filter(|&&other| looks(other) == looks(character)).count(), 1);
            assert_eq!(Body::of(character).weapon.class(), Design::of(character).weapon());
        }
    }
}
