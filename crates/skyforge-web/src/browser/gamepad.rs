//! Reading and shaking the pads.

use wasm_bindgen::JsCast;
use web_sys::{Gamepad, GamepadButton, GamepadMappingType};

use super::dom::window;
use super::optional;
use crate::app::pads::{LONGEST_PAD_ID, Reading};

const MOST_AXES: usize = 16;

pub fn read() -> Vec<Reading> {
    connected().map(|pad| reading(&pad)).collect()
}

/// `strength` runs from 0 to 1; a stronger jolt also lasts longer.
pub fn rumble(index: u32, strength: f32) {
    let actuator =
        connected().find(|pad| pad.index() == index).and_then(|pad| optional::get(&pad, "vibrationActuator"));
    let effect = optional::object(&[
        ("duration", (40.0 + 260.0 * strength * strength).into()),
        ("strongMagnitude", strength.into()),
        ("weakMagnitude", strength.sqrt().into()),
    ]);
    optional::let_fail(
        actuator.and_then(|actuator| optional::call(&actuator, "playEffect", &[&"dual-rumble".into(), &effect])),
    );
}

/// The list has gaps, and asking for it throws where a frame's policy forbids pads.
fn connected() -> impl Iterator<Item = Gamepad> {
    let pads = window().navigator().get_gamepads().into_iter().flatten();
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
