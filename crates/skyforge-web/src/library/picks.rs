//! Who fights next, and where.

use std::rc::Rc;

use skyforge_art::lineup::FighterSpec;
use skyforge_core::{Author, Character, Design, Item, Lineup, MatchInfo, PlayerId, Setup, Stage, Theme};

use super::StageChoice;
use crate::input::Seating;
use crate::mode::Mode;
use crate::play::Controller;

const FIRST_PAIR: [Character; 2] = [Character::Vanta, Character::Rook];

#[derive(Clone, Debug, PartialEq)]
pub struct Picks {
    /// Clash's.
    pub characters: [Character; 2],
    /// Both games'.
    pub theme: Theme,
    pub forge: ForgePicks,
}

#[derive(Clone, Debug, PartialEq)]
pub struct ForgePicks {
    pub designs: [Rc<Design>; 2],
    pub controllers: [Controller; 2],
    pub stage: StageChoice,
}

impl Default for Picks {
    fn default() -> Self {
        let forge = ForgePicks {
            designs: FIRST_PAIR.map(|character| Rc::new(Design::of(character))),
            controllers: [Controller::Person, Controller::EASIEST_CPU],
            stage: StageChoice::default(),
        };
        Self { characters: FIRST_PAIR, theme: Theme::Ruins, forge }
    }
}

impl Picks {
    pub fn lineup(&self, mode: Mode) -> [FighterSpec; 2] {
        match mode {
            Mode::Clash => self.characters.map(FighterSpec::Clash),
            Mode::Forge => self.forge.designs.clone().map(FighterSpec::Forge),
        }
    }

    pub fn seating(&self, mode: Mode) -> Seating {
        Seating { mode, is_person: self.forge.controllers.map(|one| mode == Mode::Clash || one == Controller::Person) }
    }

    /// The roster's card for each pick, if it has one.
    pub fn cards(&self, mode: Mode) -> [Option<Character>; 2] {
        let card = |design: &Rc<Design>| character_named(design.name()).filter(|_| design.author() == Author::Roster);
        match mode {
            Mode::Clash => self.characters.map(Some),
            Mode::Forge => self.forge.designs.each_ref().map(card),
        }
    }

    pub fn pick(&mut self, mode: Mode, player: PlayerId, character: Character) {
        match mode {
            Mode::Clash => self.characters[player] = character,
            Mode::Forge => self.forge.designs[player] = Rc::new(Design::of(character)),
        }
    }

    /// Picks a player's own stage with its theme, or says why it cannot be played.
    pub fn pick_custom_stage(&mut self, stage: Stage) -> Result<(), String> {
        let (theme, name) = (stage.theme(), stage.name().to_owned());
        self.forge.stage = StageChoice::custom(stage).map_err(|flaw| format!("“{name}” cannot be played. {flaw}"))?;
        self.theme = theme;
        Ok(())
    }

    /// Whether the Forge's next match has `item`: for `player`, if it is a fighter.
    pub fn has(&self, item: &Item, player: PlayerId) -> bool {
        match item {
            Item::Fighter(design) => *design == *self.forge.designs[player],
            Item::Stage(stage) => self.forge.stage.custom_stage() == Some(stage),
            Item::Replay(_) | Item::Score(_) => false,
        }
    }

    /// The Forge moves on to its next layout as well.
    pub fn next_stage(&mut self, mode: Mode) {
        self.theme = self.theme.next();
        if mode == Mode::Forge {
            self.forge.stage = self.forge.stage.next();
        }
    }

    /// The match that these picks make.
    pub fn matchup(&self, mode: Mode, seed: u64) -> (Setup, MatchInfo) {
        let Self { characters, theme, forge } = self;
        match mode {
            Mode::Clash => (
                Setup::clash(*characters, seed),
                MatchInfo::new(Lineup::Clash((*characters).into()), [None; 2], theme.name(), *theme),
            ),
            Mode::Forge => {
                let designs = forge.designs.each_ref().map(|design| &**design);
                let (lineup, cpus) = (
                    Lineup::Forge(Box::new(designs.map(Design::clone).into())),
                    forge.controllers.map(Controller::level),
                );
                (
                    Setup::forge(designs, forge.stage.layout(), seed),
                    MatchInfo::new(lineup, cpus, forge.stage.name(), *theme),
                )
            }
        }
    }
}

pub(super) fn character_named(name: &str) -> Option<Character> {
    Character::ALL.iter().copied().find(|character| character.name() == name)
}
