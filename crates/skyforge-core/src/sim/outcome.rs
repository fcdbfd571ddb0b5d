//! Who wins, and why.

use std::cmp::Ordering;

use super::fight::State;
use super::{Event, Match};
use crate::PlayerId;
use crate::content::{Setup, TimeOutRule};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ending {
    /// The last stock was lost, by one player or both.
    Knockout,
    TimeMoreStocks,
    TimeMoreHealth,
    /// Time ran out with nothing between the players.
    TimeLevel,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Outcome {
    /// `None` in a draw.
    pub winner: Option<PlayerId>,
    pub ending: Ending,
}

impl Match {
    /// Who would win if time ran out now, under this match's rule. `None` for a draw.
    pub fn leader(&self) -> Option<PlayerId> {
        self.state.outcome_on_time(self.setup().time_out()).winner
    }
}

impl State {
    pub fn decide(&mut self, setup: &Setup) {
        let [one, two] = &self.fighters;
        let outcome = if one.stocks == 0 || two.stocks == 0 {
            Outcome { winner: leader(one.stocks, two.stocks), ending: Ending::Knockout }
        } else if self.ticks_left(setup) == 0 {
            self.outcome_on_time(setup.rules.time_out)
        } else {
            return;
        };
        self.end = Some((outcome, self.checksum()));
        self.events.report(Event::Ended { outcome });
    }

    fn outcome_on_time(&self, rule: TimeOutRule) -> Outcome {
        let [one, two] = &self.fighters;
        // A fighter in play has some health, so a stock more always means more remaining health.
        let by_stocks = leader(one.stocks, two.stocks).filter(|_| rule != TimeOutRule::Health);
        let (winner, ending) = match (by_stocks, leader(one.health, two.health), rule) {
            (winner @ Some(_), ..) => (winner, Ending::TimeMoreStocks),
            (None, winner @ Some(_), _) => (winner, Ending::TimeMoreHealth),
            (None, None, TimeOutRule::StocksFirst) => (None, Ending::TimeLevel),
            (None, None, TimeOutRule::Health | TimeOutRule::RemainingHealth) => {
                (Some(PlayerId::Two), Ending::TimeLevel)
            }
        };
        Outcome { winner, ending }
    }
}

fn leader<T: PartialOrd>(one: T, two: T) -> Option<PlayerId> {
    match one.partial_cmp(&two)? {
        Ordering::Greater => Some(PlayerId::One),
        Ordering::Less => Some(PlayerId::Two),
        Ordering::Equal => None,
    }
}
