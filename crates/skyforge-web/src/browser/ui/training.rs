//! Training's tools and its combo counter.

use super::wiring::{Shown, Wiring};
use crate::app::Command;
use crate::app::bindings::TRAINING_KEYS;
use crate::app::training::{Combo, Dummy, Tool, Training};
use crate::browser::dom::{El, el};
use crate::present::damage_words;

/// A row of buttons. A fight has one, and the pause screen another for pads.
pub struct Tools {
    pub root: El,
    dummy: El,
    hitboxes: El,
    freeze: El,
    staleness: El,
    shown: Shown<(Dummy, [bool; 3])>,
}

impl Tools {
    pub fn new(wiring: &mut Wiring) -> Self {
        let mut labels = ["Dummy", "Hitboxes", "Freeze", "Step", "Moves", "Staleness"].into_iter();
        let buttons = TRAINING_KEYS.map(|(code, command)| {
            let key = el("kbd", "").attr("aria-hidden", "true").text(code.trim_start_matches("Digit"));
            let button = wiring
                .button("choice", command.clone())
                .children([&key, &el("span", "").text(labels.next().unwrap_or(""))]);
            button.set_class("in-fight", matches!(command, Command::Use(Tool::Step) | Command::OpenMoves));
            button
        });
        let root = el("div", "tools").attr("role", "group").attr("aria-label", "Training").children(&buttons);
        let ([dummy_button, hitboxes, freeze, .., staleness], dummy) = (buttons, el("b", ""));
        dummy_button.append(&dummy);
        staleness.set_class("seldom", true);
        Self { root, dummy, hitboxes, freeze, staleness, shown: Shown::default() }
    }

    pub fn update(&mut self, training: Training) {
        let switches = [training.shows_hitboxes, training.is_frozen, training.has_staleness];
        let Some(&(dummy, switches)) = self.shown.change((training.dummy, switches)) else { return };
        self.dummy.set_text(dummy.name());
        for (button, is_on) in [&self.hitboxes, &self.freeze, &self.staleness].into_iter().zip(switches) {
            button.set_state("aria-pressed", is_on);
        }
    }
}

pub struct ComboCounter {
    pub root: El,
    shown: Shown<Combo>,
}

impl ComboCounter {
    pub fn new() -> Self {
        Self { root: el("section", "combo").attr("aria-label", "Combo"), shown: Shown::default() }
    }

    pub fn update(&mut self, combo: Combo) {
        let Some(&Combo { hits, damage, best_hits, staleness }) = self.shown.change(combo) else { return };
        self.root.fill(&el("p", "").children([
            &el("strong", "").text(&format!("{hits} {}", if hits == 1 { "hit" } else { "hits" })),
            &el("span", "").text(&format!("{damage:.1} damage · best {best_hits}")),
        ]));
        if let Some(share) = staleness {
            self.root.append(&el("p", "stale").text(&damage_words::stale(share)));
        }
    }
}
