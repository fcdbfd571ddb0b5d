use super::*;
use crate::input::pads::Reading;

fn pad(buttons: u32) -> [Reading; 1] {
    [Reading { is_standard: true, buttons, ..Default::default() }]
}

#[test]
fn the_hints_say_whose_key_is_whose_and_how_to_pause() {
    let app = Session::new().app;
    assert_eq!(
        app.context().hints.help(),
        "P1 keys / P2 keys: Attack · F / N | Damaging jump · G / M | Special · H / , | Shield · Q / O | R to restart \
         | Esc to pause"
    );
    assert_eq!(app.context().hints.movement(PlayerId::One), "A / D move · W jump · S drop");
}

#[test]
fn the_hints_follow_the_device_that_a_player_used_last() {
    let mut session = Session::new();
    session.app.apply(FIGHT);
    session.app.read_pads(&pad(0), 0.0);
    let help = session.app.context().hints.help();
    assert!(help.starts_with("P1 pad / P2 keys: Attack · X / N") && help.ends_with("Esc or Start to pause"), "{help}");
    session.tap();
    assert_eq!(session.app.context().hints.movement(PlayerId::One), "A / D move · W jump · S drop");
    for buttons in [0, 1] {
        session.app.read_pads(&pad(buttons), 0.0);
    }
    assert_eq!(session.app.context().hints.movement(PlayerId::One), "Stick move · A jump · ↓ drop");
    session.app.devices.last_used.note_touch();
    session.app.hold(Device::Touch, [Input::NONE, Input::JUMP]);
    assert_eq!(session.app.context().hints.movement(PlayerId::Two), "");
    assert!(session.app.context().hints.help().starts_with("P1 pad: Attack · X |"));
}

#[test]
fn two_pads_are_taught_each_button_once() {
    let mut app = Session::new().app;
    app.read_pads(&[0, 1].map(|index| Reading { index, is_standard: true, ..Default::default() }), 0.0);
    assert_eq!(
        app.context().hints.help(),
        "P1 pad / P2 pad: Attack · X | Damaging jump · Y | Special · B | Shield · RB | Start to pause"
    );
}

#[test]
fn a_lone_player_is_taught_the_set_of_keys_in_their_hands() {
    let mut app = Session::in_forge(&[FIGHT.into()]).app;
    app.hold(Device::Keyboard, [Input::NONE, Input::LEFT]);
    assert!(app.context().hints.help().starts_with("P1 keys: Light · N |"));
    assert_eq!(app.context().hints.movement(PlayerId::One), "← / → move · ↑ jump · ↓ drop");
}

#[test]
fn keys_take_over_from_a_stray_touch() {
    let mut app = Session::in_forge(&[FIGHT.into()]).app;
    app.devices.last_used.note_touch();
    assert!(app.context().hints.shows_touch_buttons() && app.context().hints.help().is_empty());
    app.hold(Device::Keyboard, [Input::LEFT, Input::NONE]);
    assert!(!app.context().hints.shows_touch_buttons() && !app.context().hints.help().is_empty());
}
