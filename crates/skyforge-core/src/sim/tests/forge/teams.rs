//! Teams, time limits and placings.

use super::*;
use crate::Archetype::*;
use crate::{Ending, Outcome};

const APART: [f32; 4] = [-300.0, -100.0, 100.0, 300.0];

fn pairs(friendly_fire: bool) -> MatchRules {
    MatchRules { friendly_fire, ..in_teams([1, 1, 2, 2]) }
}

fn at_time_out(rules: MatchRules, stocks_and_health: [(u8, f32); 4]) -> (Outcome, Vec<u8>) {
    let mut scene = crowd([Sniper; 4], APART, &MatchRules { seconds: Some(1), ..rules });
    for player in PlayerId::ALL {
        let fighter = scene.edit(player);
        (fighter.stocks, fighter.health) = stocks_and_health[player];
    }
    (scene.wait(60).fight.outcome().unwrap(), scene.fight.placings().to_vec())
}

#[test]
fn nothing_of_a_teammates_touches_a_fighter_without_friendly_fire() {
    for &archetype in Archetype::ALL {
        let mut scene = crowd([archetype; 4], [0.0, 70.0, 440.0, 480.0], &pairs(false));
        scene.tap(SPECIAL).wait(150).tap(DOWN | HEAVY).wait(40);
        assert!(scene.dealt() == 0.0 && scene.two().combo_hits == 0, "{archetype:?}");
    }
}

#[test]
fn friendly_fire_hurts_but_aim_still_goes_for_foes() {
    let mut scene = crowd([Sniper; 4], [0.0, 60.0, 440.0, 480.0], &pairs(true));
    assert_eq!(scene.tap(LIGHT).wait(20).hurt(), [Two]);
    for archetype in [SeekingChain, Turret, RainCaller, BlinkAssassin] {
        let mut scene = crowd([archetype; 4], [-150.0, -260.0, 80.0, 480.0], &pairs(true));
        assert_eq!(scene.tap(SPECIAL).wait(150).hurt(), [Three], "{archetype:?}");
    }
}

#[test]
fn a_well_pulls_a_teammate_only_with_friendly_fire() {
    for friendly_fire in [false, true] {
        let mut scene = crowd([GravityWell; 4], [0.0, 60.0, 440.0, 480.0], &pairs(friendly_fire));
        assert_eq!(scene.tap(SPECIAL).wait(70).two().position.x != 60.0, friendly_fire);
    }
}

#[test]
fn a_teammates_kill_earns_nothing_and_leaves_the_credit_with_the_last_foe() {
    for foe in [None, Some(Three)] {
        let mut scene = crowd([Sniper; 4], [0.0, 60.0, 440.0, 480.0], &pairs(true));
        let victim = scene.edit(Two);
        (victim.health, victim.last_attacker) = (1.0, foe);
        assert_eq!(scene.tap(LIGHT).until_hit().knockout_of(Two), Some((foe, false)));
    }
}

#[test]
fn a_team_wins_with_any_member_left_and_all_of_it_is_placed_first() {
    let mut scene = crowd([Sniper; 4], APART, &in_teams([2, 1, 2, 1]));
    assert_eq!(scene.defeat(&[Two]).defeat(&[One]).fight.outcome(), None);
    assert_eq!(scene.defeat(&[Three]).fight.outcome(), Some(Outcome { winner: Some(Two), ending: Ending::Knockout }));
    assert_eq!(scene.fight.placings(), [2, 1, 2, 1]);
}

#[test]
fn places_follow_the_order_of_defeat_and_those_who_fall_together_share_one() {
    let placings = |order: &[&[PlayerId]]| {
        let mut scene = crowd([Sniper; 4], APART, &MatchRules::USUAL);
        order.iter().for_each(|players| _ = scene.defeat(players));
        (scene.fight.outcome().unwrap().winner, scene.wait(60).fight.placings().to_vec())
    };
    assert_eq!(placings(&[&[Two], &[Four], &[One]]), (Some(Three), vec![2, 4, 1, 3]));
    assert_eq!(placings(&[&[One, Four], &[Two]]), (Some(Three), vec![3, 2, 1, 3]));
    assert_eq!(placings(&[&[One], &[Two], &[Three, Four]]), (None, vec![4, 3, 1, 1]));
}

#[test]
fn a_time_out_places_everyone_by_stocks_and_then_health() {
    let (outcome, placings) = at_time_out(MatchRules::USUAL, [(1, 100.0), (2, 10.0), (2, 20.0), (1, 100.0)]);
    assert_eq!((outcome.winner, outcome.ending, placings), (Some(Three), Ending::TimeMoreHealth, vec![3, 2, 1, 3]));
}

#[test]
fn a_time_out_weighs_uneven_teams_by_the_member() {
    let (rules, full) = (in_teams([1, 1, 1, 2]), (3, 100.0));
    let result = |fighters| at_time_out(rules, fighters).0;
    assert_eq!(result([full; 4]), Outcome { winner: None, ending: Ending::TimeLevel });
    assert_eq!(
        result([full, (2, 100.0), full, (3, 1.0)]),
        Outcome { winner: Some(Four), ending: Ending::TimeMoreStocks }
    );
    assert_eq!(
        result([full, (3, 70.0), full, (3, 80.0)]),
        Outcome { winner: Some(One), ending: Ending::TimeMoreHealth }
    );
}

#[test]
fn an_untimed_match_has_no_countdown_and_ends_only_by_knockout() {
    let mut scene = crowd([Sniper; 4], APART, &MatchRules { seconds: None, stocks: 1, ..MatchRules::USUAL });
    assert_eq!(scene.wait(601 * 60).fight.outcome(), None);
    assert_eq!(scene.count(|event| matches!(event, Event::SecondPassed { .. })), 0);
    assert_eq!(scene.defeat(&[One, Two, Four]).fight.outcome().unwrap().winner, Some(Three));
}
