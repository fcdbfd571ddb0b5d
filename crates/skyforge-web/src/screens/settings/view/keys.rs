//! A button for each key, which rebinds it.

use skyforge_core::PlayerId;

use super::section;
use crate::context::Context;
use crate::dom::{El, el};
use crate::input::bindings::Bindings;
use crate::input::controls::Control;
use crate::mode::Mode;
use crate::screens::settings::{Capture, Command, SettingsScreen};
use crate::widgets::parts::player_class;
use crate::widgets::steering::reveal;
use crate::widgets::wiring::{Shown, Wiring};

pub struct Keys {
    pub root: El,
    buttons: Vec<(Control, El)>,
    shown: Shown<(Bindings, Option<Capture>)>,
}

impl Keys {
    pub fn new(wiring: &mut Wiring<Command>, mode: Mode) -> Self {
        let (root, mut buttons) = (section("Keys: P1, P2"), Vec::new());
        for (index, name) in mode.control_names().into_iter().enumerate() {
            let row = el("div", "setting").child(&el("span", "").text(name));
            for control in PlayerId::PAIR.map(|player| Control { player, index }) {
                let button = wiring.button(&player_class("key", control.player), Command::Rebind(control));
                row.append(&button);
                buttons.push((control, button));
            }
            root.append(&row);
        }
        let resets = [(Command::ResetKeys, "Reset keys"), (Command::ResetAll, "Reset all")];
        root.append(
            &el("div", "resets").children(&resets.map(|(command, label)| wiring.button("action", command).text(label))),
        );
        Self { root, buttons, shown: Shown::default() }
    }

    pub fn update(&mut self, screen: &SettingsScreen, context: &Context) {
        let Some((keys, capture)) = self.shown.change((context.hints.settings.keys.clone(), screen.capture.clone()))
        else {
            return;
        };
        for (control, button) in &self.buttons {
            let (label, waiting) = (keys.label(*control), *capture == Some(Capture::Key(*control)));
            button.set_text(if waiting { "Press…" } else { &label });
            button.set_attr("aria-label", &format!("Key for {}: {label}", control.name(context.mode())));
            button.set_state("aria-pressed", waiting);
            if waiting {
                reveal(button);
            }
        }
    }
}
