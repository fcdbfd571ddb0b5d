//! Making a replay while its match is played.

use super::{ENGINE_REVISION, MatchInfo, Replay, TICKS_BETWEEN_CHECKS};
use crate::content::clean_name;
use crate::{Input, MOST_PLAYERS, Match};

#[derive(Clone, Debug, Default)]
pub struct Recorder {
    ticks: u32,
    inputs: [Vec<Input>; MOST_PLAYERS],
    checks: Vec<u64>,
}

impl Recorder {
    /// Call it after every step from the first, with what that step was given.
    pub fn note(&mut self, inputs: impl AsRef<[Input]>, fight: &Match) {
        if fight.tick() != self.ticks + 1 || fight.setup().rules.endless {
            return;
        }
        self.ticks += 1;
        fight.players().for_each(|player| self.inputs[player].push(inputs.as_ref()[player.index()]));
        if (self.ticks as usize).is_multiple_of(TICKS_BETWEEN_CHECKS) {
            self.checks.push(fight.checksum());
        }
    }

    /// `None` unless `fight` is over and every tick of it was noted.
    pub fn finish(self, fight: &Match, mut info: MatchInfo) -> Option<Replay> {
        let outcome = fight.outcome().filter(|_| fight.tick() == self.ticks)?;
        info.stage_name = clean_name(&info.stage_name, "Nameless");
        let inputs = self.inputs.into_iter().take(fight.players().count()).collect();
        let (checks, setup, checksum) = (self.checks, fight.setup().clone(), fight.checksum());
        Some(Replay { engine_revision: ENGINE_REVISION, info, setup, inputs, checks, outcome, checksum })
    }
}
