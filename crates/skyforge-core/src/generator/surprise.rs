//! Prompts made of the first words of the vocabulary's lines.

use super::dice::Dice;
use super::gift::{Aspect, Force, Role};
use super::vocabulary::{Entry, Vocabulary};

/// Such as "lava penguin who lays mines" or "banana samurai with a frying pan".
pub fn compose(vocabulary: &Vocabulary, dice: &mut Dice) -> String {
    let species = dice.pick(&[Role::Creature, Role::Creature, Role::Thing]);
    let mut any = |role, aspect| giving(vocabulary, role, aspect, dice);
    let (quality, species, trade) =
        (any(Role::Quality, Aspect::Dye), any(species, Aspect::Head), any(Role::Person, Aspect::Weapon));
    let (weapon, deed) = (any(Role::Gear, Aspect::Weapon), any(Role::Deed, Aspect::Special));
    let subject = dice.pick(&[[quality, species], [species, trade], [species, trade], [quality, trade]]).join(" ");
    let (verb, object) = deed.split_at(deed.find('-').unwrap_or(deed.len()));
    let ending = if verb.ends_with(['h', 'o', 's']) { "es" } else { "s" };
    let article = if weapon.starts_with(['a', 'e', 'i', 'o', 'u']) { " with an " } else { " with a " };
    let clause = dice.pick(&[[" who ", verb, ending, object], [article, weapon, "", ""]]).concat();
    (subject + &clause).replace('-', " ")
}

/// A word that is sure of `aspect`.
fn giving(vocabulary: &Vocabulary, role: Role, aspect: Aspect, dice: &mut Dice) -> &'static str {
    loop {
        let Entry { word, sense, .. } = vocabulary.any(role, dice);
        if sense.gifts.iter().any(|gift| gift.aspect() == aspect && gift.force() != Force::Guessed) {
            return word;
        }
    }
}
