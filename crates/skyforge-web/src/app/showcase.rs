//! The two picks as the menu and the results show them: each is a real fighter in a match of its own.

use skyforge_core::{Character, Input, Phase, Setup, Side};

use super::Bout;
use crate::present::puppet::Mood;

const TICKS_BETWEEN_SWINGS: u32 = 210;

pub struct Showcase {
    /// Each player's pick is the fighter on that player's side.
    pub bouts: [Bout; 2],
    pub moods: [Mood; 2],
}

impl Showcase {
    pub fn new(characters: [Character; 2]) -> Self {
        Self { bouts: characters.map(warm_up), moods: Default::default() }
    }

    pub fn characters(&self) -> [Character; 2] {
        Side::BOTH.map(|side| self.bouts[side].show.characters[side])
    }

    /// The new pick springs in with a swing.
    pub fn present(&mut self, side: Side, character: Character) {
        let bout = &mut self.bouts[side];
        *bout = warm_up(character);
        bout.show.puppets[side].flinch();
        bout.step([Input::LIGHT; 2]);
    }

    pub fn advance(&mut self, seconds: f64) {
        for side in Side::BOTH {
            let bout = &mut self.bouts[side];
            if bout.fight.seconds_left() == 1 {
                *bout = warm_up(bout.show.characters[side]);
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

fn warm_up(character: Character) -> Bout {
    let mut bout = Bout::new([character; 2], Setup::clash([character; 2], 0));
    while bout.fight.phase() == Phase::Intro {
        bout.fight.step([Input::NONE; 2]);
    }
    bout
}
