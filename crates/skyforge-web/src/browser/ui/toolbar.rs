//! The buttons that are in reach on every screen.

use super::parts::icon;
use super::wiring::{Inbox, Shown, Wiring};
use crate::app::{App, Command};
use crate::browser::dom::{El, el};
use crate::present::art::icons;

pub struct Toolbar {
    pub root: El,
    mute: El,
    muted: Shown<bool>,
    _wiring: Wiring,
}

impl Toolbar {
    pub fn new(inbox: &Inbox) -> Self {
        let mut wiring = Wiring::new(inbox);
        let mute = wiring.button("tool", Command::ToggleMute).attr("aria-label", "Mute");
        Self { root: el("div", "toolbar").child(&mute), mute, muted: Shown::default(), _wiring: wiring }
    }

    pub fn update(&mut self, app: &App) {
        if let Some(&muted) = self.muted.change(app.settings.muted) {
            self.mute.set_state("aria-pressed", muted);
            self.mute.fill(&icon(if muted { icons::SOUND_OFF } else { icons::SOUND_ON }));
        }
    }
}
