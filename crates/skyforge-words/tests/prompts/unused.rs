//! No word is dropped in silence.

use proptest::prelude::*;

use crate::{GENERATOR, forged, seeded};

#[test]
fn a_word_that_changes_nothing_is_listed_as_typed() {
    assert_eq!(forged("knight on a Horse").unused, ["Horse"]);
    assert_eq!(forged("toilet eating soup near a giraffe").unused, ["soup", "giraffe"]);
    for prompt in ["fire ninja", "samurai with octopus arms", "bee that cannot fly", "cat cat", "a dog named Bear"] {
        assert_eq!(forged(prompt).unused, [""; 0], "{prompt}");
    }
}

const GRAMMAR: &str = "a the and with without who on riding wearing throws of made";
const TELLING: &str = "cat horse shark toilet skateboard cheese knight girl wizard dragon red blue giant three half headed \
    legs arms hat sword saxophone fire ice angry flying heals season zorblax pengiun gato";

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn every_telling_word_is_in_a_clue_or_unknown_or_unused(
        words in prop::collection::vec(prop::sample::select(GRAMMAR.split(' ').chain(TELLING.split(' ')).collect::<Vec<_>>()), 1..9),
        variation in 0..4u32,
    ) {
        let forged = GENERATOR.forge(&words.join(" "), variation).unwrap();
        prop_assert!(forged.unused.iter().all(|word| forged.clues.iter().all(|clue| clue.words != *word)));
        let told: Vec<&str> = (forged.clues.iter().map(|clue| &clue.words))
            .chain(forged.unknown.iter().map(|unknown| &unknown.word))
            .chain(&forged.unused)
            .flat_map(|words| words.split(' '))
            .collect();
        let is_name = |name: &&[&str]| forged.design.name().eq_ignore_ascii_case(&name.join(" "));
        let name = words.iter().position(|&word| word == "the").map(|the| &words[..the]).filter(is_name);
        for word in words[name.map_or(0, <[_]>::len)..].iter().filter(|&&word| GRAMMAR.split(' ').all(|small| small != word)) {
            prop_assert!(told.contains(word), "{word} in {words:?}");
        }
    }
}
