//! The result of one ranked match, in versions 1 and 2. Ranks are worked out from these, so merging two sets counts
//! each once.

use super::sides::{self, duel_placings};
use super::wire::Wire;
use crate::replay::final_placings;
use crate::{Handicap, Level, Lineup, MOST_PLAYERS, Match, MatchInfo, PerPlayer, PlayerId, Replay, Setup, Team};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Score {
    /// Boxed, so that a score does not make every [`crate::Item`] large.
    pub entrants: Box<PerPlayer<Entrant>>,
    /// By seat.
    pub teams: [Team; MOST_PLAYERS],
    /// In teams, the winning team's first player. `None` in a draw.
    pub winner: Option<PlayerId>,
    /// From 1. Teammates share a place, and so do players who were level.
    pub placings: PerPlayer<u8>,
    /// Milliseconds since 1970. With the checksum, it tells one match from another.
    pub played_at: u64,
    checksum: u64,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Entrant {
    /// Its [`crate::Design::identity`].
    pub fighter: u64,
    pub name: String,
    pub cpu: Option<Level>,
}

impl Default for Score {
    /// A draw between two nameless fighters.
    fn default() -> Self {
        let entrants = Box::new([Entrant::default(), Entrant::default()].into());
        Self { entrants, teams: Team::ALL, winner: None, placings: duel_placings(None), played_at: 0, checksum: 0 }
    }
}

impl Score {
    /// `None` for a match that is not ranked: one of Clash, or one with a handicap.
    pub fn of(replay: &Replay, played_at: u64) -> Option<Self> {
        let (winner, placings, checksum) = (replay.outcome.winner, replay.placings.clone(), replay.checksum);
        Some(Self { winner, placings, played_at, checksum, ..Self::entering(&replay.setup, &replay.info)? })
    }

    /// The same, for a finished match that has no replay.
    pub fn of_match(fight: &Match, info: &MatchInfo, played_at: u64) -> Option<Self> {
        let (winner, placings, checksum) = (fight.outcome()?.winner, final_placings(fight), fight.checksum());
        Some(Self { winner, placings, played_at, checksum, ..Self::entering(fight.setup(), info)? })
    }

    fn entering(setup: &Setup, info: &MatchInfo) -> Option<Self> {
        let Lineup::Forge(designs) = &info.lineup else { return None };
        let entrants = designs.players().map(|player| Entrant {
            fighter: designs[player].identity(),
            name: designs[player].name().into(),
            cpu: info.cpus[player],
        });
        let is_even = setup.players().all(|player| setup.handicap(player) == Handicap::NONE);
        is_even.then(|| Self { entrants: Box::new(entrants.collect()), teams: setup.teams, ..Self::default() })
    }
}

pub(super) fn oldest_version(score: &Score) -> u8 {
    if score.entrants.len() == PlayerId::PAIR.len() { 1 } else { 2 }
}

pub(super) fn walk(wire: &mut Wire, score: &mut Score) {
    if wire.version >= 2 {
        wire.count_players(score.entrants.len());
        sides::teams(wire, &mut score.teams);
    }
    wire.per_player(&mut score.entrants, |wire, entrant| {
        wire.name(&mut entrant.name);
        wire.part("result").long(&mut entrant.fighter);
        sides::cpu(wire, &mut entrant.cpu);
    });
    sides::result(wire, &mut score.winner, &mut score.placings, &score.teams);
    wire.long(&mut score.played_at);
    wire.long(&mut score.checksum);
}
