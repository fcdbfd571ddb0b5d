//! No match is lost to a press that was meant for something else.

use super::*;
use crate::app::dropped::OFFER_SECONDS;
use crate::screens::viewer::Command as Request;

impl Session {
    fn under_way(mode: Mode) -> Self {
        let mut session = Self::new();
        [Effect::OpenMenu(mode), FIGHT].into_iter().for_each(|command| session.app.apply(command));
        session.frames(400);
        session
    }

    fn moment(&self) -> (u32, u64, String) {
        (self.fight().tick(), self.fight().checksum(), self.app.stack.active_match().unwrap().caption())
    }
}

#[test]
fn every_screen_over_a_fight_ignores_play_until_it_stops() {
    for opener in [Effect::Pause, Effect::Open(Route::Moves), Effect::Open(Route::Settings)] {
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
    app.apply(Effect::Open(Route::Settings));
    assert!(!app.is_stray_press());
}

#[test]
fn a_restart_does_not_skip_the_results() {
    let mut session = Session::just_ended();
    for _ in 0..40 {
        if !session.app.is_stray_shortcut() {
            session.app.apply(Effect::Restart);
        }
        session.frames(10);
    }
    assert_eq!((session.app.screen(), session.fight().phase()), (Screen::Results, Phase::Over));
}

#[test]
fn a_dropped_match_comes_back_as_it_was_and_is_recorded_whole() {
    let ways: [Vec<Command>; 4] = [
        vec![Effect::Restart.into()],
        vec![Effect::Pause.into(), Effect::Rematch.into()],
        vec![Effect::Pause.into(), Effect::Close.into(), menu::Command::Randomize.into(), Effect::NextStage.into()],
        vec![Effect::Pause.into(), Effect::Close.into(), Effect::OpenMenu(Mode::Clash).into()],
    ];
    for (mode, way) in [Mode::Clash, Mode::Forge].into_iter().flat_map(|mode| ways.iter().map(move |way| (mode, way))) {
        let mut session = Session::under_way(mode);
        let (moment, lineup) = (session.moment(), session.app.library.picks.lineup(session.app.menu.mode));
        way.iter().for_each(|command| session.app.apply(command.clone()));
        session.frames(200);
        session.app.apply(Effect::BringBack);
        assert_eq!(
            (session.frames(1), session.moment(), session.app.library.picks.lineup(session.app.menu.mode)),
            (Screen::Fight, moment, lineup)
        );
        assert_eq!((session.app.seating().mode, session.app.offer()), (mode, None));
        session.app.hold(Device::Keyboard, [Input::LEFT, Input::NONE]);
        while session.frames(1) == Screen::Fight {}
        let replay = session.app.stack.active_match().unwrap().runner.replay.clone().unwrap();
        assert_eq!(skyforge_core::Playback::new(replay).divergence(), None);
    }
}

#[test]
fn a_second_restart_does_not_push_out_the_first_match() {
    let mut session = Session::under_way(Mode::Clash);
    let moment = session.moment();
    for frames in [5, 100, 5] {
        session.app.apply(Effect::Restart);
        session.frames(frames);
    }
    session.app.apply(Effect::BringBack);
    assert_eq!(session.moment(), moment);
}

#[test]
fn the_offer_ends_after_some_seconds_but_waits_through_a_pause() {
    let mut session = Session::under_way(Mode::Clash);
    [Effect::Restart, Effect::Pause].into_iter().for_each(|command| session.app.apply(command));
    session.frames(2_000);
    assert!(session.app.dropped.is_offered());
    session.app.apply(fight::Command::Resume);
    session.frames(OFFER_SECONDS as u32 * 60 + 1);
    assert!(!session.app.dropped.is_offered());
}

#[test]
fn nothing_is_offered_for_a_match_that_had_not_begun_or_had_ended() {
    let (mut fresh, mut ended) = (Session::new(), Session::just_ended());
    fresh.app.apply(FIGHT);
    for session in [&mut fresh, &mut ended] {
        session.app.apply(FIGHT);
        assert!(!session.app.dropped.is_offered());
    }
}

#[test]
fn a_dropped_take_over_comes_back_while_its_replay_is_open() {
    let mut session = Session::just_ended();
    session.frames(200);
    session.app.apply(fight::Command::WatchReplay);
    session.frames(70);
    session.app.apply(Request::OfferTakeOver);
    for way_out in [Effect::Restart, Effect::Close] {
        session.frames(200);
        let moment = session.moment();
        [way_out, Effect::BringBack].into_iter().for_each(|command| session.app.apply(command));
        assert_eq!((session.frames(1), session.moment()), (Screen::Fight, moment));
    }
    (0..2).for_each(|_| session.app.apply(Effect::Close));
    assert_eq!((session.app.screen(), session.app.dropped.is_offered()), (Screen::Results, false));
}

#[test]
fn back_has_an_entry_to_spend_everywhere_but_on_the_first_menu() {
    let mut session = Session::under_way(Mode::Forge);
    let mut screens = Vec::new();
    for _ in 0..2 {
        session.app.go_back();
        screens.push(session.app.screen());
    }
    assert_eq!(screens, [Screen::Paused, Screen::Fight]);
    let opening = [Effect::Close, EDIT, Effect::Open(Route::Settings)];
    opening.into_iter().for_each(|command| session.app.apply(command));
    for depth in [3, 2, 1] {
        assert_eq!(session.app.history_depth(), depth);
        session.app.go_back();
    }
    assert_eq!(
        (session.app.screen(), session.app.seating().mode, session.app.history_depth()),
        (Screen::Menu, Mode::Clash, 0)
    );
}

#[test]
fn a_notice_with_a_button_does_not_follow_into_a_fight() {
    let mut session = Session::new();
    session.app.apply(Effect::NotifyWithUndo("The keys are reset.", Box::new(Effect::Close)));
    assert!(session.app.offer().is_some());
    session.app.apply(FIGHT);
    assert!(session.app.offer().is_none());
}
