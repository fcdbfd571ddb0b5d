//! The two picks as the menu and the results show them: each is a real fighter in a match of its own.

use skyforge_core::{Input, Phase, Setup, Side, Stage};

use super::MatchRunner;
use crate::present::cast::Contender;
use crate::present::puppet::Mood;

const TICKS_BETWEEN_SWINGS: u32 = 210;

pub struct Previews {
    /// Each player's pick is the fighter on that player's side.
    pub runners: [Box<MatchRunner>; 2],
    pub moods: [Mood; 2],
}

impl Previews {
    pub fn new(cast: [Contender; 2]) -> Self {
        Self { runners: cast.map(warm_up), moods: Default::default() }
    }

    pub fn cast(&self) -> [Contender; 2] {
        Side::BOTH.map(|side| self.runners[side].show.cast[side].clone())
    }

    /// Presents whichever of `cast` is not the one on show.
    pub fn follow(&mut self, cast: [Contender; 2]) {
        for (side, contender) in Side::BOTH.into_iter().zip(cast) {
            if self.runners[side].show.cast[side] != contender {
                self.present(side, contender);
            }
        }
    }

    /// The new pick springs in with a swing.
    pub fn present(&mut self, side: Side, contender: Contender) {
        let runner = &mut self.runners[side];
        *runner = warm_up(contender);
        runner.show.puppets[side].flinch();
        runner.step([Input::LIGHT; 2]);
    }

    pub fn advance(&mut self, seconds: f64) {
        for side in Side::BOTH {
            let runner = &mut self.runners[side];
            if runner.fight.seconds_left() == 1 {
                *runner = warm_up(runner.show.cast[side].clone());
            }
            let (mood, turn) = (self.moods[side], TICKS_BETWEEN_SWINGS / 2 * u32::from(side.number()));
            runner.show.puppets[side].mood = mood;
            runner.advance(seconds, |fight| {
                let swings = mood == Mood::Fighting && (fight.tick() + turn).is_multiple_of(TICKS_BETWEEN_SWINGS);
                [if swings { Input::LIGHT } else { Input::NONE }; 2]
            });
            runner.show.cues.clear();
        }
    }
}

fn warm_up(contender: Contender) -> Box<MatchRunner> {
    let setup = match &contender {
        Contender::Clash(character) => Setup::clash([*character; 2], 0),
        Contender::Forge(design) => Setup::forge([design, design], Stage::Summit, 0),
    };
    let mut runner = MatchRunner::new([contender.clone(), contender], setup);
    while runner.fight.phase() == Phase::Intro {
        runner.fight.step([Input::NONE; 2]);
    }
    runner
}
