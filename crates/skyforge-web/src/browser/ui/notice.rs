//! The line that reports things on any screen, and the button that it may carry.

use super::wiring::{Inbox, Shown, Wiring};
use crate::app::{App, Command};
use crate::browser::dom::{El, el, focused};

pub struct NoticeBar {
    pub root: El,
    text: Shown<String>,
    offer: Shown<Option<(&'static str, Command)>>,
    /// The key that presses the button.
    hint: Shown<Option<&'static str>>,
    pub button: Option<El>,
    wiring: Wiring,
}

impl NoticeBar {
    pub fn new(inbox: &Inbox) -> Self {
        let (text, offer, hint) = Default::default();
        Self {
            root: el("div", "notice").attr("role", "alert"),
            text,
            offer,
            hint,
            button: None,
            wiring: Wiring::new(inbox),
        }
    }

    pub fn update(&mut self, app: &App) {
        let (text, offer) = (app.notice.as_ref().map_or("", |notice| &notice.text), app.offer());
        let hint = offer.as_ref().filter(|offer| offer.1 == Command::BringBack).and_then(|_| app.bring_back_hint());
        let is_news = self.text.change(text.into()).is_some()
            | self.offer.change(offer.clone()).is_some()
            | self.hint.change(hint).is_some();
        if !is_news {
            return;
        }
        let had_focus = self.button.is_some() && self.button == focused();
        self.root.set_text("");
        self.wiring = Wiring::new(&self.wiring.inbox);
        if !text.is_empty() {
            self.root.append(&el("p", "").text(text));
        }
        let key = hint.map(|key| el("kbd", "").attr("aria-hidden", "true").text(key));
        self.button = offer.map(|(label, command)| self.wiring.button("action", command).text(label).children(&key));
        if let Some(button) = &self.button {
            self.root.append(button);
            if had_focus {
                button.focus();
            }
        }
    }
}
