//! Reading and shaking the pads.

use js_sys::Promise;
use wasm_bindgen::prelude::*;
use web_sys::{Gamepad, GamepadButton, GamepadMappingType, Navigator};

use super::object::object;
use crate::dom::{let_fail, window};
use crate::input::pads::{LONGEST_PAD_ID, Reading};

const MOST_AXES: usize = 16;

// web-sys has these only among its unstable APIs.
#[wasm_bindgen]
extern "C" {
    type RumblePad;
    #[wasm_bindgen(method, getter = vibrationActuator)]
    fn actuator(this: &RumblePad) -> Option<Actuator>;

    type Actuator;
    #[wasm_bindgen(catch, method, js_name = playEffect)]
    fn play_effect(this: &Actuator, kind: &str, effect: &JsValue) -> Result<Promise, JsValue>;
}

pub fn read() -> Vec<Reading> {
    connected().map(|pad| reading(&pad)).collect()
}

/// `strength` runs from 0 to 1; a stronger jolt also lasts longer.
pub fn rumble(index: u32, strength: f32) {
    let pad = connected().find(|pad| pad.index() == index);
    let Some(actuator) = pad.and_then(|pad| pad.unchecked_ref::<RumblePad>().actuator()) else { return };
    let duration = 40.0 + 260.0 * strength * strength;
    let effect = object(&[
        ("duration", duration.into()),
        ("strongMagnitude", strength.into()),
        ("weakMagnitude", strength.sqrt().into()),
    ]);
    actuator.play_effect("dual-rumble", &effect).into_iter().for_each(let_fail);
}

/// The list has gaps, and asking for it throws where a frame's policy forbids pads.
fn connected() -> impl Iterator<Item = Gamepad> {
    thread_local! {
        static NAVIGATOR: Navigator = window().navigator();
    }
    let pads = NAVIGATOR.with(Navigator::get_gamepads).into_iter().flatten();
    pads.filter(|pad| pad.is_object()).map(JsCast::unchecked_into).filter(Gamepad::connected)
}

fn reading(pad: &Gamepad) -> Reading {
    let pressed = pad.buttons().into_iter().map(|button| button.unchecked_into::<GamepadButton>().pressed());
    Reading {
        index: pad.index(),
        id: pad.id().chars().take(LONGEST_PAD_ID).collect(),
        is_standard: pad.mapping() == GamepadMappingType::Standard,
        buttons: (0..u32::BITS).zip(pressed).map(|(bit, pressed)| u32::from(pressed) << bit).sum(),
        axes: pad.axes().iter().take(MOST_AXES).map(|axis| axis.as_f64().unwrap_or(0.0) as f32).collect(),
    }
}
