use skyforge_core::{BuiltInLayout, Level, Theme};

use super::*;
use crate::input::controls::Steer;
use crate::screens::viewer::Command::{self as Request, *};

impl Session {
    /// The results of a match in which Player 2 only walks right, and its checksum at every tick.
    pub(super) fn after_match(mode: Mode, controllers: [Controller; 2]) -> (Self, Vec<u64>) {
        let mut session = Self::new();
        session.app.apply(Effect::OpenMenu(mode));
        session.app.library.picks.forge.controllers[..2].copy_from_slice(&controllers);
        session.app.apply(FIGHT);
        session.app.hold(Device::Keyboard, [Input::NONE, Input::RIGHT]);
        let mut checksums = Vec::new();
        while session.app.screen() == Screen::Fight {
            let fight = &session.runner().fight;
            checksums.resize(fight.tick() as usize + 1, fight.checksum());
            session.frames(1);
        }
        session.app.hold(Device::Keyboard, [Input::NONE; 2]);
        (session, checksums)
    }

    fn watching(mode: Mode) -> (Self, Vec<u64>) {
        let (mut session, checksums) = Self::after_match(mode, [Controller::Cpu(Level::TOP), Controller::Person]);
        session.app.apply(fight::Command::WatchReplay);
        (session, checksums)
    }

    /// Returns the tick after one frame.
    pub(super) fn press(&mut self, request: Request) -> u32 {
        self.app.apply(request);
        self.ticks_after(1)
    }

    fn ticks_after(&mut self, frames: u32) -> u32 {
        self.frames(frames);
        self.runner().fight.tick()
    }

    fn headline(&self) -> &str {
        self.runner().presentation.announcer.lines[0].as_ref().map_or("", |message| &message.text)
    }
}

#[test]
fn a_match_gives_its_replay_once_in_the_frame_that_ends_it() {
    let mut session = Session::just_ended();
    let Some(Layer::Fight(fight)) = session.app.stack.layers.last_mut() else { panic!("no fight") };
    let runner = &mut fight.active.runner;
    assert_eq!(runner.replay.as_ref().map(|replay| replay.checksum()), Some(runner.fight.checksum()));
    assert_eq!(runner.finish_recording(), None);
}

#[test]
fn every_seek_shows_the_live_match_at_that_tick_with_nothing_left_over() {
    for mode in [Mode::Clash, Mode::Forge] {
        let (mut session, checksums) = Session::watching(mode);
        for tick in (1..30).map(|turn| turn * 7919 % (checksums.len() as u32 - 1)) {
            session.frames(40);
            session.app.browser_effects.clear();
            assert_eq!(session.press(Seek(tick)), tick);
            let MatchRunner { fight, presentation, .. } = session.runner();
            assert_eq!(fight.checksum(), checksums[tick as usize]);
            assert!(
                presentation.particles.iter().len() == 0 && presentation.announcer.lines.iter().all(Option::is_none)
            );
            assert!(
                presentation.tallies == <[_; 2]>::default()
                    && presentation.is_fresh
                    && session.app.browser_effects.is_empty()
            );
        }
    }
}

#[test]
fn a_step_back_does_not_make_the_camera_jump() {
    let (mut session, checksums) = Session::watching(Mode::Forge);
    for _ in 0..(checksums.len() / 40 - 1).min(30) {
        session.frames(40);
        let before = session.runner().presentation.view().unwrap();
        session.press(StepBack);
        let after = session.runner().presentation.view().unwrap();
        assert!((after.scale / before.scale - 1.0).abs() < 0.09, "{before:?} to {after:?}");
        session.press(PlayOrPause);
    }
}

#[test]
fn it_plays_at_five_speeds_steps_both_ways_and_stops_when_the_player_is_away() {
    let (mut session, _) = Session::watching(Mode::Clash);
    for ticks in [40, 80, 160, 10, 20] {
        session.press(Seek(5));
        assert_eq!(session.ticks_after(40), 5 + ticks);
        session.press(NextSpeed);
    }
    session.press(Seek(100));
    assert_eq!([StepForward, StepForward, StepBack].map(|step| session.press(step)), [101, 102, 101]);
    assert_eq!([session.ticks_after(9), session.press(PlayOrPause), session.press(Grip(true))], [101, 102, 102]);
    assert_eq!(session.press(Grip(false)), 103);
    session.app.apply(Effect::Pause);
    assert_eq!((session.ticks_after(9), session.app.screen()), (103, Screen::Replay));
}

#[test]
fn the_end_shows_the_result_and_offers_only_to_play_again() {
    let (mut session, checksums) = Session::watching(Mode::Clash);
    assert_eq!(session.press(Seek(u32::MAX)) as usize, checksums.len() - 1);
    session.press(OfferTakeOver);
    assert_eq!((session.frames(400), session.headline()), (Screen::Replay, "P1 WINS"));
    assert_eq!([session.press(PlayOrPause), session.ticks_after(5)], [0, 5]);
}

#[test]
fn a_replay_that_has_played_out_lets_the_screen_sleep() {
    let (mut session, checksums) = Session::watching(Mode::Clash);
    session.press(Seek(checksums.len() as u32 - 10));
    session.frames(60);
    assert!(session.runner().presentation.finale.is_some() && session.app.stack.is_showing_play());
    session.frames(200);
    assert!(!session.app.stack.is_showing_play() && !session.app.stack.is_still(), "the winner goes on cheering");
    session.press(PlayOrPause);
    assert!(session.app.stack.is_showing_play());
}

#[test]
fn a_replay_brings_its_own_game_and_leaves_the_menu_as_it_was() {
    let replay = Session::after_match(Mode::Forge, [Controller::Person; 2]).0.runner().replay.clone().unwrap();
    let mut session = Session::new();
    [menu::Command::Pick(Character::Pip), menu::Command::PickTheme(Theme::Junkyard)]
        .into_iter()
        .for_each(|command| session.app.apply(command));
    session.app.apply(Effect::Open(Route::Settings));
    let (app, picks) = (&mut session.app, [Character::Pip, Character::Rook].map(Into::into));
    app.apply(Effect::Open(Route::Viewer(Box::new(replay.clone()))));
    app.apply(Effect::Open(Route::Viewer(Box::new(replay))));
    assert_eq!(
        (app.seating().mode, app.theme(), &*app.stack.active_match().unwrap().info.stage_name),
        (Mode::Forge, Theme::Ruins, BuiltInLayout::Summit.name())
    );
    app.apply(Share);
    for screen in [Screen::Replay, Screen::Settings, Screen::Menu] {
        app.apply(app.shortcut(Steer::Back).unwrap());
        assert_eq!(app.screen(), screen);
    }
    assert_eq!(
        (app.seating().mode, app.theme(), app.menu.previews.lineup()),
        (Mode::Clash, Theme::Junkyard, picks.into())
    );
    assert!(app.stack.active_match().is_none());
}

#[test]
fn the_cpu_plays_the_side_that_nobody_takes_at_its_recorded_level_or_else_the_third() {
    let (mut session, _) = Session::watching(Mode::Forge);
    let expected = [[None, Level::new(3)], [Some(Level::TOP), None], [None, None]];
    for (lone_player, levels) in [Some(PlayerId::One), Some(PlayerId::Two), None].into_iter().zip(expected) {
        session.press(OfferTakeOver);
        assert!(session.app.stack.viewer().unwrap().is_asking && session.app.seating().people().count() == 0);
        session.press(TakeOver(lone_player));
        assert_eq!(
            (session.app.stack.active_match().unwrap().info.cpus.clone(), session.app.seating().lone_player()),
            (levels.into(), lone_player)
        );
        session.app.apply(Effect::Close);
    }
}

#[test]
fn a_take_over_counts_in_restarts_from_its_moment_and_changes_neither_the_replay_nor_the_results() {
    let (mut session, checksums) = Session::watching(Mode::Clash);
    session.press(Seek(60));
    session.press(OfferTakeOver);
    for _ in 0..2 {
        assert_eq!((session.ticks_after(90), session.headline()), (60, "1"));
        session.app.hold(Device::Keyboard, [Input::LEFT, Input::NONE]);
        while session.frames(1) == Screen::Fight {}
        assert_eq!(session.runner().fight.outcome().unwrap().winner, Some(PlayerId::Two));
        assert_eq!(session.runner().replay.as_ref().unwrap().checksum(), session.runner().fight.checksum());
        session.app.apply(Effect::Rematch);
    }
    session.app.apply(Effect::Close);
    assert_eq!([session.ticks_after(1), session.press(Seek(200))], [60, 200]);
    assert_eq!(session.runner().fight.checksum(), checksums[200]);
    session.press(Back);
    assert_eq!(
        (session.app.screen(), session.runner().fight.checksum()),
        (Screen::Results, *checksums.last().unwrap())
    );
}
