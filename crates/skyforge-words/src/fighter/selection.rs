//! The best offer so far for each aspect of a fighter.

use super::weapons::variant;
use crate::attribute::{Aspect, Attribute, Confidence, Role};

#[derive(Clone, Copy)]
pub struct Selected {
    pub attribute: Attribute,
    /// The position of the term that gave it, or `None` if it was drawn at random.
    pub source: Option<usize>,
    /// That of the term.
    pub role: Role,
    weight: usize,
}

#[derive(Default)]
pub struct Selection {
    /// One for each aspect, but any number of effects and stats.
    pub selected: Vec<Selected>,
    /// What the prompt asks to do without.
    pub banned: Vec<Attribute>,
}

impl Selection {
    pub fn get(&self, aspect: Aspect) -> Option<Selected> {
        self.selected.iter().find(|selected| selected.attribute.aspect == aspect).copied()
    }

    /// The value of `aspect` as a position in its list.
    pub fn index(&self, aspect: Aspect) -> Option<usize> {
        self.get(aspect).map(|selected| selected.attribute.value.into())
    }

    pub fn is_banned(&self, attribute: Attribute) -> bool {
        self.banned.iter().any(|&banned| plays_alike(banned, attribute))
    }

    /// Takes the attribute unless it is banned or outweighed. Of equals the first stays, but of beings the last, since in
    /// English a "cat fish" is a fish.
    pub fn offer(&mut self, attribute: Attribute, role: Role, source: Option<usize>) {
        let aspect = attribute.aspect;
        if self.is_banned(attribute) {
            return;
        }
        let weight = attribute.confidence.index() * 8 + if source.is_none() { 0 } else { rank(role, aspect) };
        let selected = Selected { attribute, source, role, weight };
        let is_rival = |old: Attribute| match aspect {
            Aspect::Stat => false,
            Aspect::Effect => plays_alike(old, attribute),
            _ => old.aspect == aspect,
        };
        match self.selected.iter_mut().find(|old| is_rival(old.attribute)) {
            Some(old) if weight + usize::from(role.is_being() && source.is_some()) > old.weight => *old = selected,
            Some(_) => {}
            None => self.selected.push(selected),
        }
    }

    /// Offers a value that any word outweighs.
    pub fn suggest(&mut self, aspect: Aspect, value: u8) {
        self.offer(Attribute::new(aspect, Confidence::Guessed, value), Role::Plain, None);
    }
}

/// Whose attribute is taken, of two that are equally confident.
fn rank(role: Role, aspect: Aspect) -> usize {
    match role {
        Role::Quality if aspect == Aspect::Element => 6,
        Role::Gear | Role::Action => 5,
        Role::Quality | Role::Link => 4,
        Role::Creature | Role::Thing if aspect.is_innate() => 3,
        Role::Person => 2,
        _ => 1,
    }
}

/// "No sword" rules out the katana too.
fn plays_alike(one: Attribute, other: Attribute) -> bool {
    let class = |attribute: Attribute| variant(attribute).class();
    one.aspect == other.aspect
        && (one.value == other.value || one.aspect == Aspect::Weapon && class(one) == class(other))
}
