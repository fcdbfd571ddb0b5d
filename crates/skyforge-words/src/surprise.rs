//! Prompts made of the first words of the vocabulary's lines.

use crate::attribute::{Aspect, Confidence, Role};
use crate::rng::Rng;
use crate::vocabulary::{Entry, Vocabulary};

/// Such as "lava penguin who lays mines" or "banana samurai with a frying pan".
pub fn compose(vocabulary: &Vocabulary, rng: &mut Rng) -> String {
    let species = rng.pick(&[Role::Creature, Role::Creature, Role::Thing]);
    let mut any = |role, aspect| word_with(vocabulary, role, aspect, rng);
    let (quality, species, trade) =
        (any(Role::Quality, Aspect::Tint), any(species, Aspect::Head), any(Role::Person, Aspect::Weapon));
    let (weapon, action) = (any(Role::Gear, Aspect::Weapon), any(Role::Action, Aspect::Special));
    let subject = rng.pick(&[[quality, species], [species, trade], [species, trade], [quality, trade]]).join(" ");
    let (verb, object) = action.split_at(action.find('-').unwrap_or(action.len()));
    let ending = if verb.ends_with(['h', 'o', 's']) { "es" } else { "s" };
    let article = if weapon.starts_with(['a', 'e', 'i', 'o', 'u']) { " with an " } else { " with a " };
    let clause = rng.pick(&[[" who ", verb, ending, object], [article, weapon, "", ""]]).concat();
    (subject + &clause).replace('-', " ")
}

/// A word that is sure of `aspect`.
fn word_with(vocabulary: &Vocabulary, role: Role, aspect: Aspect, rng: &mut Rng) -> &'static str {
    loop {
        let Entry { word, meaning, .. } = vocabulary.any(role, rng);
        if meaning
            .attributes
            .iter()
            .any(|attribute| attribute.aspect == aspect && attribute.confidence != Confidence::Guessed)
        {
            return word;
        }
    }
}
