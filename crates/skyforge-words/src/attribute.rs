//! What a word of the vocabulary can give a fighter.

use crate::choice::choices;

choices! {
    /// What a line's words are. It decides which of two equally confident attributes is taken.
    Role { Filler, Link, Negation, Plain, Quality, Creature, Thing, Person, Gear, Action }
}

impl Role {
    /// Whether a fighter can be one.
    pub fn is_being(self) -> bool {
        matches!(self, Self::Creature | Self::Thing | Self::Person)
    }
}

choices! {
    /// A thing to be decided about a fighter.
    Aspect {
        Element, Weapon, Special, Effect, Stat, Cooldown, Charge, Speed, Size, Count,
        Build, Head, Face, Arms, Legs, Back, Voice, Flesh, Headwear, Torso, Accessory, Emblem, Cloth, Trim,
        /// A colour for the clothes, and for the flesh of whatever is not a person.
        Tint,
        /// Narrows the creature before it to one part.
        Part,
    }
}

impl Aspect {
    pub fn is_look(self) -> bool {
        self >= Self::Build
    }

    /// What a fighter is born with, where a species has more say than a trade.
    pub fn is_innate(self) -> bool {
        self == Self::Element || (Self::Build..=Self::Flesh).contains(&self)
    }
}

choices! {
    /// How surely a word means an attribute. The vocabulary marks the first `?` and the last `!`.
    Confidence { Guessed, Implied, Named }
}

choices! {
    Stat { Power, Speed, Toughness }
}

/// One `aspect=Value` of the vocabulary.
#[derive(Clone, Copy)]
pub struct Attribute {
    pub aspect: Aspect,
    pub confidence: Confidence,
    /// A position in the aspect's list, or a number for the special's tuning.
    pub value: u8,
}

impl Attribute {
    pub const fn new(aspect: Aspect, confidence: Confidence, value: u8) -> Self {
        Self { aspect, confidence, value }
    }

    pub fn with_confidence(self, confidence: Confidence) -> Self {
        Self { confidence, ..self }
    }
}

/// The list of each aspect's values, under the aspect's name.
pub mod values {
    pub use super::{Aspect as Part, Stat};
    pub use crate::colour::{Colour as Cloth, Colour as Tint, Colour as Flesh, Colour as Trim};
    pub use skyforge_core::skin::{
        Accessory, Arms, Back, Build, Face, Head, Headwear, Legs, Outline as Emblem, Timbre as Voice, Torso,
        WeaponVariant as Weapon,
    };
    pub use skyforge_core::{Archetype as Special, EffectKind as Effect, Element};
}
