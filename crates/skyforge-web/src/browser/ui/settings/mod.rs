//! The settings screen.

mod general;
mod keys;
mod pads;
mod status;

use self::general::General;
use self::keys::Keys;
use self::pads::Pads;
use self::status::Status;
use super::View;
use super::parts::hint_at_more;
use super::wiring::{Inbox, Wiring};
use crate::app::{App, Command};
use crate::browser::dom::{El, el};

pub struct SettingsView {
    root: El,
    list: El,
    first_focus: El,
    general: General,
    keys: Keys,
    pads: Pads,
    status: Status,
    wiring: Wiring,
}

impl SettingsView {
    pub fn new(inbox: &Inbox, app: &App) -> Self {
        let mut wiring = Wiring::new(inbox);
        let (general, keys) = (General::new(&mut wiring, app), Keys::new(&mut wiring, app.mode));
        let (pads, status) = (Pads::new(&mut wiring), Status::new(&mut wiring));
        let done = wiring.button("action primary", Command::Close).attr("data-ends-list", "").text("Done");
        let columns = [el("div", "").children([&general.root, &pads.root]), keys.root.clone()];
        let list = el("div", "columns").attr("data-scrolls", "").children(&columns);
        let panel = el("div", "panel").children([&el("h2", "").text("SETTINGS"), &list, &status.root, &done]);
        let root = el("div", "screen settings").child(&panel);
        // A player who was brought here to set up a pad wants only to leave afterwards.
        let first_focus = if app.capture.is_some() { done } else { general.first_control() };
        Self { root, list, first_focus, general, keys, pads, status, wiring }
    }
}

impl View for SettingsView {
    fn root(&self) -> &El {
        &self.root
    }

    fn update(&mut self, app: &App, _seconds: f32) {
        self.wiring.show_switches(app);
        // Before the keys, which scroll the one being rebound into the room that the status leaves.
        self.status.update(app);
        self.general.update(app);
        self.keys.update(app);
        self.pads.update(app);
        hint_at_more(&self.root, &self.list);
    }

    fn first_focus(&self) -> Option<&El> {
        Some(&self.first_focus)
    }
}

fn section(title: &str) -> El {
    el("section", "").child(&el("h3", "eyebrow").text(title))
}
