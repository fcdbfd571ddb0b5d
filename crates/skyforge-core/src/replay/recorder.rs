//! Making a replay while its match is played.

use super::{ENGINE_REVISION, MatchInfo, Replay, TICKS_BETWEEN_CHECKS};
use crate::content::clean_name;
use crate::{Input, Match};

#[derive(Clone, Debug, Default)]
pub struct Recorder {
    inputs: Vec<[Input; 2]>,
    checks: Vec<u64>,
}

impl Recorder {
    /// Call it after every step from the first, with what that step was given.
    pub fn note(&mut self, inputs: [Input; 2], fight: &Match) {
        if fight.tick() as usize != self.inputs.len() + 1 || fight.setup().rules.endless {
            return;
        }
        self.inputs.push(inputs);
        if self.inputs.len().is_multiple_of(TICKS_BETWEEN_CHECKS) {
            self.checks.push(fight.checksum());
        }
    }

    /// `None` unless `fight` is over and every tick of it was noted.
    pub fn finish(self, fight: &Match, mut info: MatchInfo) -> Option<Replay> {
        let outcome = fight.outcome().filter(|_| fight.tick() as usize == self.inputs.len())?;
        info.stage_name = clean_name(&info.stage_name, "Nameless");
        let (Self { inputs, checks }, setup, checksum) = (self, fight.setup().clone(), fight.checksum());
        Some(Replay { engine_revision: ENGINE_REVISION, info, setup, inputs, checks, outcome, checksum })
    }
}
