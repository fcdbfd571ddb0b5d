//! The result of one ranked match, version 1. Ranks are worked out from these, so merging two sets counts each once.

use super::wire::Wire;
use crate::{Level, Lineup, PerPlayer, PlayerId, Replay};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Score {
    pub entrants: PerPlayer<Entrant>,
    /// `None` in a draw.
    pub winner: Option<PlayerId>,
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
        Self { entrants: [Entrant::default(), Entrant::default()].into(), winner: None, played_at: 0, checksum: 0 }
    }
}

impl Score {
    /// `None` for a match of Clash, which is not ranked.
    pub fn of(replay: &Replay, played_at: u64) -> Option<Self> {
        let Lineup::Forge(designs) = &replay.info.lineup else { return None };
        let entrants = designs.players().map(|player| Entrant {
            fighter: designs[player].identity(),
            name: designs[player].name().into(),
            cpu: replay.info.cpus[player],
        });
        Some(Self { entrants: entrants.collect(), winner: replay.outcome.winner, played_at, checksum: replay.checksum })
    }
}

pub(super) fn walk(wire: &mut Wire, score: &mut Score) {
    wire.per_player(&mut score.entrants, |wire, entrant| {
        wire.name(&mut entrant.name);
        wire.part("result").long(&mut entrant.fighter);
        super::replay::cpu(wire, &mut entrant.cpu);
    });
    super::replay::winner(wire, &mut score.winner);
    wire.long(&mut score.played_at);
    wire.long(&mut score.checksum);
}
