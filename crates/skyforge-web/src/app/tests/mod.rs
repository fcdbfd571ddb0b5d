use skyforge_core::{Character, Phase};

use super::*;

mod accidents;
mod forge;
mod hints;
mod odd_replays;
mod viewer;
mod workshop;

const COUNT_IN_FRAMES: u32 = 82;

struct Session {
    app: App,
    now_ms: f64,
}

impl Session {
    fn new() -> Self {
        Self { app: App::new(1, None), now_ms: 0.0 }
    }

    fn frames(&mut self, count: u32) -> Screen {
        for _ in 0..count {
            self.now_ms += 1000.0 / 60.0;
            let seconds = self.app.time_frame(self.now_ms);
            self.app.advance(seconds);
        }
        self.app.screen
    }

    fn tap(&mut self) {
        self.app.hold(Device::Keyboard, [Input::LIGHT, Input::NONE]);
        self.app.hold(Device::Keyboard, [Input::NONE; 2]);
    }

    /// Player 2 has just lost the last stock.
    fn just_ended() -> Self {
        let mut session = Self::new();
        session.app.apply(Command::Fight);
        session.app.hold(Device::Keyboard, [Input::NONE, Input::RIGHT]);
        while session.app.bout.as_ref().unwrap().fight.phase() != Phase::Over {
            session.frames(1);
        }
        session
    }
}

#[test]
fn randomizing_changes_both_fighters_to_two_different_ones() {
    let mut app = Session::new().app;
    for _ in 0..100 {
        let before = app.picks.characters;
        app.apply(Command::Randomize);
        let [one, two] = app.picks.characters;
        assert!(one != before[0] && two != before[1] && one != two);
        assert_eq!(app.showcase.cast(), [one.into(), two.into()]);
    }
}

#[test]
fn the_results_follow_the_celebration() {
    let mut session = Session::just_ended();
    assert_eq!((session.frames(150), session.frames(10)), (Screen::Fight, Screen::Results));
}

#[test]
fn a_deliberate_press_skips_the_celebration() {
    let mut session = Session::just_ended();
    session.frames(40);
    session.tap();
    assert_eq!(session.frames(1), Screen::Results);
    assert!(session.app.cues.iter().any(|cue| cue.voice == Voice::Victory));
}

#[test]
fn mashing_does_not_skip_the_celebration_or_hold_it_for_ever() {
    let mut session = Session::just_ended();
    let screens: Vec<Screen> = (0..30)
        .map(|_| {
            session.tap();
            session.frames(10)
        })
        .collect();
    assert_eq!((screens[20], screens[29]), (Screen::Fight, Screen::Results));
}

#[test]
fn mashing_on_into_the_results_presses_nothing_until_it_stops() {
    let mut session = Session::just_ended();
    while session.frames(10) == Screen::Fight {
        session.tap();
    }
    assert!(session.app.is_stray_press());
    session.frames(40);
    assert!(!session.app.is_stray_press() && !session.app.is_stray_press());
}

#[test]
fn a_pause_holds_the_match_through_the_settings_and_back() {
    let mut session = Session::new();
    session.app.apply(Command::Fight);
    session.frames(100);
    let tick = |session: &Session| session.app.bout.as_ref().unwrap().fight.tick();
    let paused_at = tick(&session);
    let steps =
        [(Command::Pause, Screen::Paused), (Command::OpenSettings, Screen::Settings), (Command::Close, Screen::Paused)];
    for (command, screen) in steps {
        session.app.apply(command);
        assert_eq!((session.frames(50), tick(&session)), (screen, paused_at));
    }
    session.app.apply(Command::Resume);
    assert_eq!((session.frames(COUNT_IN_FRAMES - 2), tick(&session)), (Screen::Fight, paused_at));
    session.frames(3);
    assert!(tick(&session) > paused_at);
}

#[test]
fn losing_focus_outside_a_fight_changes_nothing() {
    let mut app = Session::new().app;
    app.apply(Command::Pause);
    assert!(app.screen == Screen::Menu && app.cues.is_empty());
}

#[test]
fn player_twos_own_controls_pick_for_player_two_whatever_the_tab() {
    let mut app = Session::new().app;
    app.apply_for(Side::Two, Command::Pick(Character::Pip));
    app.apply_for(Side::One, Command::Pick(Character::Sol));
    assert_eq!(app.picks.characters, [Character::Sol, Character::Pip]);
}

#[test]
fn the_open_tab_follows_whoever_picked_and_one_player_can_still_pick_for_both() {
    let mut app = Session::new().app;
    for side in [Side::Two, Side::One, Side::Two] {
        app.apply_for(side, Command::Pick(Character::Pip));
        assert_eq!(app.choosing, side);
    }
    app.apply_for(Side::One, Command::ChooseFor(Side::Two));
    app.apply_for(Side::One, Command::Pick(Character::Sol));
    assert_eq!(app.picks.characters, [Character::Pip, Character::Sol]);
}

#[test]
fn a_player_on_the_second_set_of_keys_can_pick_for_both_too() {
    let mut app = Session::new().app;
    app.apply_for(Side::Two, Command::ChooseFor(Side::One));
    app.apply_for(Side::Two, Command::Pick(Character::Pip));
    assert_eq!(app.picks.characters, [Character::Pip, Character::Rook]);
}

#[test]
fn only_turning_the_volume_up_unmutes() {
    let mut app = Session::new().app;
    app.apply(Command::Toggle(Switch::Mute));
    let muted = [60, 0, 10].map(|volume| {
        app.apply(Command::SetVolume(volume));
        app.settings.muted
    });
    assert_eq!(muted, [true, true, false]);
}

#[test]
fn resetting_everything_keeps_the_labels_of_the_keys_and_can_be_undone() {
    let mut app = Session::new().app;
    app.settings.keys.learn("KeyA", "ф");
    let fresh = app.settings.clone();
    [Command::SetVolume(10), Command::Toggle(Switch::Rumble)].into_iter().for_each(|command| app.apply(command));
    let changed = app.settings.clone();
    (0..2).for_each(|_| app.apply(Command::ResetSettings));
    assert_eq!((&app.settings, app.settings.keys.label_of("KeyA")), (&fresh, "Ф".into()));
    app.apply(app.offer().unwrap().1);
    assert_eq!((app.offer(), app.settings), (None, changed));
}

#[test]
fn turning_the_device_pauses_only_a_fight_with_touch_buttons() {
    let mut app = Session::new().app;
    app.apply(Command::Fight);
    app.set_upright(true);
    app.note_touch();
    app.set_upright(true);
    assert_eq!(app.screen, Screen::Fight);
    app.set_upright(false);
    assert_eq!(app.screen, Screen::Paused);
}

/// Starting an unoptimised build puts about ten copies of it on the browser's stack, which is one megabyte.
#[test]
fn the_app_is_small_enough_to_move() {
    assert!(size_of::<App>() <= 16 * 1024, "it is {} bytes, so box its largest part", size_of::<App>());
}
