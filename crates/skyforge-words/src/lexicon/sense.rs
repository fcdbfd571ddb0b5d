//! What an English word means to the generator.

use super::Pictured;
use super::vocabulary::Meaning;
use crate::attribute::{Aspect, Attribute, Confidence, Role, Trade};

/// Where a word is listed, from the surest place to the least.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Origin {
    Vocabulary,
    Catalogue,
    CommonKin,
    RareKin,
}

#[derive(Clone, Copy)]
pub struct Sense<'a> {
    /// As it is listed. Hyphens join a phrase.
    pub word: &'a str,
    /// Its picture's name, or for the rig its own or its kin's. A word that heads a line, as "dinosaur" does, keeps its own.
    pub drawn_as: &'a str,
    pub origin: Origin,
    pub role: Role,
    /// Its own line of the vocabulary, or the one that it borrows.
    pub meaning: Meaning<'a>,
    pub picture: Option<&'a Pictured>,
    /// Whether the picture is of this very word, and not of something near it.
    pub is_pictured_itself: bool,
}

impl Sense<'_> {
    /// What is borrowed is never named outright.
    pub fn attributes(&self) -> impl Iterator<Item = Attribute> {
        let surest = if self.origin == Origin::Vocabulary { Confidence::Named } else { Confidence::Implied };
        self.meaning.attributes.iter().map(move |attribute| attribute.at_most(surest))
    }

    pub fn attribute(&self, aspect: Aspect) -> Option<Attribute> {
        self.attributes().find(|attribute| attribute.aspect == aspect)
    }

    pub fn has(&self, aspect: Aspect) -> bool {
        self.attribute(aspect).is_some()
    }

    pub fn names(&self, aspect: Aspect) -> bool {
        self.attribute(aspect).is_some_and(Attribute::is_named)
    }

    /// The value of `aspect` in the list of `all` its values.
    pub fn value<T: Copy>(&self, aspect: Aspect, all: &[T]) -> Option<T> {
        self.attribute(aspect).map(|attribute| all[usize::from(attribute.value)])
    }

    pub fn trade(&self) -> Trade {
        let is_agent = self.role == Role::Person && self.origin >= Origin::CommonKin && self.word.ends_with("er");
        if is_agent { Trade::Handler } else { self.value(Aspect::Trade, Trade::ALL).unwrap_or(Trade::Costume) }
    }

    /// A person or a humanoid monster, which only the rig can draw.
    pub fn is_figure(&self) -> bool {
        self.role.is_alive() && self.picture.is_none()
    }

    /// A weapon or a piece of clothing, whether the vocabulary lists it or the catalogue likens it to one.
    pub fn is_gear(&self) -> bool {
        self.role == Role::Gear || self.role == Role::Thing && self.meaning.role == Role::Gear
    }

    /// Whether it is a quality that the rig can draw by itself, as it can "shadow".
    pub fn has_own_body(&self) -> bool {
        self.role == Role::Quality
            && self.attribute(Aspect::Torso).is_some_and(Attribute::is_guessed)
            && !self.is_adjective()
    }

    /// Whether it tells of a temper or a shape, where other qualities are a substance or a being.
    pub fn is_adjective(&self) -> bool {
        self.role == Role::Quality && !self.has(Aspect::Tint) && !self.has(Aspect::Legs)
    }

    /// Whether a quality is first of all a thing, as "lamp" is, and "fire" and "orange" are not.
    pub fn is_object(&self) -> bool {
        self.is_pictured_itself && !self.names(Aspect::Element) && !self.names(Aspect::Tint)
    }

    /// Whether it is a pictured thing that is no taller than a person.
    pub fn is_small_thing(&self) -> bool {
        self.role == Role::Thing && self.picture.is_some_and(|picture| picture.size <= 100)
    }

    /// Whether it could be the fighter.
    pub fn is_noun(&self) -> bool {
        self.role.is_being() || self.picture.is_some() || self.has_own_body()
    }
}
