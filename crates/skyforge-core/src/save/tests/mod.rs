//! Every format: round trips, refusals, and arbitrary bytes.

mod fighters;
mod files;
mod replays;
mod stages;

use proptest::prelude::*;

use super::code::{seal, unseal};
use super::*;
use crate::sim::tests::seeded;
use crate::{BuiltInLayout, Character, Cpu, Level, Match, PlayerId, Setup};

fn pip() -> Item {
    Item::Fighter(Design::of(Character::Pip))
}

/// `item`'s code with some bytes changed, and a digest that vouches for them.
fn forged(item: &Item, changes: &[(prop::sample::Index, u8)]) -> String {
    let code = item.code();
    let (label, body) = code.split_once('-').unwrap();
    let mut bytes = unseal(body).unwrap();
    changes.iter().for_each(|(place, byte)| *place.get_mut(&mut bytes) = *byte);
    seal(label, &bytes)
}

/// Plays two CPUs to the end, checking at every tick.
fn play_out(mut fight: Match, mut check: impl FnMut(&Match)) {
    let mut cpus = PlayerId::ALL.map(|player| Cpu::new(&fight, player, Level::TOP, 1));
    for _ in 0..400 * 60 {
        fight.step(cpus.each_mut().map(|cpu| cpu.input(&fight)));
        assert!(PlayerId::ALL.iter().all(|&player| fight.fighter(player).position().is_finite()));
        check(&fight);
        if fight.outcome().is_some() {
            return;
        }
    }
    panic!("the match never ended");
}

#[test]
fn a_code_reads_the_same_in_a_link_or_broken_over_lines() {
    let code = pip().code();
    let broken: String = code.chars().flat_map(|letter| [letter, '\r', '\n', '\u{A0}']).collect();
    let link = format!("https://example.com/fighter1-x/?seed=1#{code}");
    for text in [broken, format!("<{link}>"), format!("Look: {link}."), format!("?stage={code}&cpu2=1"), link] {
        assert_eq!(Item::from_code(&text), Ok(pip()), "{text}");
    }
}

#[test]
fn a_bad_code_is_refused_with_its_cause() {
    let code = pip().code();
    for length in "fighter1-".len()..code.len() {
        assert_eq!(Item::from_code(&code[..length]), Err(Refusal::CutOff), "{length}");
    }
    // The first four characters are the length, and a longer one looks like a cut.
    for place in "fighter1-".len() + 4..code.len() {
        let other = if &code[place..=place] == "A" { "B" } else { "A" };
        let altered = [&code[..place], other, &code[place + 1..]].concat();
        assert_eq!(Item::from_code(&altered), Err(Refusal::Altered), "{place}");
    }
    assert_eq!(Item::from_code(&code.replace("fighter1", "fighter2")), Err(Refusal::Newer));
    for label in ["stage2", "score2", "replay3", "replay300"] {
        assert_eq!(Item::from_code(&code.replace("fighter1", label)), Err(Refusal::Newer));
    }
    assert_eq!(Item::from_code("fire ninja"), Err(Refusal::Foreign));
    for length in [2_000, Item::LONGEST_TEXT] {
        assert!(matches!(Item::from_code(&(code.clone() + &"A".repeat(length))), Err(Refusal::TooLarge(_))));
    }
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn arbitrary_text_and_bytes_are_refused(text in "(fighter1-|stage1-|replay[12]-|score1-|\\{)?\\PC*", bytes: Vec<u8>) {
        prop_assert!(Item::from_code(&text).is_err() && Archive::read(text.as_bytes()).is_err());
        prop_assert!(Archive::read(&bytes).is_err());
        for label in ["fighter1", "stage1", "replay1", "replay2", "score1"] {
            prop_assert!(Item::from_code(&seal(label, &bytes)).is_err());
        }
    }
}
