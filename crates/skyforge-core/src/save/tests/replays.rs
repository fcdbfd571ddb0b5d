//! The codes of replays and scores.

use std::sync::LazyLock;

use proptest::collection::vec;
use proptest::sample::select;

use super::*;
use crate::content::Rules;
use crate::replay::tests::{forge_lineup, recorded};
use crate::skin::PictureName;
use crate::{Archetype, Draft, EffectKind, Input, Lineup, Plan, Playback, TimeOutRule, Tuning, WeaponClass};

static SAMPLES: LazyLock<[Replay; 3]> = LazyLock::new(|| {
    let bodies = [(Plan::Vehicle, 133, false), (Plan::Flier, 77, true)]
        .map(|(plan, size, flies)| Draft { plan, size, flies, ..Design::of(Character::Taro).draft() }.repair());
    let clash = Lineup::Clash([Character::Mira, Character::Rook].into());
    [forge_lineup(), clash, Lineup::Forge(Box::new(bodies.into()))].map(|lineup| recorded(lineup, 5).0)
});

fn assert_survives(replay: Replay) {
    let item = Item::Replay(Box::new(replay));
    assert_eq!(Item::from_code(&item.code()), Ok(item));
}

fn with_setup(setup: Setup) -> Replay {
    Replay { setup, inputs: [Vec::new(), Vec::new()].into(), checks: Vec::new(), ..SAMPLES[0].clone() }
}

/// The Forge's rules without those that came with version 4.
fn setup_of_version_2() -> Setup {
    let mut setup = SAMPLES[0].setup.clone();
    (setup.rules.launches, setup.rules.ledges, setup.rules.handicap_step) = Default::default();
    setup
}

#[test]
fn each_rule_of_version_4_alone_takes_it() {
    let changes: [fn(&mut Rules); 8] = [
        |rules| rules.untimed = true,
        |rules| rules.time_limit_seconds = 600,
        |rules| rules.friendly_fire = true,
        |rules| rules.local_hitstop = true,
        |rules| rules.return_clearance = 160.0,
        |rules| rules.launches = SAMPLES[0].setup.rules.launches,
        |rules| rules.ledges = SAMPLES[0].setup.rules.ledges,
        |rules| rules.handicap_step = SAMPLES[0].setup.rules.handicap_step,
    ];
    for change in changes {
        let mut replay = with_setup(setup_of_version_2());
        change(&mut replay.setup.rules);
        assert!(Item::Replay(Box::new(replay.clone())).code().starts_with("replay4-"));
        assert_survives(replay);
    }
}

#[test]
fn a_whole_match_survives_its_code_and_fits_a_link() {
    for replay in SAMPLES.clone() {
        assert!(Item::Replay(Box::new(replay.clone())).code().len() < 7_900);
        assert_survives(replay);
    }
}

#[test]
fn each_later_rule_alone_takes_version_2_and_a_replay_with_none_keeps_version_1() {
    let changes: [fn(&mut Rules); 5] = [
        |_| {},
        |rules| rules.time_out = TimeOutRule::RemainingHealth,
        |rules| rules.late_aim_ticks = 3,
        |rules| rules.full_protection = true,
        |rules| rules.only_launches_cross_top = true,
    ];
    let labels = changes.map(|change| {
        let mut setup = setup_of_version_2();
        let rules = &mut setup.rules;
        (rules.late_aim_ticks, rules.full_protection, rules.only_launches_cross_top) = Default::default();
        change(rules);
        assert_survives(with_setup(setup.clone()));
        Item::Replay(Box::new(with_setup(setup))).code()[..8].to_owned()
    });
    assert_eq!(labels, ["replay1-", "replay2-", "replay2-", "replay2-", "replay2-"]);
}

#[test]
fn a_later_fighter_or_an_unusual_body_alone_takes_version_3() {
    let mut pictured = Draft::default();
    pictured.skin.body.pictures.held = PictureName::new("saxophone");
    let changes: [&dyn Fn(&mut Replay); 2] = [
        &|replay| {
            replay.info.lineup = Lineup::Forge(Box::new([Draft::default(), pictured.clone()].map(Draft::repair).into()))
        },
        &|replay| replay.setup.kits[PlayerId::Two].physique.weight = 1.1,
    ];
    for change in changes {
        let mut replay = with_setup(setup_of_version_2());
        change(&mut replay);
        assert!(Item::Replay(Box::new(replay.clone())).code().starts_with("replay3-"));
        assert_survives(replay);
    }
}

#[test]
fn every_kit_of_both_games_is_within_the_safety_bounds() {
    Character::ALL.iter().for_each(|&one| assert_survives(with_setup(Setup::clash([one; 2], u64::MAX))));
    let pairings = Archetype::ALL.iter().flat_map(|&one| WeaponClass::ALL.iter().map(move |&weapon| (one, weapon)));
    for (turn, (archetype, weapon)) in pairings.enumerate() {
        let effects = vec![EffectKind::ALL[turn % EffectKind::ALL.len()].at(150)];
        let designs = [0, 255].map(|extreme| {
            let tuning = Tuning {
                cooldown: extreme,
                charge: extreme,
                speed: extreme,
                size: extreme,
                count: extreme,
                effects: effects.clone(),
            };
            let (plan, flies) = (Plan::ALL[turn % Plan::ALL.len()], turn % 5 < 2);
            Draft { weapon, archetype, tuning, plan, size: extreme, flies, ..Draft::default() }.repair()
        });
        assert_survives(with_setup(Setup::forge(
            designs.each_ref(),
            BuiltInLayout::ALL[turn % BuiltInLayout::ALL.len()],
            0,
        )));
    }
}

#[test]
fn the_busiest_possible_match_has_a_code() {
    let inputs = [(); 2].map(|()| (0..45 + 180 * 60).map(|tick| Input::from_bits([0, 255][tick % 2])).collect()).into();
    assert_survives(Replay { inputs, checks: vec![0; 18], ..SAMPLES[0].clone() });
}

#[test]
fn a_charge_with_no_wind_up_can_be_played() {
    let mut setup = Setup::clash([Character::Mira; 2], 1);
    (setup.kits[PlayerId::One].special.windup_ticks, setup.kits[PlayerId::One].special.charge_ticks) = (0, 30);
    assert_survives(with_setup(setup.clone()));
    let mut fight = Match::new(setup);
    (0..200).for_each(|tick| fight.step([if tick > 60 { Input::SPECIAL } else { Input::NONE }, Input::NONE]));
    assert!(fight.fighter(PlayerId::One).charged_ticks() > 0);
}

#[test]
fn the_longest_drop_delay_can_be_played() {
    let mut setup = Setup::clash([Character::Mira; 2], 1);
    setup.rules.physics.drop_delay_ticks = 60;
    assert_survives(with_setup(setup.clone()));
    play_out(Match::new(setup), |_| {});
}

#[test]
fn a_score_survives_its_code_and_knows_a_fighter_under_any_name() {
    let score = Score::of(&SAMPLES[0], 1_798_000_000_000).unwrap();
    assert_eq!(Item::from_code(&Item::Score(score.clone()).code()), Ok(Item::Score(score.clone())));
    let mut renamed = SAMPLES[0].clone();
    renamed.info.lineup =
        Lineup::Forge(Box::new(["A", "B"].map(|name| Design::of(Character::Mira).with_name(name)).into()));
    let fighters = Score::of(&renamed, 0).unwrap().entrants.map(|entrant| entrant.fighter);
    assert!(fighters == [score.entrants[PlayerId::One].fighter; 2]);
    assert_ne!(score.entrants[PlayerId::One].fighter, score.entrants[PlayerId::Two].fighter);
    assert_eq!(Score::of(&SAMPLES[1], 0), None);
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn any_inputs_survive(bits in vec(any::<[u8; 2]>(), 0..500)) {
        let inputs = [0, 1].map(|player| bits.iter().map(|bits| Input::from_bits(bits[player])).collect()).into();
        assert_survives(Replay { inputs, checks: Vec::new(), ..SAMPLES[1].clone() });
    }

    #[test]
    fn a_forged_code_is_refused_or_can_be_watched_and_taken_over(
        sample in select(&[0, 1, 2][..]),
        changes in vec(any::<(prop::sample::Index, u8)>(), 1..4),
    ) {
        // Short, so that most changes fall on the rules and moves.
        let inputs = SAMPLES[sample].inputs.each_ref().map(|inputs| inputs[..300].to_vec());
        let short = Replay { inputs, checks: Vec::new(), ..SAMPLES[sample].clone() };
        match Item::from_code(&forged(&Item::Replay(Box::new(short)), &changes)) {
            Ok(Item::Replay(replay)) => play_out(Playback::new(*replay).seek(200), |_| {}),
            other => prop_assert!(matches!(other, Err(Refusal::OutOfBounds(_)))),
        }
    }
}
