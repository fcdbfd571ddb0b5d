//! Draws whatever the words leave open.

use skyforge_core::skin::{Arms, Face, Head, Headwear};
use skyforge_core::{Archetype, Element, WeaponClass};

use super::selection::Selection;
use crate::attribute::{Aspect, Confidence, Role};
use crate::colour::Colour;
use crate::lexicon::{Lexicon, key};
use crate::rng::Rng;

/// Trades and species that are nobody in particular.
const FALLBACKS: [&str; 2] = [
    "ninja assassin samurai knight warrior fencer spartan viking archer monk boxer pirate cowboy bounty-hunter wizard \
     warlock druid alchemist engineer explorer queen jester rockstar",
    "cat wolf fox bear rabbit bull owl crow shark frog lizard octopus mantis dragon goblin demon skeleton alien robot",
];

/// Words that name nobody get a trade and often a species, which suit each other better than loose parts.
pub fn add_somebody(lexicon: Lexicon, selection: &mut Selection, rng: &mut Rng) {
    // A broad body would hide a cape that was asked for.
    let has_back = selection.get(Aspect::Back).is_some();
    let is_wanted = |aspect: Aspect| match aspect {
        Aspect::Cloth | Aspect::Trim => false,
        Aspect::Build => !has_back,
        _ => !aspect.is_about_reading(),
    };
    for words in &FALLBACKS[..if rng.one_in(3) { 1 } else { 2 }] {
        let word = rng.pick(&words.split(' ').collect::<Vec<_>>());
        for attribute in lexicon.vocabulary.get(&key(word)).map_or(&[][..], |entry| entry.meaning.attributes) {
            if is_wanted(attribute.aspect) {
                selection.offer(attribute.with_confidence(Confidence::Guessed), Role::Plain, None);
            }
        }
    }
}

/// Gives every aspect that a fighter can't do without a value.
pub fn settle(selection: &mut Selection, is_pictured: bool, rng: &mut Rng) {
    let mut draw = |aspect, mut choices: Vec<u8>| {
        let first = rng.below(choices.len());
        choices.rotate_left(first);
        // The first that is not banned stays.
        choices.into_iter().for_each(|choice| selection.suggest(aspect, choice));
    };
    draw(Aspect::Element, Element::ALL.iter().map(|&element| element as u8).collect());
    draw(Aspect::Special, Archetype::ALL.iter().map(|&archetype| archetype as u8).collect());
    draw(Aspect::Weapon, WeaponClass::ALL.iter().map(|class| class.usual_variant() as u8).collect());
    draw(Aspect::Cloth, Colour::BRIGHT.iter().map(|&colour| colour as u8).collect());
    draw(Aspect::Trim, Colour::DARK.iter().map(|&colour| colour as u8).collect());
    if is_pictured {
        selection.suggest(Aspect::Arms, Arms::Bare as u8);
    }
    let is_human = selection.index(Aspect::Head).is_none_or(|head| head == Head::Human.index());
    if !is_pictured && is_human && selection.index(Aspect::Face) != Some(Face::Masked.index()) {
        selection.suggest(Aspect::Headwear, rng.pick(&[Headwear::ShortHair, Headwear::Spikes]) as u8);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::lexicon::Vocabulary;

    #[test]
    fn every_fallback_is_a_being() {
        let vocabulary = Vocabulary::of_pack();
        for word in FALLBACKS.iter().flat_map(|words| words.split(' ')) {
            assert!(vocabulary.get(&key(word)).is_some_and(|entry| entry.meaning.role.is_being()), "{word}");
        }
    }
}
