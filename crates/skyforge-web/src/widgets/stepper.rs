//! A value between two arrows that step through its list.

use skyforge_art::art::icons;

use super::parts::icon;
use super::wiring::Wiring;
use crate::dom::{El, el};
use crate::effect::ScreenCommand;
use crate::library::Direction;

pub struct StepperView {
    pub root: El,
    arrows: [El; 2],
    value: El,
    shown: [String; 2],
}

impl StepperView {
    pub fn new<C: ScreenCommand>(wiring: &mut Wiring<C>, label: &str, command: &dyn Fn(Direction) -> C) -> Self {
        let arrows = [Direction::Previous, Direction::Next].map(|direction| wiring.button("", command(direction)));
        Self::around(arrows, label)
    }

    /// The value lies on the second arrow, so that a press on it steps too and a narrow card has room for it.
    fn around([previous, next]: [El; 2], label: &str) -> Self {
        let value = el("div", "value").attr("aria-live", "polite");
        let reading = el("div", "reading").children([&el("small", "").text(label), &value]);
        let arrows = [
            previous.attr("aria-label", &format!("{label}: previous")).child(&icon(icons::LEFT)),
            next.attr("aria-label", &format!("{label}: next")).children([&reading, &icon(icons::RIGHT)]),
        ];
        let root = el("div", "stepper").attr("role", "group").attr("aria-label", label).children(&arrows);
        Self { root, arrows, value, shown: Default::default() }
    }

    pub fn show(&mut self, name: &str, meaning: &str) {
        if self.shown != [name, meaning] {
            self.shown = [name.into(), meaning.into()];
            self.value.fill(&el("p", "").children([&el("strong", "").text(name), &el("span", "").text(meaning)]));
            self.arrows.iter().for_each(|arrow| arrow.set_attr("aria-description", &format!("{name}. {meaning}")));
        }
    }

    /// Its arrows keep the focus, since keys that are pressed on a disabled button reach nobody.
    pub fn set_available(&self, is_available: bool) {
        self.arrows.iter().for_each(|arrow| arrow.set_state("aria-disabled", !is_available));
    }
}
