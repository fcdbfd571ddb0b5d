//! The two picks as the menu and the results show them: each is a real fighter in a match of its own.

use skyforge_core::{Input, Phase, Setup, Side, Stage};

use super::Bout;
use crate::present::cast::Contender;
use crate::present::puppet::Mood;

const TICKS_BETWEEN_SWINGS: u32 = 210;

pub struct Showcase {
    /// Each player's pick is the fighter on that player's side.
    pub bouts: [Box<Bout>; 2],
    pub moods: [Mood; 2],
}

impl Showcase {
    pub fn new(cast: [Contender; 2]) -> Self {
        Self { bouts: cast.map(warm_up), moods: Default::default() }
    }

    pub fn cast(&self) -> [Contender; 2] {
        Side::BOTH.map(|side| self.bouts[side].show.cast[side].clone())
    }

    /// The new pick springs in with a swing.
    pub fn present(&mut self, side: Side, contender: Contender) {
        let bout = &mut self.bouts[side];
        *bout = warm_up(contender);
        bout.show.puppets[side].flinch();
        bout.step([Input::LIGHT; 2]);
    }

    pub fn advance(&mut self, seconds: f64) {
        for side in Side::BOTH {
            let bout = &mut self.bouts[side];
            if bout.fight.seconds_left() == 1 {
                *bout = warm_up(bout.show.cast[side].clone());
            }
            let (mood, turn) = (self.moods[side], TICKS_BETWEEN_SWINGS / 2 * u32::from(side.number()));
            bout.show.puppets[side].mood = mood;
            bout.advance(seconds, |fight| {
                let swings = mood == Mood::Fighting && (fight.tick() + turn).is_multiple_of(TICKS_BETWEEN_SWINGS);
                [if swings { Input::LIGHT } else { Input::NONE }; 2]
            });
            bout.show.cues.clear();
        }
    }
}

fn warm_up(contender: Contender) -> Box<Bout> {
    let setup = match &contender {
        Contender::Clash(character) => Setup::clash([*character; 2], 0),
        Contender::Forge(design) => Setup::forge([design, design], Stage::Summit, 0),
    };
    let mut bout = Bout::new([contender.clone(), contender], setup);
    while bout.fight.phase() == Phase::Intro {
        bout.fight.step([Input::NONE; 2]);
    }
    bout
}
