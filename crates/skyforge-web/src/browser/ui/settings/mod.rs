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
use super::wiring::{Inbox, Shown, Wiring};
use crate::app::{App, Command};
use crate::browser::dom::{El, el};

/// A list that is scrolled to within this many pixels of its end has nothing more to show.
const END_SLACK: i32 = 8;

pub struct SettingsView {
    root: El,
    list: El,
    first_focus: El,
    general: General,
    keys: Keys,
    pads: Pads,
    status: Status,
    has_more: Shown<bool>,
    wiring: Wiring,
}

impl SettingsView {
    pub fn new(inbox: &Inbox, app: &App) -> Self {
        let mut wiring = Wiring::new(inbox);
        let (general, keys) = (General::new(&mut wiring), Keys::new(&mut wiring, app.mode));
        let (pads, status) = (Pads::new(&mut wiring), Status::new(&mut wiring));
        let done = wiring.button("action primary", Command::Close).attr("data-ends-list", "").text("Done");
        let columns = [el("div", "").children([&general.root, &pads.root]), keys.root.clone()];
        let list = el("div", "columns").attr("data-scrolls", "").children(&columns);
        let panel = el("div", "panel").children([&el("h2", "").text("SETTINGS"), &list, &status.root, &done]);
        let root = el("div", "screen settings").child(&panel);
        // A player who was brought here to set up a pad wants only to leave afterwards.
        let first_focus = if app.capture.is_some() { done } else { general.first_control() };
        Self { root, list, first_focus, general, keys, pads, status, has_more: Shown::default(), wiring }
    }

    fn hint_at_more(&mut self) {
        let list = &self.list.0;
        let hidden_below = list.scroll_height() - list.client_height() - list.scroll_top();
        if let Some(&has_more) = self.has_more.change(hidden_below > END_SLACK) {
            self.root.set_class("has-more", has_more);
        }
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
        self.hint_at_more();
    }

    fn first_focus(&self) -> Option<&El> {
        Some(&self.first_focus)
    }
}

fn section(title: &str) -> El {
    el("section", "").child(&el("h3", "eyebrow").text(title))
}
