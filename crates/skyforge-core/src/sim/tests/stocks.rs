use super::scene::*;
use crate::{Ending, Outcome, TimeOutRule};

fn time_out(rule: TimeOutRule, one: (u8, f32), two: (u8, f32)) -> (Option<PlayerId>, Ending) {
    let mut setup = Setup::clash([Vanta, Rook], 0);
    setup.rules.time_out = rule;
    let mut scene = Scene::from_setup(setup);
    (scene.edit(One).stocks, scene.edit(One).health) = one;
    (scene.edit(Two).stocks, scene.edit(Two).health) = two;
    let leader = scene.fight.leader();
    assert_eq!(scene.until(NONE, NONE, |scene| scene.fight.phase() == Phase::Over), 90 * 60);
    assert_eq!(scene.fight.outcome().unwrap().winner, leader);
    scene.fight.outcome().map(|outcome| (outcome.winner, outcome.ending)).unwrap()
}

#[test]
fn zero_health_costs_a_stock_and_respawns_refilled_and_protected() {
    let mut scene = Scene::duel(Vanta, 50.0);
    (scene.edit(Two).health, scene.edit(Two).shield) = (10.0, 30.0);
    scene.tap(ATTACK).until(NONE, NONE, |scene| scene.two().stocks == 2);
    let back = scene.two();
    assert_eq!((back.health, back.shield, back.position.x, back.facing), (100.0, 100.0, 323.0, -1.0));
    assert_eq!(scene.fight.hitstop_ticks(), 6);
    let away = scene.thaw(NONE, NONE).until(NONE, NONE, |scene| scene.two().action == Action::Free);
    let protected = away + scene.until(NONE, NONE, |scene| !scene.two().is_invulnerable());
    assert_eq!((away, protected), (36, 132));
}

#[test]
fn a_fall_refills_health_too() {
    let mut scene = Scene::new(Vanta);
    scene.edit(One).health = 40.0;
    scene.until(LEFT, NONE, |scene| scene.one().stocks == 2);
    assert_eq!((scene.one().health, scene.one().position.x), (100.0, -323.0));
}

#[test]
fn thirty_attacks_win_the_match() {
    let mut scene = Scene::duel(Vanta, 50.0);
    for attack in 1..=30 {
        assert_eq!(scene.fight.outcome(), None);
        scene.place(Two, 50.0, GROUND).tap(ATTACK).wait(if attack % 10 == 0 { 160 } else { 40 });
    }
    assert_eq!(scene.fight.outcome(), Some(Outcome { winner: Some(One), ending: Ending::Knockout }));
    assert_eq!((scene.two().stocks, scene.two().health, scene.two().action), (0, 0.0, Action::Defeated));
}

#[test]
fn both_last_stocks_lost_together_is_a_draw() {
    let mut scene = Scene::new(Vanta);
    (scene.edit(One).stocks, scene.edit(Two).stocks) = (1, 1);
    scene.until(LEFT, RIGHT, |scene| scene.fight.phase() == Phase::Over);
    assert_eq!(scene.fight.outcome(), Some(Outcome { winner: None, ending: Ending::Knockout }));
}

#[test]
fn at_time_out_more_remaining_health_wins_or_else_player_two() {
    let rule = Setup::clash([Vanta, Rook], 0).time_out();
    assert_eq!(time_out(rule, (3, 90.0), (1, 100.0)), (Some(One), Ending::TimeMoreStocks));
    assert_eq!(time_out(rule, (1, 100.0), (2, 2.0)), (Some(Two), Ending::TimeMoreStocks));
    assert_eq!(time_out(rule, (2, 60.0), (2, 50.0)), (Some(One), Ending::TimeMoreHealth));
    assert_eq!(time_out(rule, (2, 50.0), (2, 50.0)), (Some(Two), Ending::TimeLevel));
}

#[test]
fn walking_into_the_pit_never_takes_the_lead() {
    let mut scene = Scene::new(Vanta);
    (scene.edit(One).health, scene.edit(Two).health) = (10.0, 40.0);
    assert_eq!((scene.one().remaining_health(), scene.fight.leader()), (210.0, Some(Two)));
    scene.until(LEFT, NONE, |scene| scene.one().stocks == 2);
    assert_eq!((scene.one().remaining_health(), scene.fight.leader()), (200.0, Some(Two)));
}

#[test]
fn a_replay_may_count_only_the_health_on_the_bar() {
    let rule = TimeOutRule::Health;
    assert_eq!(time_out(rule, (1, 60.0), (3, 50.0)), (Some(One), Ending::TimeMoreHealth));
    assert_eq!(time_out(rule, (3, 50.0), (1, 60.0)), (Some(Two), Ending::TimeMoreHealth));
    assert_eq!(time_out(rule, (3, 50.0), (1, 50.0)), (Some(Two), Ending::TimeLevel));
}

#[test]
fn the_forges_rule_counts_stocks_then_health_or_else_draws() {
    let rule = TimeOutRule::StocksFirst;
    assert_eq!(time_out(rule, (1, 60.0), (3, 50.0)), (Some(Two), Ending::TimeMoreStocks));
    assert_eq!(time_out(rule, (2, 60.0), (2, 50.0)), (Some(One), Ending::TimeMoreHealth));
    assert_eq!(time_out(rule, (2, 50.0), (2, 50.0)), (None, Ending::TimeLevel));
}

#[test]
fn the_timer_counts_each_second_down_from_ninety() {
    let mut scene = Scene::new(Vanta);
    assert_eq!((scene.wait(59).fight.seconds_left(), scene.wait(1).fight.seconds_left()), (90, 89));
    assert_eq!(scene.events, [Event::SecondPassed { seconds_left: 89 }]);
}

#[test]
fn after_the_end_the_winner_lands_and_nothing_else_changes() {
    let mut scene = Scene::duel(Vanta, 50.0);
    (scene.edit(Two).stocks, scene.edit(Two).health) = (1, 5.0);
    scene.until(DAMAGING_JUMP, NONE, |scene| scene.fight.phase() == Phase::Over);
    let decided = |scene: &Scene| (scene.fight.tick(), scene.fight.checksum(), scene.fight.outcome());
    let before = decided(&scene);
    assert_eq!(decided(scene.hold(200, LEFT | JUMP)), before);
    assert_eq!(scene.one().position.to_array(), [0.0, GROUND]);
}
