//! What the menu has chosen.

use skyforge_core::{Author, Character, Design, Side, Theme};

use super::{App, Mode};
use crate::present::cast::Contender;

/// The theme is the Forge's too.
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
    /// The picks of the game that is open.
    pub fn cast(&self) -> [Contender; 2] {
        match self.mode {
            Mode::Clash => self.picks.characters.map(Contender::Clash),
            Mode::Forge => self.forge.designs.clone().map(Contender::Forge),
        }
    }

    /// The roster's card for each pick, if it has one.
    pub fn picked_cards(&self) -> [Option<Character>; 2] {
        match self.mode {
            Mode::Clash => self.picks.characters.map(Some),
            Mode::Forge => self
                .forge
                .designs
                .each_ref()
                .map(|design| character_named(design.name()).filter(|_| design.author() == Author::Roster)),
        }
    }

    pub(super) fn pick(&mut self, side: Side, character: Character) {
        match self.mode {
            Mode::Clash => {
                self.picks.characters[side] = character;
                self.showcase.present(side, character.into());
            }
            Mode::Forge => self.pick_design(side, Design::of(character)),
        }
    }

    /// Both fighters change, and differ from each other.
    pub(super) fn randomize(&mut self) {
        for side in Side::BOTH {
            let picked = self.picked_cards();
            let unpicked = |character: &Character| !picked.contains(&Some(*character));
            let choices: Vec<Character> = Character::ALL.iter().copied().filter(unpicked).collect();
            let character = self.dice.pick(&choices);
            self.pick(side, character);
        }
    }

    /// The Forge moves on to its next layout as well.
    pub(super) fn next_stage(&mut self) {
        self.picks.theme = self.picks.theme.next();
        if self.mode == Mode::Forge {
            self.pick_site(self.forge.stage.next());
            self.editor.set_testing(false);
        }
    }
}

pub fn character_named(name: &str) -> Option<Character> {
    Character::ALL.iter().copied().find(|character| character.name() == name)
}
