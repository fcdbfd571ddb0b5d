//! The line under the settings: what they are waiting for, or why they cannot be saved.

use crate::context::Context;
use crate::dom::{El, el};
use crate::library::saved_settings::Trouble;
use crate::screens::settings::{Capture, Command, SettingsScreen};
use crate::widgets::wiring::{Shown, Wiring};

pub struct Status {
    pub root: El,
    prompt: El,
    /// Apart from the prompt, so that a screen reader does not read out every second of its countdown.
    advice: El,
    cancel: El,
    replace_save: El,
    shown: Shown<(Option<String>, Option<Trouble>)>,
    shown_advice: Shown<String>,
}

impl Status {
    pub fn new(wiring: &mut Wiring<Command>) -> Self {
        let (prompt, advice) = (el("p", "prompt").attr("role", "status"), el("p", "copy"));
        let cancel = wiring.button("action", Command::CancelCapture).text("Cancel");
        let replace_save = wiring.button("action", Command::ReplaceSaved).text("Replace them");
        let words = el("div", "").children([&prompt, &advice]);
        let root = el("footer", "status").children([&words, &cancel, &replace_save]);
        Self { root, prompt, advice, cancel, replace_save, shown: Shown::default(), shown_advice: Shown::default() }
    }

    pub fn update(&mut self, screen: &SettingsScreen, context: &Context) {
        let (asking, advice) = match &screen.capture {
            Some(Capture::Key(control)) => {
                (Some(format!("Press a key for {}.", control.name(context.mode()))), String::new())
            }
            Some(Capture::Pad(setup)) => (Some(setup.prompt(context.mode())), setup.advice()),
            None => (None, String::new()),
        };
        if let Some(advice) = self.shown_advice.change(advice) {
            self.advice.set_text(advice);
        }
        if let Some((asking, trouble)) = self.shown.change((asking, context.library.saved.trouble)) {
            self.prompt.set_text(asking.as_deref().or(trouble.map(Trouble::message)).unwrap_or(""));
            self.prompt.set_class("asking", asking.is_some());
            self.cancel.set_hidden(asking.is_none());
            self.replace_save.set_hidden(asking.is_some() || !matches!(trouble, Some(Trouble::Unreadable(_))));
        }
    }
}
