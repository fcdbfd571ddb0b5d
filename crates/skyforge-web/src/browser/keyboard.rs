//! Two players on one keyboard.

use skyforge_core::Input;
use web_sys::{Event, KeyboardEvent};

use super::game::{Game, Shared, on};
use crate::app::bindings::RESTART_KEY;
use crate::app::latch::Device;
use crate::app::{Command, Screen};

#[derive(Default)]
pub struct Keyboard {
    /// Tracked here because some browsers misreport `repeat` when several keys are down.
    held: Vec<String>,
}

pub fn attach(game: &Shared) {
    on(game, "keydown", key_down);
    on(game, "keyup", key_up);
    on(game, "blur", |game, _: &Event| release_all(game));
}

fn key_down(game: &mut Game, event: &KeyboardEvent) {
    if event.ctrl_key() || event.meta_key() || event.alt_key() {
        return;
    }
    let code = event.code();
    if game.app.settings.keys.find(&code).is_some() {
        event.prevent_default();
    }
    if game.keyboard.held.contains(&code) {
        return;
    }
    if code == RESTART_KEY && game.app.screen != Screen::Menu {
        game.inbox.post(Command::Fight);
    }
    game.keyboard.held.push(code);
    report(game);
}

fn key_up(game: &mut Game, event: &KeyboardEvent) {
    let code = event.code();
    game.keyboard.held.retain(|held| *held != code);
    report(game);
}

fn release_all(game: &mut Game) {
    game.keyboard.held.clear();
    report(game);
}

fn report(game: &mut Game) {
    let mut inputs = [Input::NONE; 2];
    for (side, control) in game.keyboard.held.iter().filter_map(|code| game.app.settings.keys.find(code)) {
        inputs[side] |= control;
    }
    game.app.hold(Device::Keyboard, inputs);
}
