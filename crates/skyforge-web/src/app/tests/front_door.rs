use skyforge_core::{Item, Level, MatchRules};

use super::*;
use crate::library::rules::are_usual;
use crate::library::vault::Seat;
use crate::packs::ENGLISH;
use crate::screens::menu::DoorCommand::{self, Enter, Focus, ToForge, Try};
use crate::screens::menu::Outcome;

fn typed(text: &str) -> DoorCommand {
    DoorCommand::Type(text.into())
}

impl Session {
    fn knock(&mut self, commands: &[DoorCommand]) -> Screen {
        commands.iter().for_each(|command| self.app.apply(menu::Command::Door(command.clone())));
        self.frames(1)
    }

    /// The names in the match, which must be a duel of Player 1 against the CPU.
    fn lone_duel(&self) -> Vec<&str> {
        let seating = self.app.seating();
        assert_eq!((seating.mode, seating.lone_player()), (Mode::Forge, Some(PlayerId::One)));
        self.runner().presentation.lineup.iter().map(|spec| spec.name()).collect()
    }

    fn offers_cpu(&self) -> bool {
        self.app.stack.fight().unwrap().offers_cpu
    }

    fn follow(&mut self, parameters: &[(&str, &str)]) {
        self.app.follow_address(|name| parameters.iter().find(|given| given.0 == name).map(|given| given.1.into()));
        self.app.apply(Effect::OpenMenu(Mode::Clash));
    }
}

#[test]
fn the_first_enter_shows_the_fighter_the_second_fights_and_a_third_does_nothing() {
    let mut session = Session::new();
    let picks = session.app.library.picks.clone();
    assert_eq!(session.knock(&[typed("zxqj fire ninja"), Enter]), Screen::Menu);
    assert_eq!(session.app.menu.front_door.prompt.outcome.in_words(), "Not understood: zxqj");
    assert!(session.app.menu.front_door.duel.is_some() && session.app.library.picks == picks);
    assert_eq!(session.knock(&[typed("zxqj fire ninja "), Enter]), Screen::Fight);
    assert!(matches!(session.lone_duel()[..], [name, "Rook"] if name.contains("Ninja")));
    session.frames(100);
    let tick = session.fight().tick();
    session.app.apply(Effect::PlayAlone);
    session.knock(&[Enter]);
    assert!(session.fight().tick() >= tick && session.app.offer().is_none());
    let kept = session.app.library.vault.in_hand(Seat::Fighter(PlayerId::One));
    assert!(matches!(kept, Some(Item::Fighter(design)) if design.name().contains("Ninja")));
    assert_eq!(session.app.menu.prompts.of(PlayerId::One).text, "zxqj fire ninja ");
    assert_eq!(session.app.menu.front_door.prompt.text, "");
}

#[test]
fn both_enters_may_come_before_the_words_and_before_another_languages() {
    let mut session = Session::without_words();
    session.knock(&[Focus]);
    assert!(session.app.packs.requests.is_fetching(ENGLISH));
    assert_eq!(session.knock(&[typed("дракон"), Enter, Enter, Enter]), Screen::Menu);
    session.serve_packs(true);
    assert_eq!((session.frames(1), session.lone_duel().len()), (Screen::Fight, 2));
}

#[test]
fn back_more_typing_or_another_screen_calls_off_a_fight_that_waits() {
    let changes_of_mind: [fn(&mut App); 3] = [
        App::go_back,
        |app| app.apply(menu::Command::Door(typed("dragonfly"))),
        |app| app.apply(Effect::Open(Route::Settings)),
    ];
    for change_of_mind in changes_of_mind {
        let mut session = Session::without_words();
        session.knock(&[typed("dragon"), Enter, Enter]);
        change_of_mind(&mut session.app);
        session.serve_packs(true);
        assert!(session.app.stack.fight().is_none() && session.app.menu.front_door.prompt.text.starts_with("dragon"));
    }
}

#[test]
fn after_the_words_fail_enter_tries_again_and_play_alone_does_without() {
    let mut session = Session::without_words();
    for _ in 0..2 {
        session.knock(&[typed("dragon"), Enter, Enter]);
        assert_eq!(session.serve_packs(false), [ENGLISH]);
        assert!(session.frames(1) == Screen::Menu && session.app.menu.front_door.prompt.outcome == Outcome::WordsLost);
    }
    session.app.apply(Effect::PlayAlone);
    assert_eq!(session.lone_duel(), ["Vanta", "Rook"]);
}

#[test]
fn words_that_give_no_fighter_start_nothing_and_say_why() {
    let mut session = Session::new();
    assert_eq!(session.knock(&[typed("  "), Enter, Enter]), Screen::Menu);
    assert!(session.app.notice.is_some() && !session.app.menu.front_door.is_showing);
    session.knock(&[typed(&"x".repeat(201)), Enter, Enter]);
    [Effect::PlayAlone, FIGHT].into_iter().for_each(|effect| session.app.apply(effect));
    assert!(session.frames(1) == Screen::Menu && session.app.menu.front_door.prompt.outcome.in_words().contains("200"));
}

#[test]
fn start_fight_is_clashs_unless_a_typed_fighter_is_on_show() {
    let mut session = Session::new();
    session.knock(&[Try("angry pizza")]);
    assert_eq!(session.app.history_depth(), 1);
    session.app.go_back();
    session.app.apply(FIGHT);
    assert_eq!(session.app.seating().mode, Mode::Clash);
    session.app.apply(Effect::Close);
    session.knock(&[Enter]);
    session.app.apply(FIGHT);
    assert_eq!(session.lone_duel(), ["Angry Pizza", "Rook"]);
}

#[test]
fn stored_picks_give_way_to_a_plain_duel_that_keeps_a_made_foe_and_a_lone_players_level() {
    let mut session = Session::new();
    session.follow(&[("cpu1", "5"), ("p2", "stone golem"), ("cpu4", "5"), ("teams", "1122"), ("stocks", "9")]);
    session.app.apply(menu::Command::Pick(Character::Nyx));
    session.app.apply(Effect::PlayAlone);
    assert_eq!(session.lone_duel(), ["Nyx", "Stone Golem"]);
    let forge = &session.app.library.picks.forge;
    assert!(are_usual(forge) && forge.controllers[1] == Controller::EASIEST_CPU);
    session.app.apply(Effect::Close);
    session.follow(&[("cpu2", "4"), ("time", "0")]);
    session.app.apply(Effect::PlayAlone);
    let forge = &session.app.library.picks.forge;
    assert_eq!((forge.controllers[1].level(), forge.rules), (Level::new(4), MatchRules::USUAL));
}

#[test]
fn a_groups_match_outlasts_a_lone_duel_with_its_rematches_and_a_reload() {
    let (mut session, store) = (Session::new(), Slot::default());
    session.follow(&[("p1", "grandma"), ("cpu3", "5"), ("cpu4", "2"), ("teams", "1122"), ("stocks", "9")]);
    let group = session.app.library.picks.forge.clone();
    session.knock(&[typed("yeti"), Enter, Enter]);
    for effect in [Effect::SkipLesson, Effect::Restart, Effect::NextStage] {
        session.app.apply(effect);
        session.frames(100);
        assert_eq!(session.lone_duel(), ["Yeti", "Rook"]);
    }
    let mut next_visit = Session::new();
    session.app.library.save_settings(&store);
    next_visit.app.library.load_settings(&store);
    assert_eq!(next_visit.app.library.picks.forge, group);
    session.app.apply(Effect::Close);
    assert!(session.app.is_at_front_door() && session.app.library.picks.forge == group);
    session.app.apply(Effect::BringBack);
    assert_eq!(session.lone_duel(), ["Yeti", "Rook"]);
    session.app.apply(Effect::OpenMenu(Mode::Forge));
    assert_eq!(session.app.library.picks.forge, group);
}

#[test]
fn a_lone_player_keeps_their_rules_and_the_level_that_the_duel_reached() {
    let mut session = Session::new();
    session.follow(&[("cpu2", "2"), ("stocks", "5")]);
    session.app.apply(Effect::PlayAlone);
    session.app.library.picks.forge.controllers[1] = Controller::Cpu(Level::new(3).unwrap());
    session.app.apply(Effect::Close);
    let forge = &session.app.library.picks.forge;
    assert_eq!((forge.rules.stocks, forge.controllers[1].level()), (5, Level::new(3)));
}

#[test]
fn a_seed_that_is_no_number_is_named_in_a_notice() {
    for (seed, is_refused) in [("7", false), ("", false), ("seven", true), ("18446744073709551616", true)] {
        let mut app = Session::new().app;
        app.follow_address(|name| (name == "seed").then(|| seed.into()));
        assert_eq!(app.notice.is_some_and(|notice| notice.text.starts_with("seed takes")), is_refused, "{seed}");
        assert_eq!(app.menu.mode, Mode::Clash);
    }
}

#[test]
fn the_words_go_along_to_the_forge_and_a_pasted_link_opens() {
    let mut session = Session::new();
    session.knock(&[typed("fire ninja"), ToForge]);
    session.app.apply(menu::Command::LeaveField);
    let design = session.app.library.picks.forge.designs[0].clone();
    assert_eq!((session.app.menu.mode, design.name()), (Mode::Forge, "Fire Ninja"));
    let mut friend = Session::new();
    friend.knock(&[typed(&Item::Fighter((*design).clone()).code()), Enter]);
    assert_eq!((friend.app.menu.mode, &friend.app.library.picks.forge.designs[0]), (Mode::Forge, &design));
}

#[test]
fn words_that_are_not_yet_forged_outlast_a_reload() {
    let (mut app, store) = (Session::new().app, Slot::default());
    app.apply(menu::Command::Door(typed("angry piz")));
    app.apply(menu::Command::Type(PlayerId::One, "fire ninja".into()));
    app.apply(menu::Command::LeaveField);
    app.apply(menu::Command::Type(PlayerId::Two, "stone golem".into()));
    app.menu.save_unforged(&store);
    assert_eq!(store.text.borrow().as_deref(), Some(include_str!("../../../fixtures/typing-v1.txt")));
    let mut menu = Session::new().app.menu;
    menu.load_unforged(&store);
    assert_eq!([&menu.front_door.prompt.text, &menu.prompts.of(PlayerId::Two).text], ["angry piz", "stone golem"]);
}

#[test]
fn the_cpu_is_offered_after_player_one_has_played_alone_and_leaves_no_match_behind() {
    let mut session = Session::new();
    session.app.apply(FIGHT);
    session.tap();
    session.frames(200);
    assert!(!session.offers_cpu());
    session.frames(120);
    session.app.apply(Effect::Pause);
    assert!(session.frames(1) == Screen::Paused && session.offers_cpu());
    session.app.apply(Effect::PlayAlone);
    session.frames(900);
    assert_eq!((session.lone_duel(), session.offers_cpu()), (vec!["Vanta", "Rook"], false));
}

#[test]
fn the_offer_goes_for_good_once_player_two_moves() {
    let mut session = Session::new();
    session.app.apply(FIGHT);
    session.frames(700);
    assert!(session.offers_cpu());
    session.app.hold(Device::Keyboard, [Input::NONE, Input::JUMP]);
    session.app.hold(Device::Keyboard, [Input::NONE; 2]);
    session.frames(1);
    assert!(!session.offers_cpu());
    session.app.apply(Effect::Rematch);
    session.frames(700);
    assert!(!session.offers_cpu());
}
