//! What the screens can ask for.

use skyforge_core::{Character, Side, Theme, TimeOutRule};

use super::{App, Screen};
use crate::present::sound::Voice;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Command {
    ChooseFor(Side),
    Pick(Character),
    PickStage(Theme),
    Randomize,
    /// Starts a match with the current picks, from any screen.
    Fight,
    NextStage,
    ChangeFighters,
    ToggleMute,
    ToggleStocksFirst,
    /// A screen wants a sound played.
    Sound(Voice),
}

impl App {
    pub fn apply(&mut self, command: Command) {
        match command {
            Command::ChooseFor(side) => {
                self.choosing = side;
                self.sound(Voice::MenuMove);
            }
            Command::Pick(character) => {
                self.pick(self.choosing, character);
                self.sound(Voice::MenuSelect);
            }
            Command::PickStage(theme) => {
                self.picks.theme = theme;
                self.sound(Voice::MenuSelect);
            }
            Command::Randomize => self.randomize(),
            Command::Fight => self.start_fight(),
            Command::NextStage => {
                self.picks.theme = self.picks.theme.next();
                self.start_fight();
            }
            Command::ChangeFighters => {
                (self.screen, self.bout, self.choosing) = (Screen::Menu, None, Side::One);
                self.showcase.moods = Default::default();
                self.sound(Voice::MenuBack);
            }
            Command::ToggleMute => {
                self.settings.muted ^= true;
                self.sound(Voice::MenuSelect);
            }
            Command::ToggleStocksFirst => {
                let was_on = self.settings.time_out == TimeOutRule::StocksFirst;
                self.settings.time_out = if was_on { TimeOutRule::Health } else { TimeOutRule::StocksFirst };
                self.sound(Voice::MenuSelect);
            }
            Command::Sound(voice) => self.sound(voice),
        }
    }

    fn pick(&mut self, side: Side, character: Character) {
        self.picks.characters[side] = character;
        self.showcase.present(side, character);
    }

    /// Both fighters change, and differ from each other.
    fn randomize(&mut self) {
        for side in Side::BOTH {
            let unpicked = |character: &Character| !self.picks.characters.contains(character);
            let choices: Vec<Character> = Character::ALL.iter().copied().filter(unpicked).collect();
            let character = self.dice.pick(&choices);
            self.pick(side, character);
        }
        self.sound(Voice::MenuShuffle);
    }
}
