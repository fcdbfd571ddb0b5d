//! A value between two arrows that step through its list.

use crate::app::Command;
use crate::app::forge::{Dial, Turn};
use crate::browser::dom::{El, el};
use crate::browser::ui::parts::icon;
use crate::browser::ui::wiring::Wiring;
use crate::present::art::icons;

pub struct Stepper {
    pub root: El,
    value: El,
    shown: String,
}

impl Stepper {
    pub fn new(wiring: &mut Wiring, dial: Dial, class: &str, label: &str) -> Self {
        let mut arrow = |turn, way: &str, path| {
            let button = wiring.button("", Command::Turn(dial, turn));
            button.attr("aria-label", &format!("{label}: {way}")).child(&icon(path))
        };
        let value = el("div", "value").attr("aria-live", "polite");
        let root = el("div", class).attr("role", "group").attr("aria-label", label).children([
            &arrow(Turn::Previous, "previous", icons::LEFT),
            &el("div", "reading").children([&el("small", "").text(label), &value]),
            &arrow(Turn::Next, "next", icons::RIGHT),
        ]);
        Self { root, value, shown: String::new() }
    }

    pub fn show(&mut self, name: &str, meaning: &str) {
        if self.shown != name {
            self.shown = name.into();
            self.value.fill(&el("p", "").children([&el("strong", "").text(name), &el("span", "").text(meaning)]));
        }
    }
}
