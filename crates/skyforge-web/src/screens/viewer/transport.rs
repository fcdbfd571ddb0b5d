//! Playing, pausing, stepping and seeking.

use skyforge_core::{Match, Playback, TICKS_PER_SECOND};

use crate::play::MatchRunner;

/// In the order that the button goes through them.
const SPEEDS: [(&str, f64); 5] = [("1×", 1.0), ("2×", 2.0), ("4×", 4.0), ("¼×", 0.25), ("½×", 0.5)];

pub struct Transport {
    pub is_playing: bool,
    pub(super) is_gripped: bool,
    speed: usize,
    /// The next frame goes here, so that a drag costs one seek a frame however many events it sends.
    wanted: Option<u32>,
}

impl Default for Transport {
    fn default() -> Self {
        Self { is_playing: true, is_gripped: false, speed: 0, wanted: None }
    }
}

impl Transport {
    pub fn speed_name(&self) -> &'static str {
        SPEEDS[self.speed].0
    }

    /// Where it is, or is about to be.
    pub(super) fn tick(&self, runner: &MatchRunner) -> u32 {
        self.wanted.unwrap_or(runner.fight.tick())
    }

    /// A finale always plays out.
    pub(super) fn is_moving(&self, runner: &MatchRunner) -> bool {
        self.is_playing && !self.is_gripped || runner.presentation.finale.is_some()
    }

    pub(super) fn next_speed(&mut self) {
        self.speed = (self.speed + 1) % SPEEDS.len();
    }

    pub(super) fn seek(&mut self, tick: u32) {
        self.wanted = Some(tick);
    }

    pub(super) fn stop_at(&mut self, tick: u32) {
        (self.wanted, self.is_playing) = (Some(tick), false);
    }

    pub(super) fn play_again(&mut self) {
        (self.wanted, self.is_playing) = (Some(0), true);
    }

    pub(super) fn advance(&mut self, playback: &Playback, runner: &mut MatchRunner, seconds: f64) {
        let (now, end) = (runner.fight.tick(), playback.ticks());
        let mut inputs = |fight: &Match| playback.inputs(fight);
        match self.wanted.take().map(|tick| tick.min(end)).filter(|&tick| tick != now) {
            // A step forward keeps its effects.
            Some(tick) if tick == now + 1 && !self.is_gripped => {
                runner.advance(1.0 / f64::from(TICKS_PER_SECOND), &mut inputs);
            }
            Some(tick) => runner.cut_to(playback.seek(tick)),
            None if self.is_moving(runner) => {
                // Fast play is several ordinary frames, which keeps the animation's springs steady.
                let speed = SPEEDS[self.speed].1;
                (0..speed.max(1.0) as u32).for_each(|_| runner.advance(seconds * speed.min(1.0), &mut inputs));
            }
            None => {}
        }
        // A replay that has diverged can run out of inputs before anyone has won.
        if runner.fight.tick() > end {
            runner.cut_to(playback.seek(end));
            self.is_playing = false;
        }
    }
}
