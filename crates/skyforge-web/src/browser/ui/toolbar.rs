//! The buttons that are in reach on every screen.

use super::parts::icon;
use super::wiring::{Inbox, Shown, Wiring};
use crate::app::settings::Switch;
use crate::app::{App, Command, Screen};
use crate::browser::dom::{El, document, el};
use crate::browser::optional;
use crate::present::art::icons;

pub struct Toolbar {
    pub root: El,
    pause: El,
    settings: El,
    fullscreen: El,
    mute: El,
    muted: Shown<bool>,
    screen: Shown<Screen>,
    _wiring: Wiring,
}

impl Toolbar {
    pub fn new(inbox: &Inbox) -> Self {
        let mut wiring = Wiring::new(inbox);
        let tool = |button: El, label, path| button.attr("aria-label", label).attr("title", label).child(&icon(path));
        let pause = tool(wiring.button("tool", Command::Pause), "Pause", icons::PAUSE);
        let settings = tool(wiring.button("tool", Command::OpenSettings), "Settings", icons::SETTINGS);
        let mute = tool(wiring.button("tool", Command::Toggle(Switch::Mute)), "Mute", icons::SOUND_ON);
        let fullscreen = tool(el("button", "tool"), "Fullscreen", icons::FULLSCREEN);
        // In the handler, because it needs the gesture.
        wiring.on(&fullscreen, "click", |_| toggle_fullscreen());
        let root = el("div", "toolbar").children([&pause, &settings, &fullscreen, &mute]);
        Self {
            root,
            pause,
            settings,
            fullscreen,
            mute,
            muted: Shown::default(),
            screen: Shown::default(),
            _wiring: wiring,
        }
    }

    pub fn update(&mut self, app: &App) {
        if let Some(&muted) = self.muted.change(app.settings.muted) {
            self.mute.set_state("aria-pressed", muted);
            self.mute.fill(&icon(if muted { icons::SOUND_OFF } else { icons::SOUND_ON }));
        }
        if let Some(&screen) = self.screen.change(app.screen) {
            let can_fill_screen = optional::get(&document(), "fullscreenEnabled").is_some_and(|can| can.is_truthy());
            self.pause.set_hidden(screen != Screen::Fight);
            let without_settings = [Screen::Fight, Screen::Replay, Screen::Paused, Screen::Settings, Screen::Moves];
            self.settings.set_hidden(without_settings.contains(&screen));
            self.fullscreen.set_hidden(screen == Screen::Fight || !can_fill_screen);
        }
    }
}

fn toggle_fullscreen() {
    let page = document();
    optional::let_fail(match page.fullscreen_element() {
        Some(_) => optional::call(&page, "exitFullscreen", &[]),
        None => page.document_element().and_then(|root| optional::call(&root, "requestFullscreen", &[])),
    });
}
