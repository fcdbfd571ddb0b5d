//! The browser's events, turned into fingers.

use glam::{Vec2, vec2};
use wasm_bindgen::JsCast;
use web_sys::{Event, PointerEvent};

use super::taps;
use crate::app::{Command, Screen};
use crate::browser::dom::{body, listen, window};
use crate::browser::game::{Game, Shared, on};
use crate::browser::optional::get;
use crate::present::sound::Voice;

const UPRIGHT: &str = "(orientation: portrait)";

pub fn attach(game: &Shared) {
    game.borrow_mut().app.comfort.touch_device = media_matches("(pointer: coarse)");
    game.borrow_mut().app.set_upright(media_matches(UPRIGHT));
    taps::attach(game);
    watch_zoom();
    on(game, "pointerdown", finger_down);
    on(game, "pointermove", finger_moved);
    on(game, "pointerup", finger_up);
    on(game, "pointercancel", finger_up);
    on(game, "blur", window_left);
    on(game, "resize", window_resized);
    // iOS zooms on a double tap unless its `touchend` is cancelled.
    on(game, "touchend", suppress_gesture);
    on(game, "contextmenu", suppress_gesture);
}

/// A fight takes every gesture, so a player who came to it zoomed in could neither zoom out nor reach Pause.
fn watch_zoom() {
    let Some(viewport) = get(&window(), "visualViewport") else { return };
    let target = viewport.clone();
    let mark = move |_: &Event| {
        let scale = get(&viewport, "scale").and_then(|scale| scale.as_f64());
        body().set_class("zoomed", scale.is_some_and(|scale| scale > 1.05));
    };
    listen(target.unchecked_ref(), "resize", mark).forget();
}

fn finger_down(game: &mut Game, event: &PointerEvent) {
    if event.pointer_type() == "touch" {
        game.app.note_touch();
    }
    let touch = &mut game.touch;
    if !touch.root.is_target_of(event) {
        return;
    }
    event.prevent_default();
    touch.fingers.targets = touch.measure();
    // An event made by a script or an assistive tool may name a button and have no position.
    let named = touch.buttons.iter().find(|button| !event.is_trusted() && button.element.is_target_of(event));
    let point = named.map_or_else(|| position(event), |button| button.measure().centre);
    if touch.fingers.land(event.pointer_id(), point) {
        game.inbox.post(Command::Sound(Voice::TouchTap));
        touch.report(&mut game.app);
    }
}

/// Under another screen the buttons have no place, so a thumb keeps what it holds until the fight goes on.
fn finger_moved(game: &mut Game, event: &PointerEvent) {
    if game.app.screen != Screen::Fight {
        return;
    }
    game.touch.fingers.slide(event.pointer_id(), position(event));
    game.touch.report(&mut game.app);
}

fn finger_up(game: &mut Game, event: &PointerEvent) {
    game.touch.fingers.lift(event.pointer_id());
    game.touch.report(&mut game.app);
}

fn window_resized(game: &mut Game, _: &Event) {
    if game.app.set_upright(media_matches(UPRIGHT)) {
        game.touch.let_go(&mut game.app);
    } else if game.app.screen == Screen::Fight {
        game.touch.fingers.move_targets(game.touch.measure());
    }
}

fn window_left(game: &mut Game, event: &Event) {
    // An element's loss of focus is heard here too.
    if event.target() == event.current_target() {
        game.touch.let_go(&mut game.app);
    }
}

fn suppress_gesture(game: &mut Game, event: &Event) {
    if event.cancelable() && game.touch.root.is_target_of(event) {
        event.prevent_default();
    }
}

fn media_matches(query: &str) -> bool {
    window().match_media(query).ok().flatten().is_some_and(|query| query.matches())
}

pub fn position(event: &PointerEvent) -> Vec2 {
    vec2(event.client_x() as f32, event.client_y() as f32)
}
