//! Making a fighter from typed words.

mod commission;
mod demo;
mod generator;
mod routine;

use std::rc::Rc;

use skyforge_core::{Clue, Design, Forged, Generator, Item, PromptError, Side};

use self::commission::Commission;
pub use self::demo::Demo;
use super::{App, Mode, Screen, vault};
use crate::present::sound::Voice;

/// Each side starts with the one at its own index.
pub const EXAMPLES: [&str; 6] =
    ["fire ninja", "stone golem", "thunder samurai", "rocket pirate", "angry pizza", "ice dragon"];
/// Half a word is forged only once the typing has paused for this long.
const PAUSE_SECONDS: f32 = 0.3;

#[derive(Clone, Debug, PartialEq)]
pub enum Request {
    /// For the side being chosen.
    Open,
    OpenFor(Side),
    Type(String),
    Suggest(&'static str),
    Surprise,
    Vary,
    /// Asks the server's model for a design, or cancels that.
    Commission,
    /// Its answer: a code, or why there is none.
    Designed(Result<String, String>),
    Take(Purpose),
}

/// What the fighter on show is wanted for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Purpose {
    Pick,
    Fight,
    Save,
    Share,
}

impl Request {
    pub(super) fn voice(&self) -> Option<Voice> {
        match self {
            Self::Open | Self::OpenFor(_) | Self::Commission | Self::Take(Purpose::Pick | Purpose::Share) => {
                Some(Voice::MenuSelect)
            }
            _ => None,
        }
    }
}

/// What a side has asked for.
#[derive(Default)]
pub struct Wish {
    pub prompt: String,
    pub variation: u32,
}

pub struct Workshop {
    pub wishes: [Wish; 2],
    /// Counts changes, so that the page need not compare a prompt that may be huge.
    pub revision: u32,
    /// Why the prompt gives no fighter. The last one that it gave stays on show.
    pub error: Option<PromptError>,
    pub demo: Option<Demo>,
    pub clues: Vec<Clue>,
    pub commission: Commission,
    seconds_to_forge: Option<f32>,
    generator: Option<Generator>,
}

impl Default for Workshop {
    fn default() -> Self {
        Self {
            wishes: Side::BOTH.map(|side| Wish { prompt: EXAMPLES[side as usize].into(), variation: 0 }),
            revision: 0,
            error: None,
            demo: None,
            clues: Vec::new(),
            commission: Commission::None,
            seconds_to_forge: None,
            generator: None,
        }
    }
}

impl Workshop {
    /// The fighter that the prompt gives.
    pub fn design(&self) -> Option<&Design> {
        self.demo.as_ref().filter(|_| self.error.is_none()).map(|demo| &*demo.design)
    }

    pub(super) fn wish(&mut self, side: Side, prompt: String) {
        self.wishes[side] = Wish { prompt, variation: 0 };
        self.commission = Commission::None;
        self.revision += 1;
    }

    pub(super) fn forge(&mut self, side: Side) -> Result<Forged, PromptError> {
        let Wish { prompt, variation } = &self.wishes[side];
        self.generator.get_or_insert_with(generator::build).forge(prompt, *variation)
    }
}

impl App {
    pub(super) fn use_workshop(&mut self, request: Request) {
        let (workshop, side) = (&mut self.workshop, self.choosing);
        match request {
            Request::Open => return self.use_workshop(Request::OpenFor(side)),
            Request::OpenFor(side) => {
                (self.choosing, workshop.demo) = (side, None);
                self.open(Screen::Workshop);
            }
            Request::Type(prompt) => {
                workshop.seconds_to_forge = Some(if prompt.ends_with(' ') { 0.0 } else { PAUSE_SECONDS });
                return workshop.wish(side, prompt);
            }
            Request::Suggest(prompt) => workshop.wish(side, prompt.into()),
            Request::Surprise => {
                let prompt = workshop.generator.get_or_insert_with(generator::build).surprise(self.dice.seed());
                workshop.wish(side, prompt);
            }
            Request::Vary => workshop.wishes[side].variation += 1,
            Request::Commission => return self.toggle_commission(),
            Request::Designed(answer) => return self.finish_commission(answer),
            Request::Take(purpose) => return self.take_forged(purpose),
        }
        self.forge_wish();
    }

    pub(super) fn advance_workshop(&mut self, seconds: f64) {
        self.workshop.seconds_to_forge.iter_mut().for_each(|left| *left -= seconds as f32);
        if self.workshop.seconds_to_forge.is_some_and(|left| left <= 0.0) {
            self.forge_wish();
        }
        self.workshop.commission.advance(seconds as f32);
        let comfort = self.chosen_comfort();
        self.workshop.demo.iter_mut().for_each(|demo| demo.advance(seconds, comfort));
    }

    /// The show starts again only for a fighter that differs.
    fn forge_wish(&mut self) {
        let forged = self.workshop.forge(self.choosing);
        let workshop = &mut self.workshop;
        (workshop.seconds_to_forge, workshop.error) = (None, forged.as_ref().err().copied());
        workshop.commission = Commission::None;
        workshop.revision += 1;
        let Ok(Forged { design, clues, .. }) = forged else { return };
        workshop.clues = clues;
        if workshop.design() != Some(&design) {
            workshop.demo = Some(Demo::new(Rc::new(design), self.choosing));
            self.sound(Voice::SpecialReady);
        }
    }

    fn forge_pending_wish(&mut self) {
        if self.workshop.seconds_to_forge.is_some() {
            self.forge_wish();
        }
    }

    fn take_forged(&mut self, purpose: Purpose) {
        self.forge_pending_wish();
        let Some(design) = self.workshop.design().cloned() else { return self.sound(Voice::MenuBack) };
        match purpose {
            Purpose::Save => self.use_vault(vault::Request::Keep(Item::Fighter(design))),
            Purpose::Share => self.use_vault(vault::Request::Share(Item::Fighter(design))),
            Purpose::Pick | Purpose::Fight => {
                // The workshop may have been reached through the vault, from either game.
                let side = self.choosing;
                self.enter(Mode::Forge);
                self.choosing = side;
                self.pick_design(side, design);
                if purpose == Purpose::Fight {
                    self.start_fight();
                }
            }
        }
    }
}
