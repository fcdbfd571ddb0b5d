//! Making a replay while its match is played.

use super::{ENGINE_REVISION, MatchInfo, Replay, TICKS_BETWEEN_CHECKS, final_placings};
use crate::content::clean_name;
use crate::save::fits_a_code;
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
        if fight.tick() != self.ticks + 1 || self.ticks == Replay::MOST_TICKS || fight.setup().rules.endless {
            return;
        }
        self.ticks += 1;
        fight.players().for_each(|player| self.inputs[player].push(inputs.as_ref()[player.index()]));
        if (self.ticks as usize).is_multiple_of(TICKS_BETWEEN_CHECKS) {
            self.checks.push(fight.checksum());
        }
    }

    /// `None` unless `fight` is over, every tick of it was noted, and it is not too long for a code.
    pub fn finish(self, fight: &Match, mut info: MatchInfo) -> Option<Replay> {
        let outcome = fight.outcome().filter(|_| fight.tick() == self.ticks)?;
        info.stage_name = clean_name(&info.stage_name, "Nameless");
        let inputs = self.inputs.into_iter().take(fight.players().count()).collect();
        let (checks, setup, checksum) = (self.checks, fight.setup().clone(), fight.checksum());
        let (engine_revision, placings) = (ENGINE_REVISION, final_placings(fight));
        Some(Replay { engine_revision, info, setup, inputs, checks, outcome, placings, checksum }).filter(fits_a_code)
    }
}
