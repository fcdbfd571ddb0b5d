//! Who is fighting, in either game.

use std::rc::Rc;

use skyforge_core::look::Look;
use skyforge_core::skin::WeaponVariant;
use skyforge_core::{Character, Design, Lineup, PerPlayer, Weight};

use super::art::Art;
use super::color::{Color, rgb};

#[derive(Clone, Debug, PartialEq)]
pub enum FighterSpec {
    Clash(Character),
    Forge(Rc<Design>),
}

impl FighterSpec {
    pub fn all_in(lineup: &Lineup) -> PerPlayer<Self> {
        match lineup {
            Lineup::Clash(characters) => characters.clone().map(Self::from),
            Lineup::Forge(designs) => designs.iter().cloned().map(Self::from).collect(),
        }
    }

    pub fn design(&self) -> Option<&Design> {
        match self {
            Self::Clash(_) => None,
            Self::Forge(design) => Some(design),
        }
    }

    pub fn name(&self) -> &str {
        match self {
            Self::Clash(character) => character.name(),
            Self::Forge(design) => design.name(),
        }
    }

    pub fn weapon_name(&self) -> String {
        match self {
            Self::Clash(character) => character.weapon_name().into(),
            Self::Forge(design) => weapon_name(design),
        }
    }

    pub fn special_name(&self) -> &str {
        match self {
            Self::Clash(character) => character.special_name(),
            Self::Forge(design) => design.archetype().name(),
        }
    }

    /// The colour of its effects.
    pub fn color(&self) -> Color {
        match self {
            Self::Clash(character) => rgb(character.look().color),
            Self::Forge(design) => rgb(design.skin().body.palette.glow),
        }
    }

    /// The icon of its special.
    pub fn emblem(&self) -> Art {
        self.look().special.emblem
    }

    pub fn look(&self) -> &'static Look {
        self.likeness().look()
    }

    pub fn weight(&self) -> Weight {
        match self {
            Self::Clash(character) => character.weight(),
            Self::Forge(design) => design.weapon().look().weight,
        }
    }

    /// The Clash fighter whose emblem and sounds its special has.
    pub fn likeness(&self) -> Character {
        match self {
            Self::Clash(character) => *character,
            Self::Forge(design) => design.archetype().likeness(),
        }
    }
}

/// What it is seen to fight with: the picture that it holds, or a part of its body, or else its weapon class.
pub fn weapon_name(design: &Design) -> String {
    let body = &design.skin().body;
    match (&body.pictures.held, body.weapon.within(design.weapon())) {
        (Some(held), _) => held.words(),
        (None, WeaponVariant::Bulk) => "body slam".into(),
        (None, WeaponVariant::Paws) => "swipes".into(),
        (None, WeaponVariant::Tongue) => "lash".into(),
        (None, WeaponVariant::Wingbeat) => "wings".into(),
        (None, WeaponVariant::Carapace) => "guard".into(),
        (None, natural) if natural.is_natural() => natural.identifier().to_ascii_lowercase(),
        (None, _) => design.weapon().name().into(),
    }
}

impl From<Character> for FighterSpec {
    fn from(character: Character) -> Self {
        Self::Clash(character)
    }
}

impl From<Design> for FighterSpec {
    fn from(design: Design) -> Self {
        Self::Forge(Rc::new(design))
    }
}
