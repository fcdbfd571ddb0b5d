use skyforge_core::{Handicap, Item, MatchRules};

use super::*;
use crate::input::controls::Steer;
use crate::library::Direction::{Next, Previous};
use crate::library::rules::{Limit, are_usual, summary, teams_in_words};
use crate::screens::menu::Command::{AddCpu, AddPerson, ChooseFor, LeaveField, Rule, ToggleDrawer, Type};
use crate::screens::menu::{Drawer, Outcome, RuleChange};
use crate::screens::workshop;

fn in_forge(commands: &[menu::Command]) -> App {
    Session::in_forge(&commands.iter().cloned().map(Command::from).collect::<Vec<_>>()).app
}

fn name_of(app: &App, player: PlayerId) -> &str {
    app.library.picks.forge.designs[player].name()
}

fn teams(app: &App) -> String {
    teams_in_words(app.library.picks.forge.teams())
}

fn waiting_for_words() -> Session {
    let mut session = Session::without_words();
    session.app.apply(Effect::OpenMenu(Mode::Forge));
    session.app.apply(Type(PlayerId::Two, "fire ninja".into()));
    session.app.apply(FIGHT);
    assert_eq!(session.frames(5), Screen::Menu);
    session
}

#[test]
fn typed_words_become_the_seats_fighter_and_stay_until_it_changes() {
    let mut app = in_forge(&[AddCpu, Type(PlayerId::Three, "zxqj fire ninja".into()), LeaveField]);
    assert!(name_of(&app, PlayerId::Three).contains("Ninja"));
    assert_eq!(app.menu.prompts.of(PlayerId::Three).outcome.in_words(), "Not understood: zxqj");
    let kept = app.library.vault.in_hand(crate::library::vault::Seat::Fighter(PlayerId::Three));
    assert!(matches!(kept, Some(Item::Fighter(design)) if design.name().contains("Ninja")));
    app.apply(menu::Command::Randomize);
    assert_eq!(app.menu.prompts.of(PlayerId::Three).text, "");
}

#[test]
fn a_fight_has_what_was_being_typed_but_a_friends_pick_leaves_it_alone() {
    let mut app = in_forge(&[AddPerson, Type(PlayerId::One, "fire nin".into())]);
    app.apply_from(Some(PlayerId::Three), menu::Command::Pick(Character::Pip).into());
    assert!(app.menu.prompts.of(PlayerId::One).outcome == Outcome::Typing);
    app.apply(Type(PlayerId::One, "fire ninja".into()));
    app.apply(FIGHT);
    let lineup = &app.stack.active_match().unwrap().runner.presentation.lineup;
    assert_eq!([PlayerId::One, PlayerId::Three].map(|player| lineup[player].name()), ["Fire Ninja", "Pip"]);
}

#[test]
fn a_fight_waits_for_a_cards_words() {
    let mut session = waiting_for_words();
    session.serve_packs(true);
    assert_eq!((session.frames(1), name_of(&session.app, PlayerId::Two)), (Screen::Fight, "Fire Ninja"));
}

#[test]
fn words_that_cannot_be_fetched_are_kept_and_do_not_stop_the_next_fight() {
    let mut session = waiting_for_words();
    session.serve_packs(false);
    assert_eq!((session.frames(1), &*session.app.menu.prompts.of(PlayerId::Two).text), (Screen::Menu, "fire ninja"));
    session.app.apply(FIGHT);
    assert_eq!(session.frames(1), Screen::Fight);
}

#[test]
fn refused_words_stay_and_go_with_the_player_to_the_workshop() {
    let long = "x".repeat(201);
    let mut app = in_forge(&[Type(PlayerId::One, long.clone()), LeaveField]);
    assert!(app.menu.prompts.of(PlayerId::One).outcome.in_words().contains("200"));
    app.apply(Effect::Open(Route::Workshop(Some(PlayerId::One))));
    assert_eq!((&app.workshop.prompt().text, name_of(&app, PlayerId::One)), (&long, "Vanta"));
}

#[test]
fn a_removed_seat_takes_its_words_and_help_and_the_later_ones_keep_theirs() {
    let help = Rule(RuleChange::Handicap(PlayerId::Four, Next));
    let mut app =
        in_forge(&[AddCpu, AddCpu, help, Type(PlayerId::Four, "fire ninja".into()), ChooseFor(PlayerId::Four)]);
    app.apply(Effect::RemoveSeat(PlayerId::Two));
    assert_eq!((app.menu.choosing, &*app.menu.prompts.of(PlayerId::Three).text), (PlayerId::Three, "fire ninja"));
    assert_eq!(app.library.picks.forge.rules.handicaps.map(Handicap::steps), [0, 0, 1, 0]);
    assert_eq!(app.menu.previews.lineup(), app.library.picks.lineup(Mode::Forge));
}

#[test]
fn adding_a_seat_does_not_restart_the_others() {
    let mut app = in_forge(&[]);
    let tick = app.menu.previews.runners[PlayerId::One].fight.tick();
    app.apply(AddCpu);
    assert_eq!((app.menu.previews.runners.len(), app.menu.previews.runners[PlayerId::One].fight.tick()), (3, tick));
}

#[test]
fn the_fourth_seat_has_the_workshop_customise_and_the_move_list() {
    let mut session =
        Session::in_forge(&[AddCpu.into(), AddCpu.into(), Effect::Open(Route::Workshop(Some(PlayerId::Four))).into()]);
    session.app.apply(workshop::Command::Take(workshop::Purpose::Customise));
    assert_eq!(session.frames(400), Screen::Customise);
    session.app.apply(Effect::Close);
    session.app.apply(workshop::Command::Take(workshop::Purpose::Pick));
    session.app.apply(Effect::Open(Route::Moves));
    assert!(name_of(&session.app, PlayerId::Four).contains("Toilet"));
    assert!(matches!(session.app.stack.top(), Some(Layer::Moves(list)) if list.player == PlayerId::Four));
}

#[test]
fn a_tab_only_opens_the_roster_and_back_closes_a_drawer_first() {
    let mut app = in_forge(&[ToggleDrawer(Drawer::Rules), ChooseFor(PlayerId::One), ChooseFor(PlayerId::One)]);
    assert_eq!((app.screen(), app.menu.drawer, app.history_depth()), (Screen::Menu, Some(Drawer::Roster), 2));
    app.go_back();
    assert_eq!((app.menu.drawer, app.shortcut(Steer::Back)), (None, Some(Effect::OpenMenu(Mode::Clash).into())));
}

#[test]
fn the_teams_go_round_every_way_to_make_two_sides() {
    let mut app = in_forge(&[Rule(RuleChange::Teams(Next)), AddCpu]);
    for expected in ["P1 + P2 v P3", "P1 + P3 v P2", "P1 v P2 + P3", "Free-for-all"] {
        app.apply(Rule(RuleChange::Teams(Next)));
        assert_eq!(teams(&app), expected);
    }
}

#[test]
fn teams_stay_sensible_as_seats_come_and_go() {
    let mut app = in_forge(&[Rule(RuleChange::FriendsAgainstCpu)]);
    assert_eq!(teams(&app), "P1 + P3 v P2");
    app.apply(AddPerson);
    assert_eq!(teams(&app), "P1 + P3 + P4 v P2");
    app.apply(Effect::RemoveSeat(PlayerId::Two));
    assert_eq!(app.library.picks.forge.rules.teams, None);
    [Rule(RuleChange::Teams(Next)), AddCpu].into_iter().for_each(|command| app.apply(command));
    assert_eq!(teams(&app), "P1 + P2 v P3 + P4");
}

#[test]
fn changed_rules_are_summed_up_and_can_be_put_back() {
    let changes = [
        RuleChange::Limit(Limit::Stocks, Previous),
        RuleChange::Limit(Limit::Time, Next),
        RuleChange::FriendsAgainstCpu,
        RuleChange::Handicap(PlayerId::One, Previous),
    ];
    let mut app = in_forge(&changes.map(Rule));
    assert_eq!(summary(&app.library.picks.forge), "2 stocks · 4 min · 2v1 · Handicap");
    assert!(!are_usual(&app.library.picks.forge));
    app.apply(Rule(RuleChange::Usual));
    assert!(are_usual(&app.library.picks.forge));
}

#[test]
fn a_time_from_the_address_steps_to_its_neighbours_in_the_list() {
    let stepped = [Previous, Next].map(|direction| {
        let mut rules = MatchRules { seconds: Some(90), ..MatchRules::USUAL };
        Limit::Time.step(direction, &mut rules);
        rules.seconds
    });
    assert_eq!(stepped, [Some(60), Some(120)]);
}
