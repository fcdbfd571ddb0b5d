//! The browser's events, turned into fingers.

use glam::{Vec2, vec2};
use web_sys::{Event, PointerEvent};

use super::button::TouchButton;
use crate::app::Command;
use crate::browser::dom::window;
use crate::browser::game::{Game, Shared, on};
use crate::present::sound::Voice;

pub fn attach(game: &Shared) {
    let coarse_pointer = window().match_media("(pointer: coarse)").ok().flatten();
    game.borrow_mut().app.comfort.touch_device = coarse_pointer.is_some_and(|query| query.matches());
    on(game, "pointerdown", finger_down);
    on(game, "pointermove", finger_moved);
    on(game, "pointerup", finger_up);
    on(game, "pointercancel", finger_up);
    on(game, "blur", window_left);
    // The buttons move out from under the fingers.
    on(game, "resize", |game, _: &Event| game.touch.let_go(&mut game.app));
    // iOS zooms on a double tap unless its `touchend` is cancelled.
    on(game, "touchend", suppress_gesture);
    on(game, "contextmenu", suppress_gesture);
}

fn finger_down(game: &mut Game, event: &PointerEvent) {
    game.app.comfort.touch_device |= event.pointer_type() == "touch";
    let touch = &mut game.touch;
    if !touch.root.is_target_of(event) {
        return;
    }
    event.prevent_default();
    touch.fingers.targets = touch.buttons.iter().map(TouchButton::measure).collect();
    // An event made by a script or an assistive tool may name a button and have no position.
    let named = touch.buttons.iter().find(|button| !event.is_trusted() && button.element.is_target_of(event));
    let point = named.map_or_else(|| position(event), |button| button.measure().centre);
    if touch.fingers.land(event.pointer_id(), point) {
        game.inbox.post(Command::Sound(Voice::TouchTap));
        touch.report(&mut game.app);
    }
}

fn finger_moved(game: &mut Game, event: &PointerEvent) {
    game.touch.fingers.slide(event.pointer_id(), position(event));
    game.touch.report(&mut game.app);
}

fn finger_up(game: &mut Game, event: &PointerEvent) {
    game.touch.fingers.lift(event.pointer_id());
    game.touch.report(&mut game.app);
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

fn position(event: &PointerEvent) -> Vec2 {
    vec2(event.client_x() as f32, event.client_y() as f32)
}
