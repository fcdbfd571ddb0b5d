//! What the workshop offers when something needs putting right: Try again, Undo and "Did you mean".

use skyforge_art::art::icons;

use crate::dom::{El, el, focused};
use crate::screens::workshop::{Command, Workshop};
use crate::widgets::wiring::Wiring;

/// A third appears once one of these is taken.
const MOST_SUGGESTIONS: usize = 2;

pub struct Advice {
    pub root: El,
    retry: El,
    undo: El,
    /// Names what Undo would bring back.
    replaced: El,
    suggestions: Vec<El>,
}

impl Advice {
    pub fn new(wiring: &mut Wiring<Command>) -> Self {
        let retry = wiring.action("", Command::Retry, icons::RESTART, "Try again");
        let replaced = el("p", "").attr("role", "status");
        let undo = el("div", "undo").children([&wiring.action("", Command::Undo, icons::UNDO, "Undo"), &replaced]);
        let suggestions: Vec<El> =
            (0..MOST_SUGGESTIONS).map(|index| wiring.button("action", Command::Mend(index))).collect();
        Self {
            root: el("div", "advice").child(&retry).children(&suggestions).child(&undo),
            retry,
            undo,
            replaced,
            suggestions,
        }
    }

    /// If the button that has the focus goes, the focus moves to `next`.
    pub fn show(&self, workshop: &Workshop, next: &El) {
        let focus = focused().filter(|focus| self.root.0.contains(Some(&focus.0)));
        self.retry.set_hidden(!workshop.has_failed_to_load());
        let has_replaced = workshop.handwork().replaced.is_some();
        self.undo.set_hidden(!has_replaced);
        self.replaced.set_text(if has_replaced { "Brings back the fighter that you had." } else { "" });
        let mut suggestions = workshop.reading.suggestions().filter(|_| workshop.error.is_none());
        for button in &self.suggestions {
            let suggestion = suggestions.next();
            button.set_hidden(suggestion.is_none());
            button.set_text(&["Did you mean ", suggestion.map_or("", |suggestion| suggestion.1), "?"].concat());
        }
        if focus.is_some_and(|focus| focus.0.offset_width() == 0) {
            next.focus();
        }
    }
}
