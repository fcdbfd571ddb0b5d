//! Who wins, and why.

use super::fight::State;
use super::{Event, Fighter, Match};
use crate::content::{Setup, TimeOutRule};
use crate::{PerPlayer, PlayerId};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// No more than one team has a stock left.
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
    /// Teams that are out are placed by when they went out, behind those still in.
    pub fn placings(&self) -> PerPlayer<u8> {
        let (setup, winner) = (self.setup(), self.outcome().and_then(|outcome| outcome.winner));
        let merit = |player| {
            let has_won = winner.is_some_and(|winner| setup.team(winner) == setup.team(player));
            (has_won, self.state.standing(setup, player))
        };
        self.per_player(|player| 1 + captains(setup).filter(|&other| merit(other) > merit(player)).count() as u8)
    }

    /// How the match would end if time ran out now.
    pub fn outcome_on_time(&self) -> Outcome {
        self.state.outcome_on_time(self.setup())
    }
}

/// How well a team is doing, with what counts most first. Its figures are for each member, so that a larger team does not
/// lead from the start.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
struct Standing {
    stocks: f64,
    health: f64,
    /// The tick in which its last member went out, if all have.
    lasted_until: u32,
}

impl State {
    pub fn decide(&mut self, setup: &Setup) {
        let mut survivors = setup.players().filter(|&player| self.fighters[player].stocks > 0);
        let team = survivors.next().map(|player| setup.team(player));
        let outcome = if survivors.all(|player| Some(setup.team(player)) == team) {
            let winner = setup.players().find(|&player| Some(setup.team(player)) == team);
            Outcome { winner, ending: Ending::Knockout }
        } else if self.ticks_left(setup) == 0 {
            self.outcome_on_time(setup)
        } else {
            return;
        };
        self.end = Some((outcome, self.checksum()));
        self.events.report(Event::Ended { outcome });
    }

    fn outcome_on_time(&self, setup: &Setup) -> Outcome {
        let standing = |player| self.standing(setup, player);
        let best = captains(setup)
            .fold(PlayerId::One, |best, next| if standing(next) >= standing(best) { next } else { best });
        let rivals = captains(setup).filter(|&other| other != best).map(standing);
        if rivals.clone().all(|rival| rival.stocks < standing(best).stocks) {
            Outcome { winner: Some(best), ending: Ending::TimeMoreStocks }
        } else if rivals.clone().all(|rival| rival < standing(best)) {
            Outcome { winner: Some(best), ending: Ending::TimeMoreHealth }
        } else {
            let winner = (setup.rules.time_out != TimeOutRule::StocksFirst).then_some(best);
            Outcome { winner, ending: Ending::TimeLevel }
        }
    }

    /// Of `player`'s team.
    fn standing(&self, setup: &Setup, player: PlayerId) -> Standing {
        let counts_stocks = setup.rules.time_out != TimeOutRule::Health;
        let (mut total, mut members) = (Standing { stocks: 0.0, health: 0.0, lasted_until: 0 }, 0.0);
        for fighter in setup.allies(player).chain([player]).map(|member| &self.fighters[member]) {
            let stocks = if counts_stocks { f64::from(fighter.stocks) } else { 0.0 };
            total.stocks += stocks;
            total.health += f64::from(fighter.health) + f64::from(Fighter::FULL_HEALTH) * (stocks - 1.0).max(0.0);
            total.lasted_until =
                total.lasted_until.max(if fighter.is_defeated() { fighter.defeat_tick } else { u32::MAX });
            members += 1.0;
        }
        Standing { stocks: total.stocks / members, health: total.health / members, ..total }
    }
}

/// The first player of each team.
fn captains(setup: &Setup) -> impl Iterator<Item = PlayerId> + Clone {
    setup.players().filter(|&player| setup.allies(player).all(|ally| player < ally))
}
