//! Recording, seeking and taking over.

use super::*;
use crate::{BuiltInLayout, Cpu, Match};

/// A match between two CPUs, and its checksum at every tick.
pub fn recorded(lineup: Lineup, seed: u64) -> (Replay, Vec<u64>) {
    let mut fight = Match::new(match &lineup {
        Lineup::Clash(characters) => Setup::clash(characters.clone(), seed),
        Lineup::Forge(designs) => Setup::forge(designs.each_ref(), BuiltInLayout::Citadel, seed),
    });
    let mut cpus = fight.per_player(|player| Cpu::new(&fight, player, Level::ALL[2], seed));
    let (mut recorder, mut checksums) = (Recorder::default(), vec![fight.checksum()]);
    while fight.outcome().is_none() {
        let inputs = cpus.each_mut().map(|cpu| cpu.input(&fight));
        fight.step(&inputs);
        recorder.note(inputs, &fight);
        checksums.push(fight.checksum());
    }
    // The game goes on stepping while the bodies come to rest.
    fight.step([Input::JUMP; 2]);
    recorder.note([Input::JUMP; 2], &fight);
    let info = MatchInfo::new(lineup, [None, Level::new(3)], "Citadel", Theme::Junkyard);
    (recorder.finish(&fight, info).unwrap(), checksums)
}

pub fn forge_lineup() -> Lineup {
    Lineup::Forge(Box::new([Character::Mira, Character::Omen].map(Design::of).into()))
}

#[test]
fn every_seek_in_any_order_gives_the_recorded_moment() {
    for lineup in [forge_lineup(), Lineup::Clash([Character::Mira, Character::Rook].into())] {
        let (replay, checksums) = recorded(lineup, 5);
        let playback = Playback::new(replay.clone());
        assert_eq!((playback.divergence(), playback.ticks()), (None, replay.ticks()));
        for tick in (0..200).map(|turn| turn * 7919 % replay.ticks()).chain([240, 239, replay.ticks()]) {
            assert_eq!(playback.seek(tick).checksum(), checksums[tick as usize]);
        }
        assert_eq!(playback.seek(u32::MAX).outcome(), Some(replay.outcome()));
    }
}

#[test]
fn knockouts_are_marked_where_stocks_fall() {
    let playback = Playback::new(recorded(forge_lineup(), 5).0);
    assert!(playback.knockouts().len() >= 3);
    for &(tick, player) in playback.knockouts() {
        assert_eq!(playback.seek(tick - 1).fighter(player).stocks(), playback.seek(tick).fighter(player).stocks() + 1);
    }
}

#[test]
fn a_replay_that_plays_differently_says_where_and_keeps_its_result() {
    let (faithful, _) = recorded(forge_lineup(), 5);
    let mut replay = faithful.clone();
    replay.inputs.iter_mut().for_each(|inputs| inputs[700..760].fill(Input::JUMP));
    let playback = Playback::new(replay);
    assert_eq!((playback.divergence(), playback.replay().outcome()), (Some(1200), faithful.outcome()));
}

#[test]
fn taking_over_leaves_the_replay_intact_and_is_not_recorded() {
    let (replay, checksums) = recorded(forge_lineup(), 5);
    let (playback, mut recorder) = (Playback::new(replay.clone()), Recorder::default());
    let mut fight = playback.seek(480);
    while fight.outcome().is_none() {
        fight.step([Input::LEFT, Input::NONE]);
        recorder.note([Input::LEFT, Input::NONE], &fight);
    }
    assert_ne!(fight.checksum(), replay.checksum());
    assert_eq!(playback.seek(600).checksum(), checksums[600]);
    assert_eq!(recorder.finish(&fight, replay.info), None);
}
