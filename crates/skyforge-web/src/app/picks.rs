//! What the menu has chosen.

use skyforge_core::{Character, Side, Theme};

use super::{App, Showcase};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Picks {
    pub characters: [Character; 2],
    pub theme: Theme,
}

impl Default for Picks {
    fn default() -> Self {
        Self { characters: [Character::Vanta, Character::Rook], theme: Theme::Ruins }
    }
}

impl App {
    pub(super) fn set_picks(&mut self, picks: Picks) {
        (self.picks, self.showcase) = (picks, Showcase::new(picks.characters.map(Into::into)));
    }

    pub(super) fn pick(&mut self, side: Side, character: Character) {
        self.picks.characters[side] = character;
        self.showcase.present(side, character.into());
    }

    /// Both fighters change, and differ from each other.
    pub(super) fn randomize(&mut self) {
        for side in Side::BOTH {
            let unpicked = |character: &Character| !self.picks.characters.contains(character);
            let choices: Vec<Character> = Character::ALL.iter().copied().filter(unpicked).collect();
            let character = self.dice.pick(&choices);
            self.pick(side, character);
        }
    }
}
