//! Endings, compounds, typos, emoji, and words that are not understood.

use skyforge_core::Element;
use skyforge_words::Unknown;

use crate::{GENERATOR, assert_subjects, body, forge, forged, nameless};

#[test]
fn plurals_compounds_and_typos_are_understood() {
    for prompt in ["dragons", "dragn", "dargon", "draggon", "frostdragon", "megalodragon"] {
        assert_eq!(forged(prompt).subject.unwrap().name, "dragon", "{prompt}");
    }
    assert_eq!(forge("frostwolf").element(), Element::Ice);
    assert_subjects(
        "wolves=wolf | frostwolf=wolf | dinasour=dinosaur | elefant=elephant | knigt=knight | monky=monkey",
    );
    assert_subjects(
        "griaffe=giraffe | saurai=samurai | pengwin=penguin | refridgerator=fridge | skelaton=skeleton | toliet=toilet",
    );
}

#[test]
fn ordinary_words_are_not_taken_for_others() {
    let prompt = "season danger monday corner legend moment problem question";
    let forged = forged(prompt);
    assert_eq!(forged.clues, []);
    assert!(forged.unknown.iter().map(|unknown| &unknown.word).eq(prompt.split(' ')));
    assert_subjects("carpet=carpet | button=button");
}

#[test]
fn a_word_that_is_not_understood_is_shown_with_a_guess_if_there_is_one() {
    let unknown =
        |word: &str, suggestion: Option<&str>| Unknown { word: word.into(), suggestion: suggestion.map(Into::into) };
    assert_eq!(forged("a Zorblax with the qwrtzp").unknown, [unknown("Zorblax", None), unknown("qwrtzp", None)]);
    assert_eq!(forged("fire gobin").unknown, [unknown("gobin", Some("goblin"))]);
    assert_eq!((forged("zorblax").subject, forged("a fire ninja, please").unknown), (None, vec![]));
}

#[test]
fn an_emoji_sequence_is_one_word() {
    assert_subjects("👨‍🍳=cook | 👩‍🚀=astronaut | 👩🏿‍🚀=astronaut | 🐈‍⬛=black cat | 🐻‍❄️=polar bear | 🚽=toilet | 🧙‍♀️=mage");
    assert_eq!(forge("🐈‍⬛"), forge("black cat"));
}

#[test]
fn as_many_emoji_are_understood_as_the_docs_say() {
    let single = ('\u{2600}'..='\u{2BFF}').chain('\u{1F300}'..='\u{1FAFF}').map(String::from);
    let count = single.filter(|emoji| GENERATOR.forge(emoji, 0).is_ok_and(|forged| forged.unknown.is_empty())).count();
    assert!(count >= 800, "{count}");
}

#[test]
fn case_spacing_punctuation_and_unicode_form_do_not_matter() {
    let spellings = [
        "  FIRE\tNinja!! ",
        "fire-ninja",
        "fireninja",
        "ｆｉｒｅ ｎｉｎｊａ",
        "fíre ninjà",
        "fi\u{301}re ninja",
        "🔥\u{FE0F}🥷🏽",
    ];
    for prompt in spellings {
        assert_eq!(nameless(prompt), nameless("fire ninja"), "{prompt}");
    }
    assert_eq!(nameless("ВОИН, й"), nameless("воин и\u{306}"));
    assert_eq!(nameless("고양이"), nameless("\u{1100}\u{1169}\u{110B}\u{1163}\u{11BC}\u{110B}\u{1175}"));
}

#[test]
fn unknown_words_give_distinct_fighters() {
    let unknown = ["zorblax", "qwrtz", "მეომარი", "محارب", "🆎", "<b>x</b>"].map(body);
    assert!(unknown.iter().all(|one| unknown.iter().filter(|&other| other == one).count() == 1));
}

#[test]
fn a_real_word_or_phrase_is_not_taken_for_another() {
    assert_subjects(
        "laser pointer=flashlight | muff=mitten | grille=portcullis | tee=t shirt | facebook= | homerun=baseball bat | \
         rollerskates=roller skate | dishwashing liquid=detergent | ice skating=ice skate | martini glass=martini | \
         stained glass=window",
    );
    let forged = forged("carat");
    assert_eq!((forged.subject, forged.unknown[0].suggestion.is_some()), (None, true));
}
