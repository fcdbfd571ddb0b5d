use super::*;
use crate::input::controls::Steer;
use crate::input::pads::{Reading, Source, held, unplugged};
use crate::screens::settings::Capture;

const FRAME: f32 = 1.0 / 60.0;

fn pad(index: u32, id: &str) -> Reading {
    Reading { index, id: id.into(), is_standard: true, buttons: 0, axes: vec![0.0; 4] }
}

fn pressing(button: u8) -> Reading {
    Reading { buttons: 1 << button, ..pad(0, "pad") }
}

fn capture(app: &App) -> Option<&Capture> {
    if let Some(Layer::Settings(screen)) = app.stack.top() { screen.capture.as_ref() } else { None }
}

fn seated(app: &App) -> [Option<&str>; 2] {
    PlayerId::PAIR.map(|player| app.devices.pads.get(player).map(|pad| pad.id.as_str()))
}

#[test]
fn the_standard_mapping_has_every_control() {
    let table = [
        (Input::JUMP, &[0][..]),
        (Input::LIGHT, &[2]),
        (Input::HEAVY, &[3, 7]),
        (Input::SPECIAL, &[1, 6]),
        (Input::DEFEND, &[4, 5]),
        (Input::DOWN, &[13]),
        (Input::LEFT, &[14]),
        (Input::RIGHT, &[15]),
    ];
    for (input, buttons) in table {
        assert!(buttons.iter().all(|&button| held(&pressing(button), &[]) == u16::from(input.bits())), "{input:?}");
    }
}

#[test]
fn a_drifting_stick_does_nothing_and_a_sloppy_run_does_not_drop() {
    let stick = |x, y| Input::from_bits(held(&Reading { axes: vec![x, y], ..pad(0, "pad") }, &[]) as u8);
    assert_eq!([stick(0.3, -0.3), stick(0.85, 0.5), stick(-0.4, 0.0)], [Input::NONE, Input::RIGHT, Input::LEFT]);
    assert_eq!((stick(0.1, 0.9), stick(f32::NAN, 0.0)), (Input::DOWN, Input::NONE));
}

#[test]
fn unplugging_pauses_and_each_pad_comes_back_to_its_own_seat() {
    let mut app = App::new(1, None);
    app.read_pads(&[pad(0, "red"), pad(1, "blue")], FRAME);
    assert_eq!(seated(&app), [Some("red"), Some("blue")]);
    app.apply(FIGHT);
    app.read_pads(&[], FRAME);
    assert_eq!((app.screen(), seated(&app)), (Screen::Paused, [None, None]));
    app.read_pads(&[pad(0, "blue")], FRAME);
    assert_eq!(seated(&app), [None, Some("blue")]);
}

#[test]
fn the_press_that_joins_or_starts_a_fight_does_nothing_else() {
    let mut app = App::new(1, None);
    assert_eq!(app.read_pads(&[pressing(0)], FRAME)[0], None);
    app.read_pads(&[pad(0, "pad")], FRAME);
    assert_eq!(app.read_pads(&[pressing(0)], FRAME)[0], Some(Steer::Confirm));
    app.apply(FIGHT);
    for _ in 0..90 {
        app.read_pads(&[pressing(0)], FRAME);
        app.advance(FRAME.into());
    }
    assert!(app.stack.active_match().unwrap().runner.fight.fighter(PlayerId::One).grounded());
}

#[test]
fn a_different_pad_takes_the_place_of_one_that_was_unplugged() {
    let mut app = App::new(1, None);
    for pads in [&[pad(0, "red")][..], &[], &[pad(1, "spare")]] {
        app.read_pads(pads, FRAME);
    }
    assert_eq!((seated(&app), app.context().hints.missing_pads()), ([Some("spare"), None], None));
}

#[test]
fn playing_on_as_the_other_pad_is_unplugged_steers_nothing() {
    let mut app = App::new(1, None);
    app.read_pads(&[pad(0, "pad"), pad(1, "other")], FRAME);
    app.apply(FIGHT);
    // Only one button in four steers, and the rest keep the guard up between them.
    for frame in 0..600 {
        let reading = if frame % 15 < 3 { pressing([0, 2, 2, 2, 13, 2, 2, 2][frame / 15 % 8]) } else { pad(0, "pad") };
        assert_eq!(app.read_pads(&[reading], FRAME), [None; 4], "in frame {frame}");
        app.advance(FRAME.into());
    }
    app.advance(1.0);
    assert_eq!(app.read_pads(&[pressing(0)], FRAME)[0], Some(Steer::Confirm));
}

/// Teaches a pad whose stick is axes 0 and 1, with `triggers` as the frames of axes 2 and 3 for Heavy and Special.
fn taught_triggers(triggers: &[[f32; 2]]) -> [Source; 2] {
    let (mut app, last) = (App::new(1, None), triggers[triggers.len() - 1]);
    let mut frame = |buttons, [x, y]: [f32; 2], [one, two]: [f32; 2]| {
        app.read_pads(&[Reading { is_standard: false, buttons, axes: vec![x, y, one, two], ..pad(0, "odd") }], FRAME);
    };
    for (buttons, stick) in
        [(0, [0.0, 0.0]), (0, [-1.0, 0.0]), (0, [1.0, 0.0]), (1, [0.0, 0.0]), (0, [0.0, 1.0]), (2, [0.0, 0.0])]
    {
        frame(buttons, stick, triggers[0]);
        frame(0, [0.0; 2], triggers[0]);
    }
    triggers.iter().for_each(|&values| frame(0, [0.0; 2], values));
    for (buttons, stick) in [(4, [0.0, 0.0]), (0, [0.0, -1.0]), (8, [0.0, 0.0])] {
        frame(buttons, stick, last);
        frame(0, [0.0; 2], last);
    }
    let sources = app.library.settings.input.pad_maps[0].sources;
    assert_eq!(
        [sources[0], sources[8], sources[9]],
        [Source::Axis(0, false), Source::Axis(1, false), Source::Button(3)]
    );
    [sources[5], sources[6]]
}

#[test]
fn triggers_that_read_zero_until_first_pulled_are_taught() {
    let slow_pull = [-0.9, -0.5, 0.0, 0.5, 1.0, 0.4, 0.0, -0.5, -1.0];
    let slowly = [[0.0; 2]].into_iter().chain(slow_pull.map(|one| [one, 0.0])).chain(slow_pull.map(|two| [-1.0, two]));
    let quickly = vec![[0.0, 0.0], [1.0, 0.0], [-1.0, 0.0], [-1.0, 1.0], [-1.0, -1.0]];
    let waking_together = vec![[0.0, 0.0], [-1.0, -1.0], [1.0, -1.0], [-1.0, -1.0], [-1.0, 1.0], [-1.0, -1.0]];
    for frames in [slowly.collect(), quickly, waking_together] {
        assert_eq!(taught_triggers(&frames), [Source::Axis(2, true), Source::Axis(3, true)], "{frames:?}");
    }
}

#[test]
fn two_triggers_on_one_axis_are_told_apart() {
    let frames: Vec<[f32; 2]> = [0.0, 1.0, 0.0, -1.0, 0.0].into_iter().flat_map(|value| [[value, 0.0]; 20]).collect();
    assert_eq!(taught_triggers(&frames), [Source::Axis(2, true), Source::Axis(2, false)]);
}

#[test]
fn a_held_direction_repeats_after_a_delay() {
    let mut app = App::new(1, None);
    app.read_pads(&[pad(0, "pad")], FRAME);
    let frames: Vec<u32> = (0..40).filter(|_| app.read_pads(&[pressing(15)], FRAME)[0].is_some()).collect();
    assert!(frames.len() == 4 && frames[0] == 0 && frames[1] >= 24, "{frames:?}");
}

#[test]
fn an_unusual_pad_is_taught_its_hat_trigger_and_buttons() {
    let odd =
        |buttons, trigger, hat| Reading { is_standard: false, buttons, axes: vec![trigger, hat], ..pad(0, "odd") };
    let (rest, hat) = (odd(0, -1.0, 1.286), |value| odd(0, -1.0, value));
    let button = |index: u8| odd(1 << index, -1.0, 1.286);
    let mut app = App::new(1, None);
    app.read_pads(&[button(5)], FRAME);
    assert_eq!(app.screen(), Screen::Settings);
    let (left, right, down, up, trigger) = (hat(0.714), hat(-0.429), hat(0.143), hat(-1.0), odd(0, 1.0, 1.286));
    for step in
        [left, right, button(7), down, button(7), button(1), trigger.clone(), button(2), button(3), up, button(4)]
    {
        app.read_pads(std::slice::from_ref(&rest), FRAME);
        assert_eq!(app.read_pads(&[step], FRAME), [None; 4]);
    }
    let input = |reading: &Reading| Input::from_bits(held(reading, &app.library.settings.input.pad_maps) as u8);
    assert_eq!([&rest, &button(7), &trigger].map(input), [Input::NONE, Input::JUMP, Input::HEAVY]);
    assert_eq!((input(&hat(0.429)), capture(&app).is_none()), (Input::LEFT | Input::DOWN, true));
}

#[test]
fn a_set_up_that_gets_no_answer_gives_up() {
    let mut app = App::new(1, None);
    for _ in 0..12 {
        app.read_pads(&[Reading { is_standard: false, ..pad(0, "odd") }], 1.0);
    }
    assert!(capture(&app).is_none() && app.library.settings.input.pad_maps.is_empty());
}

#[test]
fn a_set_up_says_why_it_opened_and_counts_down_to_giving_up() {
    let mut app = App::new(1, None);
    app.read_pads(&[Reading { is_standard: false, ..pad(0, "odd") }], 3.5);
    let Some(Capture::Pad(setup)) = capture(&app) else { panic!("no set-up") };
    assert_eq!(
        setup.advice(),
        "The browser doesn't know this pad's layout. Let go after each. To cancel, press nothing for 7\u{a0}s."
    );
}

#[test]
fn an_unplugged_pad_is_missed_until_it_returns_or_play_resumes() {
    let mut app = App::new(1, None);
    app.read_pads(&[pad(0, "red"), pad(1, "blue")], FRAME);
    app.apply(FIGHT);
    app.read_pads(&[], FRAME);
    app.advance(60.0);
    assert!(app.notice.is_none() && app.context().hints.missing_pads().unwrap().starts_with("Both pads"));
    app.read_pads(&[pad(0, "red")], FRAME);
    assert_eq!(app.context().hints.missing_pads(), Some(unplugged(PlayerId::Two)));
    app.apply(fight::Command::Resume);
    assert_eq!(app.context().hints.missing_pads(), None);
}

#[test]
fn a_lone_players_pad_is_called_theirs_and_missed_once() {
    let mut app = super::forge::opened_at(&[("cpu1", "1")]);
    let notice_after = |app: &mut App, readings: &[Reading]| {
        app.read_pads(readings, FRAME);
        app.notice.as_ref().map(|notice| notice.text.clone())
    };
    assert_eq!(notice_after(&mut app, &[pad(0, "pad")]).unwrap(), "P2 is playing with a pad.");
    assert_eq!(notice_after(&mut app, &[]), Some(unplugged(PlayerId::Two)));
    app.apply(FIGHT);
    let odd = Reading { is_standard: false, ..pad(0, "odd") };
    assert!(notice_after(&mut app, &[odd]).unwrap().starts_with("P2's pad has an unusual layout"));
    assert_eq!(notice_after(&mut app, &[]), None);
    assert_eq!((app.screen(), app.context().hints.missing_pads()), (Screen::Paused, Some(unplugged(PlayerId::Two))));
}

#[test]
fn the_touch_buttons_go_while_everyone_uses_a_pad_and_return_at_a_touch() {
    let mut app = App::new(1, None);
    let shows_after = |app: &mut App, readings: &[Reading]| {
        app.read_pads(readings, FRAME);
        app.context().hints.shows_touch_buttons()
    };
    app.devices.last_used.note_touch();
    assert!(shows_after(&mut app, &[pad(0, "pad")]));
    assert!(!shows_after(&mut app, &[pad(0, "pad"), pad(1, "other")]));
    app.read_pads(&[pad(0, "pad"), pad(1, "other")], FRAME);
    app.devices.last_used.note_touch();
    assert!(shows_after(&mut app, &[pressing(0), pad(1, "other")]), "the other player may be the one touching");
    assert!(!shows_after(&mut app, &[pad(0, "pad"), Reading { buttons: 1, ..pad(1, "other") }]));
    assert!(shows_after(&mut app, &[pad(0, "pad")]));
    app.apply(Effect::OpenMenu(Mode::Forge));
    assert!(!app.context().hints.shows_touch_buttons(), "a lone player needs only one pad");
}
