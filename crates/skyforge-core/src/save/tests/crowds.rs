//! Replays and scores of more than two players, with teams and handicaps, and the limits of a recording.

use std::sync::LazyLock;

use proptest::collection::vec;

use super::*;
use crate::{Handicap, Input, Lineup, MatchInfo, MatchRules, PerPlayer, Playback, Recorder, Team, Theme};

const SHORT: MatchRules = MatchRules { stocks: 1, seconds: Some(40), ..MatchRules::USUAL };
const UNTIMED: MatchRules = MatchRules { stocks: 9, seconds: None, ..MatchRules::USUAL };

static TWO_ON_TWO: LazyLock<Replay> = LazyLock::new(|| by_cpus(4, &in_teams([1, 1, 2, 2]), 1).1);

fn in_teams(numbers: [u8; 4]) -> MatchRules {
    MatchRules { teams: Some(numbers.map(|number| Team::new(number).unwrap())), ..SHORT }
}

fn begin(players: usize, rules: &MatchRules, seed: u64) -> (Match, MatchInfo) {
    let designs: PerPlayer<Design> = Character::ALL[..players].iter().map(|&one| Design::of(one)).collect();
    let fight = Match::new(Setup::forge(designs.each_ref(), BuiltInLayout::Anvil, seed).with_rules(rules));
    let cpus = fight.per_player(|player| Level::new(player.number()));
    (fight, MatchInfo::new(Lineup::Forge(Box::new(designs)), cpus, "Anvil", Theme::Ruins))
}

fn record(fight: &mut Match, info: &MatchInfo, mut inputs: impl FnMut(&Match) -> PerPlayer<Input>) -> Option<Replay> {
    let mut recorder = Recorder::default();
    while fight.outcome().is_none() {
        let inputs = inputs(fight);
        fight.step(&inputs);
        recorder.note(inputs, fight);
    }
    recorder.finish(fight, info.clone())
}

fn by_cpus(players: usize, rules: &MatchRules, seed: u64) -> (Match, Replay) {
    let (mut fight, info) = begin(players, rules, seed);
    let mut cpus = fight.per_player(|player| Cpu::new(&fight, player, Level::TOP, seed));
    let replay = record(&mut fight, &info, |fight| cpus.each_mut().map(|cpu| cpu.input(fight)));
    (fight, replay.unwrap())
}

fn reread(item: Item) -> Result<Item, Refusal> {
    Item::from_code(&item.code())
}

fn assert_survives(item: Item, label: &str) {
    assert!(item.code().starts_with(label));
    assert_eq!(reread(item.clone()), Ok(item));
}

#[test]
fn every_shape_of_match_survives_its_codes_and_plays_as_it_did() {
    let friendly_fire = MatchRules { friendly_fire: true, ..in_teams([4, 2, 2, 4]) };
    let shapes = [(3, SHORT), (4, SHORT), (3, in_teams([2, 1, 2, 1])), (4, in_teams([1, 1, 1, 2])), (4, friendly_fire)];
    for (seed, (players, rules)) in (0..).zip(shapes.repeat(3)) {
        let (fight, replay) = by_cpus(players, &MatchRules { seconds: Some(1 + 9 * seed), ..rules }, seed.into());
        let score = Score::of(&replay, 7).unwrap();
        assert_eq!(
            (&score.placings, Score::of_match(&fight, replay.info(), 7)),
            (&fight.placings(), Some(score.clone()))
        );
        assert_survives(Item::Score(score), "score2-");
        assert_survives(Item::Replay(Box::new(replay.clone())), "replay4-");
        assert_eq!(Playback::new(replay).divergence(), None);
    }
}

#[test]
fn a_handicap_is_kept_and_is_not_ranked() {
    let mut rules = SHORT;
    rules.handicaps[PlayerId::Two] = Handicap::ALL[3];
    let (fight, replay) = by_cpus(2, &rules, 1);
    assert_eq!((Score::of(&replay, 0), Score::of_match(&fight, replay.info(), 0)), (None, None));
    assert_survives(Item::Replay(Box::new(replay)), "replay4-");
}

#[test]
fn sides_and_results_that_no_match_has_are_refused() {
    let changes: [(fn(&mut Replay), _); 6] = [
        (|replay| replay.setup.teams = [Team::ALL[1]; 4], "teams"),
        (|replay| replay.setup.teams = [3, 2, 1, 0].map(|seat| Team::ALL[seat]), "teams"),
        (|replay| replay.placings = [1, 2, 3, 3].into(), "result"),
        (|replay| replay.placings = [1, 1, 5, 5].into(), "result"),
        (|replay| replay.placings = [2; 4].into(), "result"),
        (|replay| replay.info.lineup = Lineup::Clash([Character::Pip; 4].into()), "fighters"),
    ];
    for (change, part) in changes {
        let mut replay = TWO_ON_TWO.clone();
        change(&mut replay);
        assert_eq!(reread(Item::Replay(Box::new(replay))), Err(Refusal::OutOfBounds(part)));
    }
    let mut of_three = Score::of(&by_cpus(3, &SHORT, 1).1, 0).unwrap();
    of_three.winner = Some(PlayerId::Four);
    assert_eq!(reread(Item::Score(of_three)), Err(Refusal::OutOfBounds("result")));
}

#[test]
fn a_score_has_room_for_four_of_the_longest_names() {
    let mut score = Score::of(&TWO_ON_TWO, u64::MAX).unwrap();
    score.entrants.iter_mut().for_each(|entrant| entrant.name = "🔥".repeat(crate::LONGEST_NAME));
    assert_survives(Item::Score(score), "score2-");
}

/// Until `ticks` have passed both hold what `idle` gives, and then Player 2 walks off the stage.
fn drawn_out(ticks: u32, idle: fn(u32) -> Input) -> (Option<Replay>, Option<Score>) {
    let (mut fight, info) = begin(2, &UNTIMED, 1);
    let replay = record(&mut fight, &info, |fight| {
        if fight.tick() < ticks { [idle(fight.tick()); 2] } else { [Input::NONE, Input::RIGHT] }.into()
    });
    (replay, Score::of_match(&fight, &info, 0))
}

#[test]
fn a_match_past_either_limit_has_a_score_and_no_replay() {
    let longest = drawn_out(Replay::MOST_TICKS - 3_000, |_| Input::NONE).0.unwrap();
    assert_survives(Item::Replay(Box::new(longest)), "replay4-");
    let flickering = |tick| if tick % 2 == 0 { Input::LEFT | Input::RIGHT | Input::DOWN } else { Input::NONE };
    for (replay, score) in [drawn_out(Replay::MOST_TICKS, |_| Input::NONE), drawn_out(35_000, flickering)] {
        assert!(replay.is_none());
        assert_survives(Item::Score(score.unwrap()), "score1-");
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_forged_code_of_four_is_refused_or_is_sound(changes in vec(any::<(prop::sample::Index, u8)>(), 1..3)) {
        let inputs = TWO_ON_TWO.inputs.each_ref().map(|inputs| inputs[..200].to_vec());
        let short = Replay { inputs, checks: Vec::new(), ..TWO_ON_TWO.clone() };
        for item in [Item::Score(Score::of(&short, 0).unwrap()), Item::Replay(Box::new(short))] {
            match Item::from_code(&forged(&item, &changes)) {
                Ok(Item::Replay(replay)) => drop(Playback::new(*replay)),
                Ok(score) => prop_assert_eq!(reread(score.clone()), Ok(score)),
                Err(refusal) => prop_assert!(matches!(refusal, Refusal::OutOfBounds(_))),
            }
        }
    }
}
