//! A button for each key, which rebinds it.

use skyforge_core::Side;

use super::section;
use crate::app::bindings::Bindings;
use crate::app::controls::Control;
use crate::app::{App, Capture, Command, Mode};
use crate::browser::dom::{El, el};
use crate::browser::ui::parts::side_class;
use crate::browser::ui::steering::reveal;
use crate::browser::ui::wiring::{Shown, Wiring};

pub struct Keys {
    pub root: El,
    buttons: Vec<(Control, El)>,
    shown: Shown<(Bindings, Option<Capture>)>,
}

impl Keys {
    pub fn new(wiring: &mut Wiring, mode: Mode) -> Self {
        let (root, mut buttons) = (section("Keys: P1, P2"), Vec::new());
        for (index, name) in mode.control_names().into_iter().enumerate() {
            let row = el("div", "setting").child(&el("span", "").text(name));
            for control in Side::BOTH.map(|side| Control { side, index }) {
                let button = wiring.button(&side_class("key", control.side), Command::Rebind(control));
                row.append(&button);
                buttons.push((control, button));
            }
            root.append(&row);
        }
        let resets = [(Command::ResetKeys, "Reset keys"), (Command::ResetSettings, "Reset all")];
        root.append(
            &el("div", "resets").children(&resets.map(|(command, label)| wiring.button("action", command).text(label))),
        );
        Self { root, buttons, shown: Shown::default() }
    }

    pub fn update(&mut self, app: &App) {
        let Some((keys, capture)) = self.shown.change((app.settings.keys.clone(), app.capture.clone())) else { return };
        for (control, button) in &self.buttons {
            let (label, waiting) = (keys.label(*control), *capture == Some(Capture::Key(*control)));
            button.set_text(if waiting { "Press…" } else { &label });
            button.set_attr("aria-label", &format!("Key for {}: {label}", control.name(app.mode)));
            button.set_state("aria-pressed", waiting);
            if waiting {
                reveal(button);
            }
        }
    }
}
