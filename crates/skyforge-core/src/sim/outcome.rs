//! Who wins, and why.

use arrayvec::ArrayVec;

use super::fight::State;
use super::{Event, Fighter, Match};
use crate::content::{Setup, TimeOutRule};
use crate::{MOST_PLAYERS, PlayerId};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// No more than one player has a stock left.
    Knockout,
    TimeMoreStocks,
    TimeMoreHealth,
    /// Time ran out with nothing between the players.
    TimeLevel,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outcome {
    /// In teams, the winning team's first player. `None` in a draw.
    pub winner: Option<PlayerId>,
    pub ending: Ending,
}

impl Match {
    /// Who would win if time ran out now, under this match's rule. `None` for a draw.
    pub fn leader(&self) -> Option<PlayerId> {
        self.outcome_on_time().winner
    }

    /// Each player's place from 1, as things stand. Teammates share a place, and so do players who are level.
    pub fn placings(&self) -> crate::PerPlayer<u8> {
        let left = |player| self.fighter(player).remaining_health();
        self.per_player(|player| 1 + self.players().filter(|&other| left(other) > left(player)).count() as u8)
    }

    /// How the match would end if time ran out now.
    pub fn outcome_on_time(&self) -> Outcome {
        self.state.outcome_on_time(self.setup().time_out())
    }
}

impl State {
    pub fn decide(&mut self, setup: &Setup) {
        let mut survivors = setup.players().filter(|&player| self.fighters[player].stocks > 0);
        let outcome = if let (winner, None) = (survivors.next(), survivors.next()) {
            Outcome { winner, ending: Ending::Knockout }
        } else if self.ticks_left(setup) == 0 {
            self.outcome_on_time(setup.rules.time_out)
        } else {
            return;
        };
        self.end = Some((outcome, self.checksum()));
        self.events.report(Event::Ended { outcome });
    }

    fn outcome_on_time(&self, rule: TimeOutRule) -> Outcome {
        let mut leaders: Leaders = self.fighters.players().collect();
        // A fighter in play has some health, so a stock more always means more remaining health.
        if rule != TimeOutRule::Health
            && let winner @ Some(_) = self.narrow(&mut leaders, |fighter| fighter.stocks.into())
        {
            return Outcome { winner, ending: Ending::TimeMoreStocks };
        }
        if let winner @ Some(_) = self.narrow(&mut leaders, Fighter::health) {
            return Outcome { winner, ending: Ending::TimeMoreHealth };
        }
        let winner = match rule {
            TimeOutRule::StocksFirst => None,
            TimeOutRule::Health | TimeOutRule::RemainingHealth => leaders.last().copied(),
        };
        Outcome { winner, ending: Ending::TimeLevel }
    }

    /// Keeps the `leaders` with the most of `amount`, and returns that player if only one is left.
    fn narrow(&self, leaders: &mut Leaders, amount: fn(&Fighter) -> f32) -> Option<PlayerId> {
        let most = leaders.iter().map(|&player| amount(&self.fighters[player])).fold(f32::MIN, f32::max);
        leaders.retain(|player| amount(&self.fighters[*player]) == most);
        if let [only] = leaders[..] { Some(only) } else { None }
    }
}

type Leaders = ArrayVec<PlayerId, MOST_PLAYERS>;
