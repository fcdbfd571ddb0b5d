//! Settles which word gives what, by its place in the prompt.

use crate::attribute::{Aspect, Attribute, Confidence, Role};
use crate::rng::Rng;
use crate::selection::Selection;
use crate::terms::Term;
use crate::vocabulary::Vocabulary;

/// Trades and species that are nobody in particular.
const FALLBACKS: [&str; 2] = [
    "ninja assassin samurai knight warrior fencer spartan viking archer monk boxer pirate cowboy bounty-hunter wizard \
     warlock druid alchemist engineer explorer queen jester rockstar",
    "cat wolf fox bear rabbit bull owl crow shark frog lizard octopus mantis dragon goblin demon skeleton alien robot",
];

/// How a term is meant.
#[derive(Clone, Copy, PartialEq)]
enum Usage {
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

pub fn select(vocabulary: &Vocabulary, terms: &[Term], is_variation: bool, rng: &mut Rng) -> Selection {
    let usages = usages(terms);
    let is = |role| terms.iter().zip(&usages).any(|(term, &usage)| term.role() == role && usage == Usage::Whole);
    let (is_creature, is_thing) = (is(Role::Creature), is(Role::Thing));
    let has_subject = is_creature || is_thing || is(Role::Person);

    let mut selection = Selection::default();
    for (term, _) in terms.iter().zip(&usages).filter(|(_, usage)| **usage == Usage::Negated) {
        // A cat who hates dogs keeps its tail.
        let is_shared = |attribute: &Attribute| term.role().is_being() && attribute.aspect.is_look();
        selection.banned.extend(
            term.meaning()
                .attributes
                .iter()
                .filter(|attribute| attribute.confidence != Confidence::Guessed && !is_shared(attribute)),
        );
    }
    for (source, (term, &usage)) in terms.iter().zip(&usages).enumerate() {
        let role = term.role();
        for attribute in term.meaning().attributes.iter().filter_map(|&attribute| for_usage(attribute, role, usage)) {
            let is_left_out = has_subject && role == Role::Quality && is_own_body(attribute)
                || (is_creature || is_thing) && matches!(role, Role::Person | Role::Quality) && is_hair(attribute)
                || is_variation && may_vary(attribute, role) && rng.one_in(2);
            if !is_left_out {
                selection.offer(place_tint(attribute, usage, &selection), role, Some(source));
            }
        }
    }
    if selection.get(Aspect::Torso).is_none() && !has_subject {
        add_fallbacks(vocabulary, &mut selection, rng);
    }
    spread_tint(&mut selection, is_creature || !has_subject);
    selection
}

fn usages(terms: &[Term]) -> Vec<Usage> {
    let (mut has_being, mut has_person, mut is_in_clause, mut is_negated) = (false, false, false, false);
    let mut usages = Vec::new();
    for (index, term) in terms.iter().enumerate() {
        let role = term.role();
        let next_attributes = terms.get(index + 1).map_or(&[][..], |next| next.meaning().attributes);
        let usage = match next_attributes.iter().find(|attribute| attribute.aspect == Aspect::Part) {
            _ if is_negated => Usage::Negated,
            Some(part) if role.is_being() && has_being => Usage::Part(Aspect::ALL[usize::from(part.value)]),
            // "A cat who is a wizard" is still a wizard.
            _ if is_in_clause && role.is_being() && (role != Role::Person || has_person) => Usage::Mentioned,
            _ if is_in_clause && role == Role::Quality && is_before_gear(&terms[index..]) => Usage::OfGear,
            _ => Usage::Whole,
        };
        has_being |= usage == Usage::Whole && role.is_being();
        has_person |= usage == Usage::Whole && role == Role::Person;
        is_in_clause |= has_being && matches!(role, Role::Link | Role::Negation);
        is_negated = role == Role::Negation || is_negated && matches!(role, Role::Filler | Role::Link);
        usages.push(usage);
    }
    usages
}

fn is_before_gear(terms: &[Term]) -> bool {
    terms.iter().map(Term::role).find(|&role| role != Role::Quality) == Some(Role::Gear)
}

fn for_usage(attribute: Attribute, role: Role, usage: Usage) -> Option<Attribute> {
    let aspect = attribute.aspect;
    let is_removable =
        matches!(aspect, Aspect::Face | Aspect::Headwear | Aspect::Torso | Aspect::Back | Aspect::Accessory);
    match usage {
        _ if aspect == Aspect::Part => None,
        Usage::Whole => Some(attribute),
        Usage::OfGear => (aspect != Aspect::Build).then_some(attribute),
        // The first of each list of parts is the plain one.
        Usage::Negated => (role == Role::Gear && is_removable).then_some(Attribute::new(aspect, Confidence::Named, 0)),
        Usage::Part(part) => (aspect == part).then_some(attribute.with_confidence(Confidence::Named)),
        Usage::Mentioned
            if role == Role::Thing && aspect == Aspect::Weapon && attribute.confidence == Confidence::Implied =>
        {
            Some(attribute.with_confidence(Confidence::Named))
        }
        Usage::Mentioned if aspect == Aspect::Element && role == Role::Creature => Some(attribute),
        Usage::Mentioned => {
            (!aspect.is_look() && aspect != Aspect::Stat).then_some(attribute.with_confidence(Confidence::Guessed))
        }
    }
}

/// The body that "fire" has when it is the fighter, and doesn't give to a "fire ninja".
fn is_own_body(attribute: Attribute) -> bool {
    let is_body = attribute.aspect.is_look() && !matches!(attribute.aspect, Aspect::Face | Aspect::Tint);
    is_body && attribute.confidence == Confidence::Guessed || attribute.aspect == Aspect::Flesh
}

/// The hair and beard that a trade or an age guesses at, which would hide a species.
fn is_hair(attribute: Attribute) -> bool {
    attribute.confidence == Confidence::Guessed && matches!(attribute.aspect, Aspect::Face | Aspect::Headwear)
}

/// Whether a variation may do without it.
fn may_vary(attribute: Attribute, role: Role) -> bool {
    match attribute.aspect {
        Aspect::Element | Aspect::Weapon | Aspect::Cloth => attribute.confidence == Confidence::Guessed,
        Aspect::Special => attribute.confidence == Confidence::Guessed || role.is_being(),
        Aspect::Trim => true,
        _ => false,
    }
}

/// The second colour of "red and blue" trims, and that of "a red hat" stays off the hide.
fn place_tint(attribute: Attribute, usage: Usage, selection: &Selection) -> Attribute {
    let is_colour =
        |attribute: Attribute| attribute.aspect == Aspect::Tint && attribute.confidence == Confidence::Named;
    let is_second = is_colour(attribute) && selection.get(Aspect::Tint).is_some_and(|first| is_colour(first.attribute));
    match attribute.aspect {
        _ if is_second => Attribute::new(Aspect::Trim, Confidence::Named, attribute.value),
        Aspect::Tint if usage == Usage::OfGear => Attribute::new(Aspect::Cloth, attribute.confidence, attribute.value),
        _ => attribute,
    }
}

/// Words that name nobody get a trade and often a species by chance, which suit each other better than loose parts.
fn add_fallbacks(vocabulary: &Vocabulary, selection: &mut Selection, rng: &mut Rng) {
    for words in &FALLBACKS[..if rng.one_in(3) { 1 } else { 2 }] {
        let word = rng.pick(&words.split(' ').collect::<Vec<_>>());
        for attribute in vocabulary.get(word).map_or(&[][..], |entry| entry.meaning.attributes) {
            if !matches!(attribute.aspect, Aspect::Cloth | Aspect::Trim) {
                selection.offer(attribute.with_confidence(Confidence::Guessed), Role::Plain, None);
            }
        }
    }
}

/// An "ice dragon" is blue all over. An "ice banana" stays yellow, though a "blue banana" doesn't.
fn spread_tint(selection: &mut Selection, tints_flesh: bool) {
    let Some(tint) = selection.get(Aspect::Tint) else { return };
    selection.selected.retain(|selected| selected.attribute.aspect != Aspect::Tint);
    let confidence = tint.attribute.confidence;
    selection.offer(Attribute::new(Aspect::Cloth, confidence, tint.attribute.value), Role::Quality, tint.source);
    if selection.get(Aspect::Head).is_some()
        && selection.get(Aspect::Flesh).is_some()
        && confidence == Confidence::Named
        || tints_flesh
    {
        selection.offer(Attribute::new(Aspect::Flesh, confidence, tint.attribute.value), Role::Quality, tint.source);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_fallback_is_a_being() {
        let vocabulary = Vocabulary::new();
        for word in FALLBACKS.iter().flat_map(|words| words.split(' ')) {
            assert!(vocabulary.get(word).is_some_and(|entry| entry.meaning.role.is_being()), "{word}");
        }
    }
}
