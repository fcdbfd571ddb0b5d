//! The best offer so far for each aspect of a fighter.

use super::gift::{Aspect, Force, Gift, Role};
use crate::skin::WeaponVariant;

/// The source of a gift that no word of the prompt made.
pub const CHANCE: usize = usize::MAX;

#[derive(Clone, Copy)]
pub struct Claim {
    pub gift: Gift,
    /// The position of the term that made it.
    pub source: usize,
    weight: usize,
}

#[derive(Default)]
pub struct Claims {
    /// One for each aspect, but any number of effects and stats.
    pub taken: Vec<Claim>,
    /// What the prompt asks to do without.
    pub banned: Vec<Gift>,
}

impl Claims {
    pub fn get(&self, aspect: Aspect) -> Option<Claim> {
        self.taken.iter().find(|claim| claim.gift.aspect() == aspect).copied()
    }

    /// The value of `aspect` as a position in its list.
    pub fn index(&self, aspect: Aspect) -> Option<usize> {
        self.get(aspect).map(|claim| claim.gift.value.into())
    }

    /// Takes the gift unless it is banned or outweighed. Of equals the first stays, but of beings the last, since in
    /// English a "cat fish" is a fish.
    pub fn offer(&mut self, gift: Gift, role: Role, source: usize) {
        let aspect = gift.aspect();
        if self.banned.iter().any(|&banned| plays_alike(banned, gift)) {
            return;
        }
        let weight = gift.force().index() * 8 + if source == CHANCE { 0 } else { rank(role, aspect) };
        let claim = Claim { gift, source, weight };
        let is_rival = |old: Gift| match aspect {
            Aspect::Stat => false,
            Aspect::Effect => plays_alike(old, gift),
            _ => old.aspect() == aspect,
        };
        match self.taken.iter_mut().find(|old| is_rival(old.gift)) {
            Some(old) if weight + usize::from(role.is_being() && source != CHANCE) > old.weight => *old = claim,
            Some(_) => {}
            None => self.taken.push(claim),
        }
    }

    /// Offers a value that any word outweighs.
    pub fn suggest(&mut self, aspect: Aspect, value: u8) {
        self.offer(Gift::new(aspect, Force::Guessed, value), Role::Plain, CHANCE);
    }
}

/// Whose gift is taken, of two that are equally forceful.
fn rank(role: Role, aspect: Aspect) -> usize {
    match role {
        Role::Quality if aspect == Aspect::Element => 6,
        Role::Gear | Role::Deed => 5,
        Role::Quality => 4,
        Role::Creature | Role::Thing if aspect.is_inborn() => 3,
        Role::Person => 2,
        _ => 1,
    }
}

/// "No sword" rules out the katana too.
fn plays_alike(one: Gift, other: Gift) -> bool {
    let class = |gift: Gift| WeaponVariant::ALL[usize::from(gift.value)].class();
    one.aspect() == other.aspect()
        && (one.value == other.value || one.aspect() == Aspect::Weapon && class(one) == class(other))
}
