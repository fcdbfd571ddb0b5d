//! Which taps press the screens' buttons: also those that a browser ignores, and none that was meant for another screen.

use wasm_bindgen::JsCast;
use web_sys::{Element, Event, MouseEvent, PointerEvent};

use super::events::position;
use crate::app::settings::TouchMode;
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
    on(game, "click", forbid_stray_click);
}

fn finger_down(game: &mut Game, event: &PointerEvent) {
    game.obey_inbox();
    let plays_the_fight = event.pointer_type() != "mouse" || game.app.settings.touch == TouchMode::On;
    game.touch.is_stray = plays_the_fight && game.app.is_stray_press();
    if event.pointer_type() == "touch" {
        let button = button_under(event).filter(|_| !game.touch.is_stray && !game.touch.root.is_target_of(event));
        game.touch.taps.land(event.pointer_id(), event.is_primary(), position(event), button);
    }
}

/// The second half of a double click is stray too, if the first has opened another screen.
fn forbid_stray_click(game: &mut Game, event: &MouseEvent) {
    let (touch, screen) = (&mut game.touch, Some((game.app.screen, game.app.history_depth())));
    let is_stray = match event.detail() {
        // Made by a key or a script.
        0 => false,
        1 => {
            touch.clicked_screen = screen;
            touch.is_stray
        }
        _ => touch.is_stray || touch.clicked_screen != screen,
    };
    if is_stray {
        event.prevent_default();
        event.stop_propagation();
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
