//! The editor's two bars of buttons.

use skyforge_art::art::icons;
use skyforge_core::Item;

use super::say;
use crate::dom::{El, el};
use crate::effect::Effect;
use crate::library::vault::Vault;
use crate::screens::editor::{Action, Attention, Brush, Command, Editor};
use crate::widgets::parts::{icon, once};
use crate::widgets::wiring::{Message, Wiring};

/// The first [`IN_HEADER`] go above the board. Each has its class, icon and label.
const BUTTONS: [(Action, &str, &str, &str); 12] = [
    (Action::Details, "knob named", icons::RENAME, ""),
    (Action::Save, "knob", icons::STAR, "Save"),
    (Action::Share, "knob", icons::SEND, "Share"),
    (Action::Use, "knob", icons::ATTACK, "Fight here"),
    (Action::Test, "knob go", icons::PLAY, "Test"),
    (Action::Arm(Brush::Platform), "knob", icons::PLATFORM, "Platform"),
    (Action::Arm(Brush::Block), "knob", icons::BLOCK, "Block"),
    (Action::Delete, "knob", icons::DELETE, "Delete"),
    (Action::Undo, "knob", icons::UNDO, "Undo"),
    (Action::Redo, "knob", icons::REDO, "Redo"),
    (Action::Snap, "knob", icons::SNAP, "Snap"),
    (Action::Mirror, "knob", icons::MIRROR, "Mirror"),
];
const IN_HEADER: usize = 5;

pub struct Buttons {
    pub header: El,
    pub tools: El,
    /// Each with its label.
    all: Vec<(El, El)>,
}

impl Buttons {
    pub fn new(wiring: &mut Wiring<Command>) -> Self {
        let mut key = |message: Message<Command>, class, path, words| {
            let label = el("span", "").text(words);
            (wiring.button(class, message).children([&icon(path), &label]), label)
        };
        let header = el("header", "").child(&key(Effect::Close.into(), "knob", icons::LEFT, "Back").0);
        let (tools, mut all) = (el("div", "kit"), Vec::new());
        for &(action, class, path, words) in &BUTTONS {
            let (button, label) = key(Command::Do(action).into(), class, path, words);
            let button = if action == Action::Save { once(button) } else { button };
            if all.len() < IN_HEADER { &header } else { &tools }.append(&button);
            all.push((button, label));
        }
        all[0].0.append(&el("small", "").text("Name, theme, copy, layout"));
        Self { header, tools, all }
    }

    /// A button with nothing to do is only marked so, since a disabled one would drop the focus.
    pub fn update(&self, editor: &Editor, vault: &Vault) {
        for ((button, label), &(action, ..)) in self.all.iter().zip(&BUTTONS) {
            let (state, is_on) = match action {
                Action::Details => {
                    say(label, editor.stage.name());
                    ("aria-expanded", editor.attention == Attention::Details)
                }
                Action::Save => {
                    let is_saved = vault.has_saved(&Item::Stage(editor.stage.clone()).fingerprint());
                    say(label, if is_saved { "Saved" } else { "Save" });
                    ("data-saved", is_saved)
                }
                Action::Arm(brush) => ("aria-pressed", editor.brush == Some(brush)),
                Action::Snap => ("aria-pressed", editor.snaps),
                Action::Mirror => ("aria-pressed", editor.mirrors),
                Action::Delete => ("aria-disabled", !editor.can_delete()),
                Action::Undo => ("aria-disabled", editor.history.past.is_empty()),
                Action::Redo => ("aria-disabled", editor.history.future.is_empty()),
                Action::Use | Action::Test => ("aria-disabled", editor.flaw.is_some()),
                _ => continue,
            };
            button.set_state(state, is_on);
        }
    }
}
