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

    pub fn is_alive(self) -> bool {
        matches!(self, Self::Creature | Self::Person)
    }

    /// Whether its words only hold a sentence together.
    pub fn is_grammar(self) -> bool {
        self <= Self::Plain
    }

    pub fn starts_clause(self) -> bool {
        matches!(self, Self::Link | Self::Negation)
    }
}

choices! {
    /// A thing to be decided about a fighter, or about how a word is read.
    Aspect {
        /// The [`Clause`] that a link starts.
        Clause,
        /// The [`Trade`] of a person, if it is not a costume.
        Trade,
        /// Narrows the creature before it to one part.
        Part,
        /// The colour that is meant in "a red ...". On a creature, it lets an element dye the picture.
        Dyes,
        /// Dyes the word's picture, which is its kin's if it has none of its own.
        Coat,
        Element, Weapon, Special, Effect, Stat,
        /// These five tune the special.
        Cooldown, Charge, Speed, Size, Count,
        /// A species' height, in per cent of the usual.
        Stature,
        /// Multiplies the stature, in per cent.
        Scale,
        /// Stands a legless picture on legs.
        Standing,
        Flight,
        Build, Head, Face, Arms, Legs, Back, Voice, Flesh, Headwear, Torso, Accessory, Emblem, Cloth, Trim,
        HairTint, HeadwearTint, BackTint, AccessoryTint, WeaponTint, Glow,
        /// A colour for the clothes, and for the flesh of whatever is not a person.
        Tint,
    }
}

impl Aspect {
    pub fn is_about_reading(self) -> bool {
        self < Self::Element
    }

    pub fn is_look(self) -> bool {
        self >= Self::Build
    }

    pub fn is_physique(self) -> bool {
        (Self::Stature..=Self::Flight).contains(&self)
    }

    /// What a fighter is born with, where a species has more say than a trade.
    pub fn is_innate(self) -> bool {
        matches!(self, Self::Element | Self::Stature) || (Self::Build..=Self::Flesh).contains(&self)
    }

    /// Whether it shows on a pictured body, where the rig's other parts don't.
    pub fn is_worn(self) -> bool {
        matches!(self, Self::Face | Self::Headwear | Self::Back | Self::Accessory | Self::Emblem)
    }
}

choices! {
    /// What the words after a link say of the fighter.
    Clause { Is, Holds, Wears, Throws, Summons, Mentions }
}

choices! {
    /// What a person makes of the noun before it.
    Trade {
        /// Anything can dress up as one: a "banana samurai" is a banana.
        Costume,
        /// A thing is what it works with: a "school teacher" is no school, though a "cat teacher" is a cat.
        Job,
        /// So is a creature: a "lion tamer" is no lion.
        Handler,
        /// It is no trade, and gives way to one: a "woman astronaut" is an astronaut.
        Anyone,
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
    /// A position in the aspect's list, or a number.
    pub value: u8,
}

impl Attribute {
    pub const fn new(aspect: Aspect, confidence: Confidence, value: u8) -> Self {
        Self { aspect, confidence, value }
    }

    pub fn with_aspect(self, aspect: Aspect) -> Self {
        Self { aspect, ..self }
    }

    /// No surer than `confidence`.
    pub fn at_most(self, confidence: Confidence) -> Self {
        self.with_confidence(self.confidence.min(confidence))
    }

    pub fn is_named(self) -> bool {
        self.confidence == Confidence::Named
    }

    pub fn is_guessed(self) -> bool {
        self.confidence == Confidence::Guessed
    }

    pub fn with_confidence(self, confidence: Confidence) -> Self {
        Self { confidence, ..self }
    }
}
