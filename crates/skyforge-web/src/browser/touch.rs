//! The on-screen buttons, for any number of fingers.

use skyforge_core::{Input, Side};
use web_sys::PointerEvent;

use super::dom::{El, document, el};
use super::game::{Game, Shared, on};
use super::ui::{Shown, icon, side_class};
use crate::app::latch::Device;
use crate::app::{App, Command, Screen};
use crate::present::art::icons;
use crate::present::sound::Voice;

const BUTTONS: [(&str, Input, &str); 4] = [
    ("left", Input::LEFT, icons::LEFT),
    ("right", Input::RIGHT, icons::RIGHT),
    ("jump", Input::JUMP, icons::JUMP),
    ("attack", Input::LIGHT, icons::ATTACK),
];

struct TouchButton {
    element: El,
    side: Side,
    control: Input,
}

pub struct Touch {
    root: El,
    buttons: Vec<TouchButton>,
    /// Each pointer that went down on a button, and the button it is over now.
    fingers: Vec<(i32, Option<usize>)>,
    visible: Shown<bool>,
}

impl Touch {
    pub fn new(parent: &El) -> Self {
        let (root, mut buttons) = (el("div", "touch"), Vec::new());
        for side in Side::BOTH {
            let pad = el("div", &side_class("pad", side));
            for (name, control, path) in BUTTONS {
                let label = format!("P{} {name}", side.number());
                let element = el("button", name).attr("aria-label", &label).attr("tabindex", "-1").child(&icon(path));
                pad.append(&element);
                buttons.push(TouchButton { element, side, control });
            }
            root.append(&pad);
        }
        parent.append(&root);
        Self { root, buttons, fingers: Vec::new(), visible: Shown::default() }
    }

    pub fn update(&mut self, app: &App) {
        if let Some(&visible) = self.visible.change(app.screen == Screen::Fight) {
            self.root.set_class("shown", visible);
        }
    }

    /// A touch stays with the element it began on, so a slide has to be hit-tested.
    fn button_under(&self, event: &PointerEvent) -> Option<usize> {
        let under = document().element_from_point(event.client_x() as f32, event.client_y() as f32)?;
        self.buttons.iter().position(|button| button.element.0.contains(Some(&under)))
    }

    fn button_pressed(&self, event: &PointerEvent) -> Option<usize> {
        self.buttons.iter().position(|button| button.element.is_target_of(event))
    }
}

pub fn attach(game: &Shared) {
    on(game, "pointerdown", finger_down);
    on(game, "pointermove", finger_moved);
    on(game, "pointerup", finger_up);
    on(game, "pointercancel", finger_up);
}

fn finger_down(game: &mut Game, event: &PointerEvent) {
    game.app.comfort.touch_device |= event.pointer_type() == "touch";
    if let Some(button) = game.touch.button_pressed(event) {
        event.prevent_default();
        game.touch.fingers.push((event.pointer_id(), Some(button)));
        game.inbox.post(Command::Sound(Voice::TouchTap));
        report(game);
    }
}

fn finger_moved(game: &mut Game, event: &PointerEvent) {
    if let Some(finger) = game.touch.fingers.iter().position(|finger| finger.0 == event.pointer_id()) {
        game.touch.fingers[finger].1 = game.touch.button_under(event);
        report(game);
    }
}

fn finger_up(game: &mut Game, event: &PointerEvent) {
    game.touch.fingers.retain(|finger| finger.0 != event.pointer_id());
    report(game);
}

fn report(game: &mut Game) {
    let mut inputs = [Input::NONE; 2];
    for (index, button) in game.touch.buttons.iter().enumerate() {
        let pressed = game.touch.fingers.iter().any(|finger| finger.1 == Some(index));
        button.element.set_class("pressed", pressed);
        if pressed {
            inputs[button.side] |= button.control;
        }
    }
    game.app.hold(Device::Touch, inputs);
}
