//! A match and its presentation, played a frame at a time.

use skyforge_art::draw::MatchScene;
use skyforge_art::lineup::FighterSpec;
use skyforge_art::presentation::Presentation;
use skyforge_core::{Input, Match, PerPlayer, Setup, TICKS_PER_SECOND};

pub struct MatchRunner {
    pub fight: Match,
    pub presentation: Presentation,
    /// The share of a tick that has passed since the last one.
    blend: f32,
}

impl MatchRunner {
    /// It starts mid-tick, as the game does.
    pub fn new(lineup: impl Into<PerPlayer<FighterSpec>>, setup: Setup) -> Box<Self> {
        let fight = Match::new(setup);
        Box::new(Self { presentation: Presentation::new(lineup, &fight), fight, blend: 0.5 })
    }

    pub fn scene(&self) -> MatchScene<'_> {
        MatchScene { fight: &self.fight, presentation: &self.presentation }
    }

    /// A frame is one tick, or part of one in slow motion.
    pub fn play_frame(&mut self, inputs: impl AsRef<[Input]>) {
        self.blend += self.presentation.time_scale();
        if self.blend >= 1.0 {
            self.blend -= 1.0;
            self.fight.step(inputs);
            self.presentation.observe(&self.fight);
        }
        self.presentation.advance(&self.fight, 1.0 / TICKS_PER_SECOND as f32, self.blend);
    }
}
