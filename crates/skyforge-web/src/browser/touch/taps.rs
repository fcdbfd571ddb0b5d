//! Clicks the screens' buttons for the taps that a browser ignores.

use wasm_bindgen::JsCast;
use web_sys::{Element, Event, PointerEvent};

use super::events::position;
use crate::browser::dom::El;
use crate::browser::game::{Game, Shared, on};

pub fn attach(game: &Shared) {
    on(game, "pointerdown", finger_down);
    on(game, "pointermove", |game, event: &PointerEvent| game.touch.taps.slide(event.pointer_id(), position(event)));
    on(game, "pointercancel", |game, event: &PointerEvent| game.touch.taps.cancel(event.pointer_id()));
    on(game, "pointerup", |game, event: &PointerEvent| {
        game.touch.taps.lift(event.pointer_id()).inspect(|button| button.0.click());
    });
    on(game, "touchend", forbid_second_click);
}

fn finger_down(game: &mut Game, event: &PointerEvent) {
    if event.pointer_type() == "touch" {
        let button = button_under(event).filter(|_| !game.touch.root.is_target_of(event));
        game.touch.taps.land(event.pointer_id(), event.is_primary(), position(event), button);
    }
}

fn button_under(event: &Event) -> Option<El> {
    let button = event.target()?.dyn_ref::<Element>()?.closest("button").ok()??;
    Some(El(button.unchecked_into()))
}

/// In case a browser does click for one finger among several.
fn forbid_second_click(game: &mut Game, event: &Event) {
    if game.touch.taps.is_crowded && event.cancelable() {
        event.prevent_default();
    }
}
