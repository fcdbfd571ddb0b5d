//! The built-in fighters, one to a file.

mod vocabulary;

use super::choice::choices_in_files;
use super::look::Look;
use super::sound::SpecialSounds;
use super::{Archetype, Element, Move, Skin, Stats, WeaponClass, Weight};

choices_in_files! {
    /// A built-in fighter, in menu order. Codes store positions, so a new one goes at the end.
    Character {
        Vanta in vanta,
        Rook in rook,
        Mira in mira,
        Brakk in brakk,
        Nyx in nyx,
        Pip in pip,
        Kora in kora,
        Atlas in atlas,
        Sable in sable,
        Juno in juno,
        Omen in omen,
        Luma in luma,
        Fenn in fenn,
        Taro in taro,
        Zeri in zeri,
        Mako in mako,
        Echo in echo,
        Vex in vex,
        Cinder in cinder,
        Sol in sol,
    }
}

pub(super) struct Entry {
    name: &'static str,
    weapon_name: &'static str,
    special_name: &'static str,
    pub clash: InClash,
    pub forge: InForge,
    /// In Clash.
    look: Look,
    sounds: SpecialSounds,
    /// In the Forge.
    pub skin: fn() -> Skin,
}

pub(super) struct InClash {
    pub weight: Weight,
    /// The attack's, from the fighter's centre. This is the figure that balancing moves.
    pub reach: f32,
    /// Where the attack's swing starts and ends.
    pub arc_degrees: (f32, f32),
    pub special: Move,
}

pub(super) struct InForge {
    pub element: Element,
    pub weapon: WeaponClass,
    pub archetype: Archetype,
    pub stats: Stats,
}

impl Character {
    pub fn name(self) -> &'static str {
        self.entry().name
    }

    pub fn weapon_name(self) -> &'static str {
        self.entry().weapon_name
    }

    /// One lower-case word.
    pub fn special_name(self) -> &'static str {
        self.entry().special_name
    }

    pub fn weight(self) -> Weight {
        self.entry().clash.weight
    }

    pub const fn look(self) -> &'static Look {
        &self.entry().look
    }

    pub fn sounds(self) -> &'static SpecialSounds {
        &self.entry().sounds
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Design;

    #[test]
    fn each_passes_the_validator_and_holds_a_weapon_of_its_class() {
        for design in Character::ALL.iter().copied().map(Design::of) {
            assert_eq!(design.draft().repair(), design);
            assert_eq!(design.skin().body.weapon.class(), design.weapon(), "{}", design.name());
        }
    }

    #[test]
    fn no_two_share_a_head_colour_weapon_emblem_or_debris() {
        let head = |character: Character| {
            let body = (character.entry().skin)().body;
            (body.head, body.face, body.headwear)
        };
        for (index, &one) in Character::ALL.iter().enumerate() {
            for &other in &Character::ALL[..index] {
                let (look, rival) = (one.look(), other.look());
                let shared = [
                    head(one) == head(other),
                    look.color == rival.color,
                    look.weapon.art == rival.weapon.art,
                    look.special.emblem == rival.special.emblem,
                    look.special.debris == rival.special.debris,
                ];
                assert_eq!(shared, [false; 5], "{one:?} and {other:?}");
            }
        }
    }
}
