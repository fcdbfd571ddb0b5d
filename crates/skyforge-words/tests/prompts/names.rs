//! What a fighter is called.

use crate::{assert_subjects, forge, forged, nameless};

#[test]
fn the_name_recalls_the_prompt() {
    for (prompt, name) in [
        ("fire ninja", "Fire Ninja"),
        ("A samurai who counters", "Parrying Samurai"),
        ("a samurai with octopus arms", "Samurai with Octopus Arms"),
        ("grandma with a frying pan", "Grandma with a Frying Pan"),
        ("an indescribably and unaccountably purple cat", "Indescribably Purple Cat"),
        ("a bard named Lute Skywalker who sings", "Lute Skywalker"),
        ("I want to be a dragon", "Dragon"),
        ("girl with a giant hammer", "Girl with a Giant Hammer"),
        ("my mom", "My Mom"),
        ("a witch who turns people into frogs", "Witch"),
        ("karen who wants the manager", "Karen Who Wants the Manager"),
        ("a cat who is a wizard", "Cat Who Is a Wizard"),
        ("전사", "전사"),
        ("łucznik", "Łucznik"),
        ("єнот", "Єнот"),
        ("მეომარი", "მეომარი"),
        ("محارب النار", "محارب النار"),
    ] {
        assert_eq!(forge(prompt).name(), name);
    }
}

#[test]
fn a_name_keeps_what_was_typed() {
    for typed in
        ["José", "McDonald", "R2-D2", "O'Brien", "Mr. T", "Dragón de Fuego", "火の忍者", "Toaster That Shoots Toast"]
    {
        assert_eq!(forge(typed).name(), typed);
        assert_eq!(
            forge(&format!("a dog named {}", typed.replace(" That Shoots", ""))).name(),
            typed.replace(" That Shoots", "")
        );
    }
    for (prompt, name) in [
        ("josé", "José"),
        ("t-rex", "T-Rex"),
        ("banana with a gun", "Banana with a Gun"),
        ("toaster that shoots toast", "Toaster That Shoots Toast"),
        ("Alex, a girl with a sword", "Alex"),
        ("Alex a girl", "Alex"),
        ("un gato con sombrero", "Gato con Sombrero"),
        ("🔥🥷", "Fire Ninja"),
    ] {
        assert_eq!(forge(prompt).name(), name);
    }
}

#[test]
fn a_name_is_only_a_name() {
    assert_subjects(
        "dog named Bear=dog | perro llamado Oso=dog | ポチという犬=dog | 名叫小熊的狗=dog | Tom the cat=cat",
    );
    for prompt in ["fire ninja", "toilet", "zorblax", "chat", "a girl with a red hat", "кот", "samurai who counters"]
    {
        for name in ["Tom", "Fire Dragon", "Señor Gato", "猫"] {
            let with_name = format!("{prompt} named {name}");
            assert_eq!((nameless(&with_name), forge(&with_name).name()), (nameless(prompt), name));
            assert_eq!(forged(&with_name).unknown, forged(prompt).unknown);
        }
    }
    assert_eq!(nameless("a dog whose name is Rex who heals"), nameless("a dog who heals"));
}

#[test]
fn a_word_after_a_title_or_before_the_is_only_a_name() {
    for (prompt, plain, name) in [
        ("my math teacher Mr. Smith", "my math teacher", "Mr. Smith"),
        ("Mr. Baker the teacher", "teacher", "Mr. Baker"),
        ("mrs brown the nurse with a hat", "nurse with a hat", "Mrs Brown"),
        ("Anna the frog", "frog", "Anna"),
        ("jack the frog", "frog", "Jack"),
    ] {
        assert_eq!(forge(prompt), forge(plain).with_name(name), "{prompt}");
        assert_eq!(forged(prompt).unknown, forged(plain).unknown);
    }
    assert_subjects("Mr. Frog=frog | Mr. Frog with a dog=frog | Taylor Swift= | taylor swift=");
    assert_eq!(forge("Taylor Swift").name(), "Taylor Swift");
}

#[test]
fn a_name_is_spelt_right_and_says_what_fits() {
    for (prompt, name) in [
        ("Pengiun with a Sord", "Penguin with a Sword"),
        ("a girl who is a brave knight and loves her little brother", "Brave Girl Knight"),
        ("a snake that is very angry and wants to eat everyone", "Angry Snake"),
        ("a girl with a saxophone who turns people into frogs", "Girl with a Saxophone"),
    ] {
        assert_eq!(forge(prompt).name(), name);
    }
}
