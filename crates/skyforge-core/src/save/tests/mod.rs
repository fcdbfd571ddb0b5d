//! Every format: round trips, refusals, and arbitrary bytes.

mod crowds;
mod fighters;
mod files;
mod links;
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
    let mut cpus = fight.per_player(|player| Cpu::new(&fight, player, Level::TOP, 1));
    for _ in 0..400 * 60 {
        fight.step(cpus.each_mut().map(|cpu| cpu.input(&fight)));
        assert!(fight.players().all(|player| fight.fighter(player).position().is_finite()));
        check(&fight);
        if fight.outcome().is_some() {
            return;
        }
    }
    panic!("the match never ended");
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
    assert_eq!(Item::from_code(&code.replace("fighter1", "fighter3")), Err(Refusal::Newer));
    for label in ["stage3", "score3", "replay5", "replay300"] {
        assert_eq!(Item::from_code(&code.replace("fighter1", label)), Err(Refusal::Newer));
    }
    assert_eq!(Item::from_code("fire ninja"), Err(Refusal::Foreign));
    let too_large = [seal("fighter1", &[0; 1_600]), code.repeat(101), code + &" ".repeat(pasted::LONGEST_TEXT)];
    for text in too_large {
        assert!(matches!(Item::from_code(&text), Err(Refusal::TooLarge(_))));
    }
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn arbitrary_text_and_bytes_are_refused(text in "(fighter[12]-|stage[12]-|replay[1-4]-|score[12]-|\\{)?\\PC*", bytes: Vec<u8>) {
        prop_assert!(Item::from_code(&text).is_err() && Archive::read(&text).is_err());
        for label in ["fighter1", "fighter2", "stage1", "stage2", "replay1", "replay2", "replay3", "replay4", "score1", "score2"] {
            prop_assert!(Item::from_code(&seal(label, &bytes)).is_err());
        }
    }
}
