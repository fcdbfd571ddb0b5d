//! The settings screen.

mod general;
mod keys;
mod pads;

use self::general::General;
use self::keys::Keys;
use self::pads::Pads;
use super::View;
use super::wiring::{Inbox, Shown, Wiring};
use crate::app::save::Trouble;
use crate::app::{App, Capture, Command, Mode};
use crate::browser::dom::{El, el};

pub struct SettingsView {
    root: El,
    done: El,
    general: General,
    keys: Keys,
    pads: Pads,
    prompt: El,
    replace_save: El,
    status: Shown<(Option<String>, Option<Trouble>)>,
    wiring: Wiring,
}

impl SettingsView {
    pub fn new(inbox: &Inbox, mode: Mode) -> Self {
        let mut wiring = Wiring::new(inbox);
        let (general, keys, pads) = (General::new(&mut wiring), Keys::new(&mut wiring, mode), Pads::new(&mut wiring));
        let done = wiring.button("action primary", Command::Close).text("Done");
        let replace_save = wiring.button("action", Command::ReplaceSave).text("Replace them");
        let prompt = el("p", "prompt").attr("role", "status");
        let columns = [el("div", "").children([&general.root, &pads.root]), keys.root.clone()];
        let panel = el("div", "panel").children([
            &el("h2", "").text("SETTINGS"),
            &el("div", "columns").attr("data-scrolls", "").children(&columns),
            &el("footer", "actions").children([&prompt, &replace_save, &done]),
        ]);
        let root = el("div", "screen settings").child(&panel);
        Self { root, done, general, keys, pads, prompt, replace_save, status: Shown::default(), wiring }
    }
}

impl View for SettingsView {
    fn root(&self) -> &El {
        &self.root
    }

    fn update(&mut self, app: &App, _seconds: f32) {
        self.wiring.show_switches(app);
        self.general.update(app);
        self.keys.update(app);
        self.pads.update(app);
        let asking = app.capture.as_ref().map(|capture| match capture {
            Capture::Key(control) => format!("Press a key for {}, or Esc to keep it.", control.name(app.mode)),
            Capture::Pad(setup) => setup.prompt(app.mode),
        });
        if let Some((asking, trouble)) = self.status.change((asking, app.memory.trouble)) {
            self.prompt.set_text(asking.as_deref().or(trouble.map(Trouble::message)).unwrap_or(""));
            self.prompt.set_class("asking", asking.is_some());
            self.replace_save.set_hidden(asking.is_some() || !matches!(trouble, Some(Trouble::Unreadable(_))));
        }
    }

    fn first_focus(&self) -> Option<&El> {
        Some(&self.done)
    }
}

fn section(title: &str) -> El {
    el("section", "").child(&el("h3", "eyebrow").text(title))
}
