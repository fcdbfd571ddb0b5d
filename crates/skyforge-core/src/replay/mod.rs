//! A finished match, kept so that it can be played again.

mod playback;
mod recorder;
#[cfg(all(test, not(target_arch = "wasm32")))]
pub(crate) mod tests;

pub use self::playback::Playback;
pub use self::recorder::Recorder;
use crate::save::duel_placings;
use crate::{
    Character, Design, Handicap, Input, Level, Match, Outcome, PerPlayer, PlayerId, Setup, TICKS_PER_SECOND, Theme,
};

/// Goes up when a mended bug changes what some inputs lead to. Rebalancing does not, since a replay has its own kits.
const ENGINE_REVISION: u16 = 1;
/// A checksum is kept this often, and at the end.
pub(crate) const TICKS_BETWEEN_CHECKS: usize = 600;

/// Who fought. It decides only how they look and sound.
#[derive(Clone, Debug, PartialEq)]
pub enum Lineup {
    Clash(PerPlayer<Character>),
    Forge(Box<PerPlayer<Design>>),
}

/// What a replay shows besides the match itself.
#[derive(Clone, Debug, PartialEq)]
pub struct MatchInfo {
    pub lineup: Lineup,
    /// The level of each player that the CPU played.
    pub cpus: PerPlayer<Option<Level>>,
    pub stage_name: String,
    pub theme: Theme,
}

impl MatchInfo {
    pub fn new(lineup: Lineup, cpus: impl Into<PerPlayer<Option<Level>>>, stage_name: &str, theme: Theme) -> Self {
        Self { lineup, cpus: cpus.into(), stage_name: stage_name.into(), theme }
    }

    pub fn names(&self) -> PerPlayer<&str> {
        match &self.lineup {
            Lineup::Clash(characters) => characters.iter().map(|character| character.name()).collect(),
            Lineup::Forge(designs) => designs.each_ref().map(Design::name),
        }
    }
}

/// It carries its rules, kits and layout as data, so no later tuning changes it.
#[derive(Clone, Debug, PartialEq)]
pub struct Replay {
    pub(crate) engine_revision: u16,
    pub(crate) info: MatchInfo,
    pub(crate) setup: Setup,
    /// Each player's, tick by tick.
    pub(crate) inputs: PerPlayer<Vec<Input>>,
    pub(crate) checks: Vec<u64>,
    pub(crate) outcome: Outcome,
    pub(crate) placings: PerPlayer<u8>,
    pub(crate) checksum: u64,
}

impl Replay {
    /// Twenty minutes, the intro included. A longer match has no replay.
    pub const MOST_TICKS: u32 = 20 * 60 * TICKS_PER_SECOND;

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub fn has_handicap(&self) -> bool {
        self.setup.players().any(|player| self.setup.handicap(player) != Handicap::NONE)
    }

    pub fn info(&self) -> &MatchInfo {
        &self.info
    }

    pub fn ticks(&self) -> u32 {
        self.inputs[PlayerId::One].len() as u32
    }

    /// As recorded.
    pub fn outcome(&self) -> Outcome {
        self.outcome
    }

    /// As recorded.
    pub fn placings(&self) -> &PerPlayer<u8> {
        &self.placings
    }

    /// At its end, as recorded.
    pub fn checksum(&self) -> u64 {
        self.checksum
    }
}

/// As the formats hold them, which in a duel is by its winner alone.
pub(crate) fn final_placings(fight: &Match) -> PerPlayer<u8> {
    let is_duel = fight.players().count() == PlayerId::PAIR.len();
    if is_duel { duel_placings(fight.outcome().and_then(|outcome| outcome.winner)) } else { fight.placings() }
}
