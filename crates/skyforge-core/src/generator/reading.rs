//! Settles which word gives what, by its place in the prompt.

use super::claims::{CHANCE, Claims};
use super::dice::Dice;
use super::gift::{Aspect, Force, Gift, Role};
use super::terms::Term;
use super::vocabulary::Vocabulary;

/// Trades and species that are nobody in particular.
const STAND_INS: [&str; 2] = [
    "ninja assassin samurai knight warrior fencer spartan viking archer monk boxer pirate cowboy bounty-hunter wizard \
     warlock druid alchemist engineer explorer queen jester rockstar",
    "cat wolf fox bear rabbit bull owl crow shark frog lizard octopus mantis dragon goblin demon skeleton alien robot",
];

/// How a term is meant.
#[derive(Clone, Copy, PartialEq)]
enum Use {
    /// "Cat", and every word that is not a being.
    Whole,
    /// "Without a hat".
    Negated,
    /// "With octopus arms".
    Part(Aspect),
    /// "Who throws bananas": the fighter is no banana.
    Mentioned,
    /// "With a giant red hammer": the fighter is neither giant nor red.
    OfGear,
}

pub fn read(vocabulary: &Vocabulary, terms: &[Term], is_variation: bool, dice: &mut Dice) -> Claims {
    let uses = uses(terms);
    let is = |role| terms.iter().zip(&uses).any(|(term, &used)| term.role() == role && used == Use::Whole);
    let (is_creature, is_thing) = (is(Role::Creature), is(Role::Thing));
    let is_someone = is_creature || is_thing || is(Role::Person);

    let mut claims = Claims::default();
    for (term, _) in terms.iter().zip(&uses).filter(|(_, used)| **used == Use::Negated) {
        // A cat who hates dogs keeps its tail.
        let is_shared = |gift: &Gift| term.role().is_being() && gift.aspect().is_look();
        claims
            .banned
            .extend(term.sense().gifts.iter().filter(|gift| gift.force() != Force::Guessed && !is_shared(gift)));
    }
    for (source, (term, &used)) in terms.iter().zip(&uses).enumerate() {
        let role = term.role();
        for gift in term.sense().gifts.iter().filter_map(|&gift| as_used(gift, role, used)) {
            let is_left_out = is_someone && role == Role::Quality && is_own_body(gift)
                || (is_creature || is_thing) && matches!(role, Role::Person | Role::Quality) && is_hair(gift)
                || is_variation && is_open(gift, role) && dice.one_in(2);
            if !is_left_out {
                claims.offer(place_dye(gift, used, &claims), role, source);
            }
        }
    }
    if claims.get(Aspect::Torso).is_none() && !is_someone {
        add_stand_ins(vocabulary, &mut claims, dice);
    }
    spread_dye(&mut claims, is_creature || !is_someone);
    claims
}

fn uses(terms: &[Term]) -> Vec<Use> {
    let (mut has_being, mut has_person, mut is_in_clause, mut is_negated) = (false, false, false, false);
    let mut uses = Vec::new();
    for (index, term) in terms.iter().enumerate() {
        let role = term.role();
        let next_gifts = terms.get(index + 1).map_or(&[][..], |next| next.sense().gifts);
        let used = match next_gifts.iter().find(|gift| gift.aspect() == Aspect::Only) {
            _ if is_negated => Use::Negated,
            Some(only) if role.is_being() && has_being => Use::Part(Aspect::ALL[usize::from(only.value)]),
            // "A cat who is a wizard" is still a wizard.
            _ if is_in_clause && role.is_being() && (role != Role::Person || has_person) => Use::Mentioned,
            _ if is_in_clause && role == Role::Quality && is_before_gear(&terms[index..]) => Use::OfGear,
            _ => Use::Whole,
        };
        has_being |= used == Use::Whole && role.is_being();
        has_person |= used == Use::Whole && role == Role::Person;
        is_in_clause |= has_being && matches!(role, Role::Link | Role::Negation);
        is_negated = role == Role::Negation || is_negated && matches!(role, Role::Filler | Role::Link);
        uses.push(used);
    }
    uses
}

fn is_before_gear(terms: &[Term]) -> bool {
    terms.iter().map(Term::role).find(|&role| role != Role::Quality) == Some(Role::Gear)
}

fn as_used(gift: Gift, role: Role, used: Use) -> Option<Gift> {
    let aspect = gift.aspect();
    let is_removable =
        matches!(aspect, Aspect::Face | Aspect::Headwear | Aspect::Torso | Aspect::Back | Aspect::Accessory);
    match used {
        _ if aspect == Aspect::Only => None,
        Use::Whole => Some(gift),
        Use::OfGear => (aspect != Aspect::Build).then_some(gift),
        // The first of each list of parts is the plain one.
        Use::Negated => (role == Role::Gear && is_removable).then_some(Gift::new(aspect, Force::Named, 0)),
        Use::Part(part) => (aspect == part).then_some(gift.with_force(Force::Named)),
        Use::Mentioned if role == Role::Thing && aspect == Aspect::Weapon && gift.force() == Force::Implied => {
            Some(gift.with_force(Force::Named))
        }
        Use::Mentioned if aspect == Aspect::Element && role == Role::Creature => Some(gift),
        Use::Mentioned => (!aspect.is_look() && aspect != Aspect::Stat).then_some(gift.with_force(Force::Guessed)),
    }
}

/// The body that "fire" has when it is the fighter, and doesn't give to a "fire ninja".
fn is_own_body(gift: Gift) -> bool {
    let is_body = gift.aspect().is_look() && !matches!(gift.aspect(), Aspect::Face | Aspect::Dye);
    is_body && gift.force() == Force::Guessed || gift.aspect() == Aspect::Flesh
}

/// The hair and beard that a trade or an age guesses at, which would hide a species.
fn is_hair(gift: Gift) -> bool {
    gift.force() == Force::Guessed && matches!(gift.aspect(), Aspect::Face | Aspect::Headwear)
}

/// Whether a variation may do without it.
fn is_open(gift: Gift, role: Role) -> bool {
    match gift.aspect() {
        Aspect::Element | Aspect::Weapon | Aspect::Cloth => gift.force() == Force::Guessed,
        Aspect::Special => gift.force() == Force::Guessed || role.is_being(),
        Aspect::Trim => true,
        _ => false,
    }
}

/// The second colour of "red and blue" trims, and that of "a red hat" stays off the hide.
fn place_dye(gift: Gift, used: Use, claims: &Claims) -> Gift {
    let is_colour = |gift: Gift| gift.aspect() == Aspect::Dye && gift.force() == Force::Named;
    let is_second = is_colour(gift) && claims.get(Aspect::Dye).is_some_and(|first| is_colour(first.gift));
    match gift.aspect() {
        _ if is_second => Gift::new(Aspect::Trim, Force::Named, gift.value),
        Aspect::Dye if used == Use::OfGear => Gift::new(Aspect::Cloth, gift.force(), gift.value),
        _ => gift,
    }
}

/// Words that name nobody get a trade and often a species by chance, which suit each other better than loose parts.
fn add_stand_ins(vocabulary: &Vocabulary, claims: &mut Claims, dice: &mut Dice) {
    for words in &STAND_INS[..if dice.one_in(3) { 1 } else { 2 }] {
        let word = dice.pick(&words.split(' ').collect::<Vec<_>>());
        for gift in vocabulary.get(word).map_or(&[][..], |entry| entry.sense.gifts) {
            if !matches!(gift.aspect(), Aspect::Cloth | Aspect::Trim) {
                claims.offer(gift.with_force(Force::Guessed), Role::Plain, CHANCE);
            }
        }
    }
}

/// An "ice dragon" is blue all over. An "ice banana" stays yellow, though a "blue banana" doesn't.
fn spread_dye(claims: &mut Claims, has_hide: bool) {
    let Some(dye) = claims.get(Aspect::Dye) else { return };
    claims.taken.retain(|claim| claim.gift.aspect() != Aspect::Dye);
    let force = dye.gift.force();
    claims.offer(Gift::new(Aspect::Cloth, force, dye.gift.value), Role::Quality, dye.source);
    if claims.get(Aspect::Head).is_some() && claims.get(Aspect::Flesh).is_some() && force == Force::Named || has_hide {
        claims.offer(Gift::new(Aspect::Flesh, force, dye.gift.value), Role::Quality, dye.source);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_stand_in_is_a_being() {
        let vocabulary = Vocabulary::new();
        for word in STAND_INS.iter().flat_map(|words| words.split(' ')) {
            assert!(vocabulary.get(word).is_some_and(|entry| entry.sense.role.is_being()), "{word}");
        }
    }
}
