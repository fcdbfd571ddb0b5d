//! The buttons that are in reach on every screen.

use skyforge_art::art::icons;

use crate::context::Context;
use crate::dom::{El, el};
use crate::effect::{BrowserEffect, Effect, Route};
use crate::library::settings::Switch;
use crate::widgets::parts::icon;
use crate::widgets::wiring::{Shown, Wiring};

/// What the screen that is open has a use for.
#[derive(Clone, Copy, PartialEq)]
pub struct Place {
    pub is_fight: bool,
    pub offers_settings: bool,
}

pub struct Toolbar {
    pub root: El,
    pause: El,
    settings: El,
    fullscreen: El,
    mute: El,
    muted: Shown<bool>,
    place: Shown<Place>,
    _wiring: Wiring,
}

impl Toolbar {
    pub fn new(mut wiring: Wiring) -> Self {
        let tool = |button: El, label, path| button.attr("aria-label", label).attr("title", label).child(&icon(path));
        let pause = tool(wiring.button("tool", Effect::Pause), "Pause", icons::PAUSE);
        let settings = tool(wiring.button("tool", Effect::Open(Route::Settings)), "Settings", icons::SETTINGS);
        let mute = tool(wiring.button("tool", Effect::Toggle(Switch::Mute)), "Mute", icons::SOUND_ON);
        let fullscreen =
            tool(wiring.button("tool", Effect::from(BrowserEffect::ToggleFullscreen)), "Fullscreen", icons::FULLSCREEN);
        let root = el("div", "toolbar").children([&pause, &settings, &fullscreen, &mute]);
        Self {
            root,
            pause,
            settings,
            fullscreen,
            mute,
            muted: Shown::default(),
            place: Shown::default(),
            _wiring: wiring,
        }
    }

    pub fn update(&mut self, place: Place, context: &Context) {
        if let Some(&muted) = self.muted.change(context.library.settings.muted) {
            self.mute.set_state("aria-pressed", muted);
            self.mute.fill(&icon(if muted { icons::SOUND_OFF } else { icons::SOUND_ON }));
        }
        if let Some(&Place { is_fight, offers_settings }) = self.place.change(place) {
            self.pause.set_hidden(!is_fight);
            self.settings.set_hidden(!offers_settings);
            self.fullscreen.set_hidden(is_fight || !context.host.has_fullscreen);
        }
    }
}
