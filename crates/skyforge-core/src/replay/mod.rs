//! A finished match, kept so that it can be played again.

mod playback;
mod recorder;
#[cfg(all(test, not(target_arch = "wasm32")))]
pub(crate) mod tests;

pub use self::playback::Playback;
pub use self::recorder::Recorder;
use crate::{Character, Design, Input, Level, Outcome, Setup, Theme};

/// Goes up when a mended bug changes what some inputs lead to. Rebalancing does not, since a replay has its own kits.
const ENGINE_REVISION: u16 = 1;
/// A checksum is kept this often, and at the end.
pub(crate) const TICKS_BETWEEN_CHECKS: usize = 600;

/// Who fought. It decides only how they look and sound.
#[derive(Clone, Debug, PartialEq)]
pub enum Lineup {
    Clash([Character; 2]),
    Forge(Box<[Design; 2]>),
}

/// What a replay shows besides the match itself.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct MatchInfo {
    pub lineup: Lineup,
    /// The level of each side that the CPU played.
    pub cpus: [Option<Level>; 2],
    pub stage_name: String,
    pub theme: Theme,
}

impl MatchInfo {
    pub fn new(lineup: Lineup, cpus: [Option<Level>; 2], stage_name: &str, theme: Theme) -> Self {
        Self { lineup, cpus, stage_name: stage_name.into(), theme }
    }

    pub fn names(&self) -> [&str; 2] {
        match &self.lineup {
            Lineup::Clash(characters) => characters.map(Character::name),
            Lineup::Forge(designs) => designs.each_ref().map(Design::name),
        }
    }
}

/// It carries its rules, kits and stage as data, so no later tuning changes it.
#[derive(Clone, Debug, PartialEq)]
pub struct Replay {
    pub(crate) engine_revision: u16,
    pub(crate) info: MatchInfo,
    pub(crate) setup: Setup,
    pub(crate) inputs: Vec<[Input; 2]>,
    pub(crate) checks: Vec<u64>,
    pub(crate) outcome: Outcome,
    pub(crate) checksum: u64,
}

impl Replay {
    pub fn info(&self) -> &MatchInfo {
        &self.info
    }

    pub fn ticks(&self) -> u32 {
        self.inputs.len() as u32
    }

    /// As recorded.
    pub fn outcome(&self) -> Outcome {
        self.outcome
    }

    /// At its end, as recorded.
    pub fn checksum(&self) -> u64 {
        self.checksum
    }
}
