//! Prompts that are not in English.

use std::collections::BTreeSet;

use crate::{assert_subjects, forged, nameless};

#[test]
fn a_prompt_gives_the_fighter_of_its_english() {
    for (english, others) in [
        ("cat", "gato|chat|Katze|gatto|kot|con mèo|con meo|кот|बिल्ली|猫|貓|ねこ|ネコ|ﾈｺ|고양이"),
        (
            "ninja shark",
            "tiburón ninja|tiburon ninja|tubarão ninja|requin ninja|cá mập ninja|Ninjahai|忍者サメ|忍者鲨鱼",
        ),
        ("firefighter dog", "chien pompier|perro bombero|cane pompiere"),
        ("fire ninja", "ninja de fuego|Feuerninja|火の忍者|불의 닌자|불닌자|आग का निंजा"),
        (
            "cat with a sword",
            "gato con una espada|chat avec l'épée|Katze mit einem Schwert|kot z mieczem|кошка с мечом",
        ),
        ("cat with a sword", "तलवार वाली बिल्ली|剣を持った猫|猫が剣を持っている|검을 든 고양이|拿着剑的猫|猫拿着剑"),
        ("red elephant", "elefante rojo|l'éléphant rouge|roter Elefant|czerwony słoń|красный слон|लाल हाथी|红色的大象"),
    ] {
        for prompt in others.split('|') {
            assert_eq!((prompt, nameless(prompt), forged(prompt).unknown), (prompt, nameless(english), vec![]));
        }
    }
}

#[test]
fn the_head_noun_is_where_the_language_puts_it() {
    assert_subjects(
        "conductor de autobús=driver | perro salchicha=basset hound | dragon de fromage=dragon | 公交车司机=driver | Käsedrache=dragon",
    );
}

#[test]
fn a_lone_word_stays_english_only_if_it_says_something_there() {
    assert_subjects(
        "pan=frying pan | pie=pie | chat=cat | ours=bear | pain=bread | mesa=table | Hund=dog | pomme=apple | lapin=rabbit",
    );
    assert_subjects("pan con queso=bread | pet dragon=dragon");
}

#[test]
fn accents_tell_words_apart_but_may_be_left_out() {
    assert_subjects("Bär=bear | Baer=bear | żółw=turtle | zolw=turtle | ёжик=hedgehog | ежик=hedgehog");
    assert_subjects("dừa=coconut | dứa=pineapple | lính cứu hoả=firefighter");
}

#[test]
fn languages_may_be_mixed() {
    for prompt in ["gato ninja", "ninja кот", "ninja 猫", "ninja猫"] {
        assert_eq!(nameless(prompt), nameless("ninja cat"), "{prompt}");
    }
    assert_eq!(nameless("big angry perro with a sword"), nameless("big angry dog with a sword"));
}

#[test]
fn an_unknown_word_is_not_broken_into_known_syllables() {
    let forged = forged("ピカピカ");
    assert_eq!((forged.subject, &*forged.unknown[0].word), (None, "ピカピカ"));
}

#[test]
fn no_english_word_is_suggested_for_a_foreign_one() {
    let unknown = forged("pulpo con ocho espadas").unknown;
    assert_eq!((&*unknown[0].word, &unknown[0].suggestion), ("ocho", &None));
}

#[test]
fn the_english_of_every_list_is_understood() {
    let lists =
        skyforge_packs::ALL.iter().filter(|(name, _)| ["latin", "cyrillic", "devanagari", "cjk"].contains(name));
    let english: BTreeSet<&str> =
        lists.flat_map(|(_, text)| text.lines()).filter_map(|line| Some(line.split_once(':')?.0)).collect();
    let lost: Vec<_> = english.iter().filter(|english| !forged(english).unknown.is_empty()).collect();
    assert!(english.len() > 1000 && lost.is_empty(), "{lost:?}");
}

#[test]
fn hindi_is_read_in_latin_letters() {
    assert_subjects(
        "bandar=monkey | kutta=dog | kala saanp=snake | aag wala sher=lion | chappal=slipper | haathi=elephant | hathi=elephant",
    );
    assert_eq!(nameless("talwar wali billi"), nameless("cat with a sword"));
}

#[test]
fn japanese_voices_the_second_word_of_a_compound() {
    assert_subjects("毒グモ=spider | 巨大ザメ=shark | 忍者ガエル=frog");
}

#[test]
fn a_word_of_two_languages_has_its_everyday_meaning() {
    assert_subjects("鬼=oni | 赤い鬼=oni | 红色的鬼=ghost | chevalier=knight | sole=sun | cái ghế=chair");
    assert_subjects("cane=cane | ape=gorilla | Boot=boot");
}

#[test]
fn a_translated_element_and_creature_make_no_english_name() {
    assert_subjects("rato eletrico=mouse | dragao de agua=dragon | cavaliere oscuro=knight");
    assert_eq!(nameless("dragao de agua").element(), skyforge_core::Element::Water);
}
