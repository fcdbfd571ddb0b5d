//! The line that reports things on any screen, and the button that it may carry.

use crate::dom::{El, el, focused};
use crate::effect::Effect;
use crate::widgets::wiring::{Shown, Wiring};

pub struct NoticeBar {
    pub root: El,
    text: Shown<String>,
    offer: Shown<Option<(&'static str, Effect)>>,
    /// The key that presses the button.
    hint: Shown<Option<&'static str>>,
    button: Option<El>,
    wiring: Wiring,
}

impl NoticeBar {
    pub fn new(wiring: Wiring) -> Self {
        let (text, offer, hint) = Default::default();
        Self { root: el("div", "notice").attr("role", "alert"), text, offer, hint, button: None, wiring }
    }

    /// `offer` is the button's label and effect.
    pub fn update(&mut self, text: &str, offer: Option<(&'static str, Effect)>, hint: Option<&'static str>) {
        let is_news = self.text.change(text.into()).is_some()
            | self.offer.change(offer.clone()).is_some()
            | self.hint.change(hint).is_some();
        if !is_news {
            return;
        }
        let had_focus = self.button.is_some() && self.button == focused();
        self.root.set_text("");
        self.wiring = Wiring::new(self.wiring.inbox.clone());
        if !text.is_empty() {
            self.root.append(&el("p", "").text(text));
        }
        let key = hint.map(|key| el("kbd", "").attr("aria-hidden", "true").text(key));
        self.button = offer.map(|(label, effect)| self.wiring.button("action", effect).text(label).children(&key));
        if let Some(button) = &self.button {
            self.root.append(button);
            if had_focus {
                button.focus();
            }
        }
    }
}
