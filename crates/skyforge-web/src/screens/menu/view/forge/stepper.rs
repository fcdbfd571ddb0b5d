//! A value between two arrows that step through its list.

use skyforge_art::art::icons;

use crate::dom::{El, el};
use crate::screens::menu::{Command, Direction, Stepper};
use crate::widgets::parts::icon;
use crate::widgets::wiring::Wiring;

pub struct StepperView {
    pub root: El,
    value: El,
    shown: String,
}

impl StepperView {
    pub fn new(wiring: &mut Wiring<Command>, stepper: Stepper, class: &str, label: &str) -> Self {
        let mut arrow = |direction, way: &str, path| {
            let button = wiring.button("", Command::Step(stepper, direction));
            button.attr("aria-label", &format!("{label}: {way}")).child(&icon(path))
        };
        let value = el("div", "value").attr("aria-live", "polite");
        let root = el("div", class).attr("role", "group").attr("aria-label", label).children([
            &arrow(Direction::Previous, "previous", icons::LEFT),
            &el("div", "reading").children([&el("small", "").text(label), &value]),
            &arrow(Direction::Next, "next", icons::RIGHT),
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
