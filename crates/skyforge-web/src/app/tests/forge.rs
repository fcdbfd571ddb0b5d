use skyforge_core::{Archetype, BuiltInLayout, Level, WeaponClass};

use super::*;
use crate::library::Direction;
use crate::play::WayBack;
use crate::play::training::Tool;
use crate::screens::menu::Stepper;

impl Session {
    pub(super) fn in_forge(commands: &[Command]) -> Self {
        let mut session = Self::new();
        session.app.apply(Effect::OpenMenu(Mode::Forge));
        commands.iter().for_each(|command| session.app.apply(command.clone()));
        session.frames(60);
        session
    }
}

pub(super) fn opened_at(parameters: &[(&str, &str)]) -> App {
    let mut app = Session::new().app;
    app.follow_address(|name| parameters.iter().find(|given| given.0 == name).map(|given| given.1.into()));
    app
}

#[test]
fn the_steppers_wrap_round_and_leave_the_other_pick_alone() {
    let dials = [Stepper::Weapon, Stepper::Archetype, Stepper::Controller(PlayerId::One)];
    let app = Session::in_forge(&dials.map(|dial| menu::Command::Step(dial, Direction::Previous).into())).app;
    let [one, two, ..] = &app.library.picks.forge.designs;
    assert_eq!((Some(&one.weapon()), Some(&one.archetype())), (WeaponClass::ALL.last(), Archetype::ALL.last()));
    assert_eq!(
        (app.library.picks.forge.controllers[0], two.weapon()),
        (Controller::Cpu(Level::ALL[4]), WeaponClass::Hammer)
    );
    assert_eq!(app.menu.previews.lineup(), app.library.picks.lineup(app.menu.mode));
}

#[test]
fn the_address_hands_over_only_the_sides_it_names() {
    let app = opened_at(&[("cpu1", "5"), ("stage", "cHaSm")]);
    assert_eq!(
        (app.seating().mode, app.library.picks.forge.stage.name(), &app.notice),
        (Mode::Forge, BuiltInLayout::Chasm.name(), &None)
    );
    assert_eq!(app.library.picks.forge.controllers[..2], [Controller::Cpu(Level::ALL[4]), Controller::Person]);
    assert_eq!(opened_at(&[("seed", "1")]).menu.mode, Mode::Clash);
}

#[test]
fn keys_are_taught_only_while_a_person_plays() {
    assert!(Session::in_forge(&[FIGHT.into()]).app.context().hints.help().starts_with("P1 keys: Light · F |"));
    let hand_over = menu::Command::Step(Stepper::Controller(PlayerId::One), Direction::Next);
    assert_eq!(Session::in_forge(&[hand_over.into(), FIGHT.into()]).app.context().hints.help(), "");
}

#[test]
fn a_bad_value_in_the_address_is_named() {
    let notice = opened_at(&[("cpu2", "9")]).notice.unwrap();
    assert_eq!(notice.text, "cpu2 takes a level from 1 to 5, not “9”. ");
}

#[test]
fn the_address_sets_the_seats_and_the_rules() {
    let mut app = opened_at(&[("cpu4", "2"), ("teams", "1122"), ("stocks", "1"), ("time", "0")]);
    let forge = &mut app.library.picks.forge;
    assert_eq!((forge.seats, forge.rules.stocks, forge.rules.seconds, &app.notice), (4, 1, None, &None));
    assert_eq!(crate::library::rules::teams_in_words(forge.teams()), "P1 + P2 v P3 + P4");
    forge.rules.handicaps[0] = skyforge_core::Handicap::ALL[2];
    app.follow_address(|name| (name == "cpu1").then(|| "3".into()));
    let forge = &app.library.picks.forge;
    assert_eq!((forge.seats, forge.rules.teams, forge.rules.handicaps), (2, None, Default::default()));
    assert_eq!(opened_at(&[("teams", "121")]).library.picks.forge.seats, 3);
}

#[test]
fn a_bad_rule_in_the_address_is_named_and_changes_nothing() {
    let teams = ["", "1", "11", "1122", "15", "é", "12121"].map(|value| ("teams", value));
    for bad in teams.into_iter().chain([("stocks", "0"), ("stocks", "10"), ("time", "601"), ("time", "-1")]) {
        let app = opened_at(&[("cpu2", "1"), bad]);
        assert!(app.notice.unwrap().text.starts_with(&format!("{} takes", bad.0)), "{bad:?}");
        assert_eq!(app.library.picks, Default::default());
    }
}

#[test]
fn training_is_a_duel_under_the_usual_rules_with_the_persons_fighter() {
    let mut app = opened_at(&[("cpu1", "1"), ("cpu2", "1"), ("cpu4", "1"), ("stocks", "1")]);
    app.apply(TRAIN);
    let runner = &app.stack.active_match().unwrap().runner;
    assert_eq!((runner.presentation.lineup.len(), runner.fight.setup().stocks()), (2, 3));
    assert_eq!(runner.presentation.lineup[PlayerId::One].name(), app.library.picks.forge.designs[2].name());
}

#[test]
fn the_combo_counter_agrees_with_the_health_lost() {
    let mut session = Session::in_forge(&[TRAIN.into()]);
    let health = |session: &Session| session.fight().fighter(PlayerId::Two).health();
    for attack in [Input::LIGHT, Input::LIGHT, Input::HEAVY] {
        let before = health(&session);
        for _ in 0..300 {
            let [one, two] = PlayerId::PAIR.map(|player| session.fight().fighter(player).position().x);
            session
                .app
                .hold(Device::Keyboard, [if two - one > 60.0 { Input::RIGHT } else { Input::NONE }, Input::NONE]);
            session.frames(1);
        }
        for held in [attack, Input::NONE] {
            session.app.hold(Device::Keyboard, [held, Input::NONE]);
            session.frames(if held == attack { 1 } else { 60 });
        }
        assert!(health(&session) < before);
        assert!(
            (session.app.stack.active_match().unwrap().controllers.training.unwrap().combo().damage
                - (before - health(&session)))
            .abs()
                < 0.001
        );
    }
}

#[test]
fn a_frozen_match_plays_one_tick_a_step() {
    let mut session = Session::in_forge(&[TRAIN.into(), fight::Command::Use(Tool::Freeze).into()]);
    for steps in 1..100 {
        session.app.apply(fight::Command::Use(Tool::Step));
        session.frames(3);
        assert_eq!(session.fight().tick(), steps);
    }
}

#[test]
fn a_falling_player_is_told_to_jump_then_to_use_heavy_and_then_nothing() {
    let mut session = Session::in_forge(&[TRAIN.into()]);
    for (held, advice) in [(Input::NONE, WayBack::Jump), (Input::JUMP, WayBack::Rise)] {
        session.app.hold(Device::Keyboard, [Input::LEFT | held, Input::NONE]);
        let mut frames =
            (0..200).map(|_| (session.frames(1), session.app.stack.active_match().unwrap().way_back(PlayerId::One)).1);
        assert_eq!(frames.find_map(|advice| advice), Some(advice));
        // Just past the edge, Jump would still be a jump from the ground.
        session.frames(8);
    }
    session.app.hold(Device::Keyboard, [Input::HEAVY, Input::NONE]);
    assert!(
        (0..90).all(|_| (session.frames(1), session.app.stack.active_match().unwrap().way_back(PlayerId::One))
            .1
            .is_none())
    );
}
