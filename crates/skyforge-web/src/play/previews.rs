//! The picks as the menu and the results show them: each is a real fighter in a match of its own.

use skyforge_art::animator::Mood;
use skyforge_art::lineup::FighterSpec;
use skyforge_core::{BuiltInLayout, Input, PerPlayer, Phase, PlayerId, Setup};

use super::MatchRunner;

const TICKS_BETWEEN_SWINGS: u32 = 210;

pub struct Previews {
    /// Each player's pick fights its own double, and is the one on [`Self::side`].
    pub runners: PerPlayer<Box<MatchRunner>>,
    pub moods: PerPlayer<Mood>,
}

impl Previews {
    pub fn new(lineup: PerPlayer<FighterSpec>) -> Self {
        Self { moods: lineup.each_ref().map(|_| Mood::default()), runners: lineup.map(warm_up) }
    }

    /// Odd seats face right, and even ones left.
    pub fn side(player: PlayerId) -> PlayerId {
        PlayerId::PAIR[player.index() % 2]
    }

    pub fn lineup(&self) -> PerPlayer<FighterSpec> {
        self.runners.each_ref().map(|runner| runner.presentation.lineup[PlayerId::One].clone())
    }

    /// Presents whichever of `lineup` is not the one on show.
    pub fn follow(&mut self, lineup: PerPlayer<FighterSpec>) {
        if lineup.len() != self.runners.len() {
            *self = Self::new(lineup);
            return;
        }
        for (player, spec) in lineup.players().zip(lineup) {
            if self.runners[player].presentation.lineup[PlayerId::One] != spec {
                self.present(player, spec);
            }
        }
    }

    /// The new pick springs in with a swing.
    pub fn present(&mut self, player: PlayerId, spec: FighterSpec) {
        let runner = &mut self.runners[player];
        *runner = warm_up(spec);
        runner.presentation.animators[Self::side(player)].flinch();
        runner.step([Input::LIGHT; 2]);
    }

    pub fn advance(&mut self, seconds: f64) {
        for player in self.runners.players() {
            let runner = &mut self.runners[player];
            if runner.fight.seconds_left() == 1 {
                *runner = warm_up(runner.presentation.lineup[PlayerId::One].clone());
            }
            let (mood, turn) = (self.moods[player], TICKS_BETWEEN_SWINGS / 2 * u32::from(player.number()));
            runner.presentation.animators[Self::side(player)].mood = mood;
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
