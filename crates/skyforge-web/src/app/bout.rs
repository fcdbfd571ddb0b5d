//! A match together with its presentation and its clock.

use skyforge_core::{Input, Match, Setup};

use super::clock::Ticker;
use crate::present::cast::Contender;
use crate::present::show::Show;

pub struct Bout {
    pub fight: Match,
    pub show: Show,
    ticker: Ticker,
}

impl Bout {
    pub fn new(cast: [Contender; 2], setup: Setup) -> Self {
        let fight = Match::new(setup);
        Self { show: Show::new(cast, &fight), fight, ticker: Ticker::new() }
    }

    /// Plays the ticks that fall in `seconds` of real time, asking for the inputs of each.
    pub fn advance(&mut self, seconds: f64, mut inputs: impl FnMut(&Match) -> [Input; 2]) {
        for _ in 0..self.ticker.advance(seconds * f64::from(self.show.time_scale())) {
            self.step(inputs(&self.fight));
        }
        self.show.advance(&self.fight, seconds as f32, self.ticker.blend());
    }

    pub fn step(&mut self, inputs: [Input; 2]) {
        self.fight.step(inputs);
        self.show.observe(&self.fight);
    }
}
