//! Watching a replay: it is played through once, to check it and to make any moment quick to reach.

use super::{Recorder, Replay, TICKS_BETWEEN_CHECKS, final_placings};
use crate::{Event, Input, Match, PerPlayer, PlayerId};

/// No seek plays more ticks than this.
const TICKS_BETWEEN_SNAPSHOTS: u32 = 240;

#[derive(Clone, Debug)]
pub struct Playback {
    replay: Replay,
    /// Boxed, because a wasm memory never shrinks, and one growing block for them all would keep enlarging it.
    snapshots: Vec<Box<Match>>,
    knockouts: Vec<(u32, PlayerId)>,
    ticks: u32,
    divergence: Option<u32>,
}

impl Playback {
    pub fn new(replay: Replay) -> Self {
        let mut fight = Match::new(replay.setup.clone());
        let mut playback = Self { replay, snapshots: Vec::new(), knockouts: Vec::new(), ticks: 0, divergence: None };
        playback.note(&fight);
        while fight.tick() < playback.replay.ticks() && fight.outcome().is_none() {
            fight.step(playback.inputs(&fight));
            playback.note(&fight);
        }
        playback.check(&fight, playback.replay.checksum);
        let Replay { outcome, placings, .. } = &playback.replay;
        let has_same_result = fight.outcome() == Some(*outcome) && final_placings(&fight) == *placings;
        if !has_same_result || fight.tick() != playback.replay.ticks() {
            playback.divergence.get_or_insert(fight.tick());
        }
        playback
    }

    fn note(&mut self, fight: &Match) {
        self.ticks = fight.tick();
        if self.ticks.is_multiple_of(TICKS_BETWEEN_SNAPSHOTS) {
            self.snapshots.push(Box::new(fight.clone()));
        }
        for event in fight.events() {
            if let Event::KnockedOut { victim, .. } = *event {
                self.knockouts.push((self.ticks, victim));
            }
        }
        if self.ticks > 0 && (self.ticks as usize).is_multiple_of(TICKS_BETWEEN_CHECKS) {
            self.check(fight, self.replay.checks[self.ticks as usize / TICKS_BETWEEN_CHECKS - 1]);
        }
    }

    fn check(&mut self, fight: &Match, recorded: u64) {
        if fight.checksum() != recorded {
            self.divergence.get_or_insert(fight.tick());
        }
    }

    pub fn replay(&self) -> &Replay {
        &self.replay
    }

    /// Its length as it plays here, which is the recorded one unless it diverges.
    pub fn ticks(&self) -> u32 {
        self.ticks
    }

    /// The first tick at which it is known to differ from what was recorded.
    pub fn divergence(&self) -> Option<u32> {
        self.divergence
    }

    /// When each stock was lost, and by whom.
    pub fn knockouts(&self) -> &[(u32, PlayerId)] {
        &self.knockouts
    }

    /// The match as it stood at `tick`, or at the end. Stepping it with other inputs takes it over.
    pub fn seek(&self, tick: u32) -> Match {
        let tick = tick.min(self.ticks);
        let mut fight = Match::clone(&self.snapshots[(tick / TICKS_BETWEEN_SNAPSHOTS) as usize]);
        while fight.tick() < tick {
            fight.step(self.inputs(&fight));
        }
        fight
    }

    /// A recording of the match up to `tick`, for a take-over to go on with.
    pub fn recorded_to(&self, tick: u32) -> Recorder {
        let (mut fight, mut recorder) = (self.seek(0), Recorder::default());
        while fight.tick() < tick.min(self.ticks) {
            let inputs = self.inputs(&fight);
            fight.step(&inputs);
            recorder.note(inputs, &fight);
        }
        recorder
    }

    /// What the players gave for the next step of `fight`.
    pub fn inputs(&self, fight: &Match) -> PerPlayer<Input> {
        self.replay.inputs.iter().map(|inputs| inputs.get(fight.tick() as usize).copied().unwrap_or_default()).collect()
    }
}
