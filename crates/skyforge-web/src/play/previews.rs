//! The two picks as the menu and the results show them: each is a real fighter in a match of its own.

use skyforge_art::animator::Mood;
use skyforge_art::lineup::FighterSpec;
use skyforge_core::{BuiltInLayout, Input, Phase, PlayerId, Setup};

use super::MatchRunner;

const TICKS_BETWEEN_SWINGS: u32 = 210;

pub struct Previews {
    /// Each player's pick is the fighter on that player's side.
    pub runners: [Box<MatchRunner>; 2],
    pub moods: [Mood; 2],
}

impl Previews {
    pub fn new(lineup: [FighterSpec; 2]) -> Self {
        Self { runners: lineup.map(warm_up), moods: Default::default() }
    }

    pub fn lineup(&self) -> [FighterSpec; 2] {
        PlayerId::ALL.map(|player| self.runners[player].presentation.lineup[player].clone())
    }

    /// Presents whichever of `lineup` is not the one on show.
    pub fn follow(&mut self, lineup: [FighterSpec; 2]) {
        for (player, spec) in PlayerId::ALL.into_iter().zip(lineup) {
            if self.runners[player].presentation.lineup[player] != spec {
                self.present(player, spec);
            }
        }
    }

    /// The new pick springs in with a swing.
    pub fn present(&mut self, player: PlayerId, spec: FighterSpec) {
        let runner = &mut self.runners[player];
        *runner = warm_up(spec);
        runner.presentation.animators[player].flinch();
        runner.step([Input::LIGHT; 2]);
    }

    pub fn advance(&mut self, seconds: f64) {
        for player in PlayerId::ALL {
            let runner = &mut self.runners[player];
            if runner.fight.seconds_left() == 1 {
                *runner = warm_up(runner.presentation.lineup[player].clone());
            }
            let (mood, turn) = (self.moods[player], TICKS_BETWEEN_SWINGS / 2 * u32::from(player.number()));
            runner.presentation.animators[player].mood = mood;
            runner.advance(seconds, |fight| {
                let swings = mood == Mood::Fighting && (fight.tick() + turn).is_multiple_of(TICKS_BETWEEN_SWINGS);
                [if swings { Input::LIGHT } else { Input::NONE }; 2]
            });
            runner.presentation.cues.clear();
        }
    }
}

fn warm_up(spec: FighterSpec) -> Box<MatchRunner> {
    let setup = match &spec {
        FighterSpec::Clash(character) => Setup::clash([*character; 2], 0),
        FighterSpec::Forge(design) => Setup::forge([design.as_ref(); 2], BuiltInLayout::Summit, 0),
    };
    let mut runner = MatchRunner::new([spec.clone(), spec], setup);
    while runner.fight.phase() == Phase::Intro {
        runner.fight.step([Input::NONE; 2]);
    }
    runner
}
