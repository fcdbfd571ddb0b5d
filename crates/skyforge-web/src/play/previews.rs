//! The picks as the menu and the results show them: each is a real fighter in a match of its own.

use std::ops::DerefMut;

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
        while self.runners.len() > lineup.len() {
            self.remove(PlayerId::ALL[self.runners.len() - 1]);
        }
        for (player, spec) in lineup.players().zip(lineup) {
            if player.index() == self.runners.len() {
                self.runners = std::mem::take(&mut self.runners).into_iter().chain([warm_up(spec)]).collect();
                self.moods = self.moods.iter().copied().chain([Mood::default()]).collect();
                self.spring_in(player);
            } else if self.runners[player].presentation.lineup[PlayerId::One] != spec {
                self.present(player, spec);
            }
        }
    }

    /// The later ones move up.
    pub fn remove(&mut self, player: PlayerId) {
        let left = self.runners.len() - 1;
        self.runners.deref_mut()[player.index()..].rotate_left(1);
        self.moods.deref_mut()[player.index()..].rotate_left(1);
        self.runners = std::mem::take(&mut self.runners).into_iter().take(left).collect();
        self.moods = self.moods.iter().copied().take(left).collect();
    }

    pub fn present(&mut self, player: PlayerId, spec: FighterSpec) {
        self.runners[player] = warm_up(spec);
        self.spring_in(player);
    }

    /// A new pick arrives with a swing.
    fn spring_in(&mut self, player: PlayerId) {
        let runner = &mut self.runners[player];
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
