//! No match is lost to a press that was meant for something else.

use super::*;
use crate::app::dropped::OFFER_SECONDS;
use crate::app::viewer::Request;

impl Session {
    fn under_way(mode: Mode) -> Self {
        let mut session = Self::new();
        [Command::Enter(mode), Command::Fight].into_iter().for_each(|command| session.app.apply(command));
        session.frames(400);
        session
    }

    fn moment(&self) -> (u32, u64, String) {
        (self.fight().tick(), self.fight().checksum(), self.app.stage_name().into())
    }
}

#[test]
fn every_screen_over_a_fight_ignores_play_until_it_stops() {
    for opener in [Command::Pause, Command::OpenMoves, Command::OpenSettings] {
        let mut session = Session::under_way(Mode::Forge);
        session.app.apply(opener);
        for _ in 0..20 {
            assert!(session.app.is_stray_press());
            session.frames(30);
        }
        session.frames(10);
        assert!(!session.app.is_stray_press() && !session.app.is_stray_press());
    }
}

#[test]
fn a_screen_that_opens_over_a_menu_takes_presses_at_once() {
    let mut app = Session::new().app;
    app.apply(Command::OpenSettings);
    assert!(!app.is_stray_press());
}

#[test]
fn a_restart_does_not_skip_the_results() {
    let mut session = Session::just_ended();
    for _ in 0..40 {
        if !session.app.is_stray_shortcut() {
            session.app.apply(Command::Restart);
        }
        session.frames(10);
    }
    assert_eq!((session.app.screen, session.fight().phase()), (Screen::Results, Phase::Over));
}

#[test]
fn a_dropped_match_comes_back_as_it_was_and_is_recorded_whole() {
    let ways = [
        vec![Command::Restart],
        vec![Command::Pause, Command::Fight],
        vec![Command::Pause, Command::ChangeFighters, Command::Randomize, Command::NextStage],
        vec![Command::Pause, Command::ChangeFighters, Command::Enter(Mode::Clash)],
    ];
    for (mode, way) in [Mode::Clash, Mode::Forge].into_iter().flat_map(|mode| ways.iter().map(move |way| (mode, way))) {
        let mut session = Session::under_way(mode);
        let (moment, cast) = (session.moment(), session.app.cast());
        way.iter().for_each(|command| session.app.apply(command.clone()));
        session.frames(200);
        session.app.apply(Command::BringBack);
        assert_eq!((session.frames(1), session.moment(), session.app.cast()), (Screen::Fight, moment, cast));
        assert_eq!((session.app.mode, session.app.offer()), (mode, None));
        session.app.hold(Device::Keyboard, [Input::LEFT, Input::NONE]);
        while session.frames(1) == Screen::Fight {}
        let replay = session.app.bout.as_ref().unwrap().replay.clone().unwrap();
        assert_eq!(skyforge_core::Playback::new(replay).divergence(), None);
    }
}

#[test]
fn a_second_restart_does_not_push_out_the_first_match() {
    let mut session = Session::under_way(Mode::Clash);
    let moment = session.moment();
    for frames in [5, 100, 5] {
        session.app.apply(Command::Restart);
        session.frames(frames);
    }
    session.app.apply(Command::BringBack);
    assert_eq!(session.moment(), moment);
}

#[test]
fn the_offer_ends_after_some_seconds_but_waits_through_a_pause() {
    let mut session = Session::under_way(Mode::Clash);
    [Command::Restart, Command::Pause].into_iter().for_each(|command| session.app.apply(command));
    session.frames(2_000);
    assert!(session.app.can_bring_back());
    session.app.apply(Command::Resume);
    session.frames(OFFER_SECONDS as u32 * 60 + 1);
    assert!(!session.app.can_bring_back());
}

#[test]
fn nothing_is_offered_for_a_match_that_had_not_begun_or_had_ended() {
    let (mut fresh, mut ended) = (Session::new(), Session::just_ended());
    fresh.app.apply(Command::Fight);
    for session in [&mut fresh, &mut ended] {
        session.app.apply(Command::Fight);
        assert!(!session.app.can_bring_back());
    }
}

#[test]
fn a_dropped_take_over_comes_back_while_its_replay_is_open() {
    let mut session = Session::just_ended();
    session.frames(200);
    session.app.apply(Request::Watch.into());
    session.frames(70);
    session.app.apply(Request::OfferTakeOver.into());
    for way_out in [Command::Restart, Request::Back.into()] {
        session.frames(200);
        let moment = session.moment();
        [way_out, Command::BringBack].into_iter().for_each(|command| session.app.apply(command));
        assert_eq!((session.frames(1), session.moment()), (Screen::Fight, moment));
    }
    (0..2).for_each(|_| session.app.apply(Request::Back.into()));
    assert_eq!((session.app.screen, session.app.can_bring_back()), (Screen::Results, false));
}

#[test]
fn back_has_an_entry_to_spend_everywhere_but_on_the_first_menu() {
    let mut session = Session::under_way(Mode::Forge);
    let mut screens = Vec::new();
    for _ in 0..2 {
        session.app.go_back();
        screens.push(session.app.screen);
    }
    assert_eq!(screens, [Screen::Paused, Screen::Fight]);
    let opening = [Command::ChangeFighters, Command::Editor(editor::Request::Open), Command::OpenSettings];
    opening.into_iter().for_each(|command| session.app.apply(command));
    for depth in [3, 2, 1] {
        assert_eq!(session.app.history_depth(), depth);
        session.app.go_back();
    }
    assert_eq!((session.app.screen, session.app.mode, session.app.history_depth()), (Screen::Menu, Mode::Clash, 0));
}
