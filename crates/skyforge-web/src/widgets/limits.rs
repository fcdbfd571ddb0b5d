//! The steppers for a match's stocks and time.

use skyforge_core::MatchRules;

use super::stepper::StepperView;
use super::wiring::Wiring;
use crate::dom::{El, el};
use crate::effect::ScreenCommand;
use crate::library::Direction;
use crate::library::rules::{Limit, stocks_in_words, time_in_words};

pub struct Limits {
    pub root: El,
    stocks: StepperView,
    time: StepperView,
}

impl Limits {
    /// The screen answers `command` with [`Limit::step`].
    pub fn new<C: ScreenCommand>(wiring: &mut Wiring<C>, command: fn(Limit, Direction) -> C) -> Self {
        let stocks = StepperView::new(wiring, "Stocks", &|direction| command(Limit::Stocks, direction));
        let time = StepperView::new(wiring, "Time", &|direction| command(Limit::Time, direction));
        Self { root: el("div", "limits").children([&stocks.root, &time.root]), stocks, time }
    }

    pub fn show(&mut self, rules: &MatchRules) {
        self.stocks.show(&stocks_in_words(rules.stocks), "Lives for each");
        self.time.show(&time_in_words(rules.seconds), "");
    }
}
