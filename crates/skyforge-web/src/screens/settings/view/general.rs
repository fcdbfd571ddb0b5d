//! Sound, motion and touch.

use wasm_bindgen::JsCast;
use web_sys::HtmlInputElement;

use super::section;
use crate::context::{Context, Host};
use crate::dom::{El, el};
use crate::input::TouchMode;
use crate::library::settings::{SILENT_SWITCH_ADVICE, Switch};
use crate::screens::settings::Command;
use crate::widgets::wiring::{Shown, Wiring};

const TOUCH_MODES: [(TouchMode, &str); 3] = [(TouchMode::Auto, "Auto"), (TouchMode::On, "On"), (TouchMode::Off, "Off")];

pub struct General {
    pub root: El,
    slider: HtmlInputElement,
    touch_buttons: [El; 3],
    volume: Shown<u8>,
    touch: Shown<TouchMode>,
}

impl General {
    pub fn new(wiring: &mut Wiring<Command>, host: &Host) -> Self {
        let field = el("input", "").attr("type", "range").attr("step", "10");
        let slider: HtmlInputElement = field.0.clone().unchecked_into();
        let read = slider.clone();
        wiring.on(&field, "input", move |inbox| inbox.post(Command::SetVolume(read.value_as_number() as u8)));
        let touch_buttons =
            TOUCH_MODES.map(|(mode, label)| wiring.button("choice", Command::SetTouch(mode)).text(label));
        let touch = el("div", "setting").attr("role", "group").attr("aria-label", "Touch controls");
        let volume = el("label", "setting").children([&el("span", "").text("Volume"), &field]);
        let silence = host.has_silent_switch.then(|| el("p", "note").text(SILENT_SWITCH_ADVICE));
        let root = section("Game").child(&volume).children(&silence).children([
            &wiring.switch(Switch::ReducedMotion, "Reduced motion"),
            &el("p", "note").text("It turns off screen shake, zoom and flashes."),
            &touch.child(&el("span", "").text("Touch controls")).children(&touch_buttons),
            &wiring.switch(Switch::FourButtons, "Only four touch buttons"),
        ]);
        Self { root, slider, touch_buttons, volume: Shown::default(), touch: Shown::default() }
    }

    pub fn first_control(&self) -> El {
        El(self.slider.clone().into())
    }

    pub fn update(&mut self, context: &Context) {
        if let Some(&volume) = self.volume.change(context.library.settings.volume) {
            self.slider.set_value_as_number(volume.into());
        }
        if let Some(&chosen) = self.touch.change(context.library.settings.input.touch) {
            for (button, (mode, _)) in self.touch_buttons.iter().zip(TOUCH_MODES) {
                button.set_state("aria-pressed", mode == chosen);
            }
        }
    }
}
