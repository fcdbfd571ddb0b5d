//! Making a fighter from typed words.

mod ai_design;
mod demo;
mod routine;
mod view;

use std::rc::Rc;

use skyforge_art::presentation::Comfort;
use skyforge_art::rng::Rng;
use skyforge_art::sound::Voice;
use skyforge_core::{Design, Item, PlayerId};
use skyforge_words::{Clue, Forged, Generator, PromptError};

pub use self::ai_design::AiDesign;
pub use self::demo::Demo;
pub use self::view::WorkshopView;
use crate::effect::{BrowserEffect, Effect, MatchKind, Route, ScreenCommand};
use crate::library::vault::Edit;
use crate::mode::Mode;

const EXAMPLES: [&str; 6] =
    ["fire ninja", "stone golem", "thunder samurai", "rocket pirate", "angry pizza", "ice dragon"];
/// Half a word is forged only once the typing has paused for this long.
const PAUSE_SECONDS: f32 = 0.3;

#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    Type(String),
    Suggest(&'static str),
    Surprise,
    Vary,
    /// Asks the server's model for a design, or cancels that.
    ToggleAiDesign,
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

impl ScreenCommand for Command {
    fn voice(&self) -> Option<Voice> {
        matches!(self, Self::ToggleAiDesign | Self::Take(Purpose::Pick | Purpose::Share)).then_some(Voice::MenuSelect)
    }
}

/// What a player has asked for.
pub struct Prompt {
    pub text: String,
    pub variation: u32,
}

/// It outlasts its screen, so that each player finds their words again.
pub struct Workshop {
    /// Whose fighter is being made.
    pub player: PlayerId,
    /// Why the prompt gives no fighter. The last one that it gave stays on show.
    pub error: Option<PromptError>,
    pub ai_design: AiDesign,
    prompts: [Prompt; 2],
    /// Counts changes, so that the page need not compare a prompt that may be huge.
    revision: u32,
    demo: Option<Demo>,
    clues: Vec<Clue>,
    seconds_to_forge: Option<f32>,
    /// Built when it is first wanted, which spares the first menu.
    generator: Option<Generator>,
    rng: Rng,
}

impl Workshop {
    pub fn new(seed: u64) -> Self {
        Self {
            player: PlayerId::One,
            error: None,
            ai_design: AiDesign::None,
            prompts: std::array::from_fn(|index| Prompt { text: EXAMPLES[index].into(), variation: 0 }),
            revision: 0,
            demo: None,
            clues: Vec::new(),
            seconds_to_forge: None,
            generator: None,
            rng: Rng::new(seed),
        }
    }

    pub fn prompt(&self) -> &Prompt {
        &self.prompts[self.player]
    }

    /// The fighter that the prompt gives.
    pub fn design(&self) -> Option<&Design> {
        self.demo.as_ref().filter(|_| self.error.is_none()).map(|demo| &*demo.design)
    }

    /// Forges a fighter without the screen, as if `player` had typed `text`.
    pub fn forge_for(&mut self, player: PlayerId, text: String) -> Result<Design, PromptError> {
        self.player = player;
        self.set_prompt(text);
        self.forge().map(|forged| forged.design)
    }

    pub fn open(&mut self, player: PlayerId) -> Vec<Effect> {
        (self.player, self.demo) = (player, None);
        self.with_request_in_step(Self::show_forged)
    }

    pub fn close(&mut self) -> Vec<Effect> {
        self.with_request_in_step(|workshop| {
            workshop.ai_design = AiDesign::None;
            Vec::new()
        })
    }

    pub fn update(&mut self, command: Command) -> Vec<Effect> {
        self.with_request_in_step(|workshop| workshop.obey(command))
    }

    pub fn advance(&mut self, seconds: f64, comfort: Comfort) -> Vec<Effect> {
        self.with_request_in_step(|workshop| {
            workshop.seconds_to_forge.iter_mut().for_each(|left| *left -= seconds as f32);
            let is_due = workshop.seconds_to_forge.is_some_and(|left| left <= 0.0);
            let effects = if is_due { workshop.show_forged() } else { Vec::new() };
            workshop.ai_design.advance(seconds as f32);
            workshop.demo.iter_mut().for_each(|demo| demo.advance(seconds, comfort));
            effects
        })
    }

    /// Many things end the wait for the model, so its request is started and cancelled here, to match.
    fn with_request_in_step(&mut self, change: impl FnOnce(&mut Self) -> Vec<Effect>) -> Vec<Effect> {
        let was_waiting = self.ai_design.is_waiting();
        let mut effects = change(self);
        match (was_waiting, self.ai_design.is_waiting()) {
            (false, true) => effects.push(BrowserEffect::FetchDesign(self.prompt().text.clone()).into()),
            (true, false) => effects.push(BrowserEffect::CancelDesign.into()),
            _ => {}
        }
        effects
    }

    fn obey(&mut self, command: Command) -> Vec<Effect> {
        match command {
            Command::Type(text) => {
                self.seconds_to_forge = Some(if text.ends_with(' ') { 0.0 } else { PAUSE_SECONDS });
                self.set_prompt(text);
                return Vec::new();
            }
            Command::Suggest(text) => self.set_prompt(text.into()),
            Command::Surprise => {
                let text = self.generator.get_or_insert_with(Generator::new).surprise(self.rng.seed());
                self.set_prompt(text);
            }
            Command::Vary => self.prompts[self.player].variation += 1,
            Command::ToggleAiDesign => return self.toggle_ai_design(),
            Command::Designed(answer) => return self.show_designed(answer),
            Command::Take(purpose) => return self.take(purpose),
        }
        self.show_forged()
    }

    fn set_prompt(&mut self, text: String) {
        (self.prompts[self.player], self.ai_design) = (Prompt { text, variation: 0 }, AiDesign::None);
        self.revision += 1;
    }

    fn forge(&mut self) -> Result<Forged, PromptError> {
        let Prompt { text, variation } = &self.prompts[self.player];
        self.generator.get_or_insert_with(Generator::new).forge(text, *variation)
    }

    /// The show starts again only for a fighter that differs.
    fn show_forged(&mut self) -> Vec<Effect> {
        let forged = self.forge();
        (self.seconds_to_forge, self.error, self.ai_design) = (None, forged.as_ref().err().copied(), AiDesign::None);
        self.revision += 1;
        let Ok(Forged { design, clues }) = forged else { return Vec::new() };
        self.clues = clues;
        if self.design() == Some(&design) {
            return Vec::new();
        }
        self.demo = Some(Demo::new(Rc::new(design), self.player));
        vec![Voice::SpecialReady.into()]
    }

    fn finish_typing(&mut self) -> Vec<Effect> {
        if self.seconds_to_forge.is_some() { self.show_forged() } else { Vec::new() }
    }

    fn toggle_ai_design(&mut self) -> Vec<Effect> {
        let effects = self.finish_typing();
        self.ai_design = match self.ai_design {
            AiDesign::Waiting { .. } => AiDesign::failed("Cancelled."),
            _ if self.error.is_some() => AiDesign::None,
            _ => AiDesign::Waiting { seconds: 0.0 },
        };
        effects
    }

    /// The code passes the validator like any import.
    fn show_designed(&mut self, answer: Result<String, String>) -> Vec<Effect> {
        if !self.ai_design.is_waiting() {
            return Vec::new();
        }
        self.ai_design = match answer.map(|code| Item::from_code(&code)) {
            Ok(Ok(Item::Fighter(design))) => {
                (self.demo, self.clues) = (Some(Demo::new(Rc::new(design), self.player)), Vec::new());
                self.revision += 1;
                AiDesign::Over("Designed by AI. Save it to keep it.".into())
            }
            Ok(Err(refusal)) => AiDesign::failed(&format!("The design was not accepted. {refusal}")),
            Ok(Ok(_)) => AiDesign::failed("The design was not a fighter."),
            Err(cause) => AiDesign::failed(&cause),
        };
        vec![Voice::SpecialReady.into()]
    }

    fn take(&mut self, purpose: Purpose) -> Vec<Effect> {
        let mut effects = self.finish_typing();
        let Some(design) = self.design().cloned() else { return vec![Voice::MenuBack.into()] };
        match purpose {
            Purpose::Save => effects.push(Effect::Store(Edit::Keep(Item::Fighter(design)))),
            Purpose::Share => effects.push(Effect::Open(Route::Share(Item::Fighter(design)))),
            Purpose::Pick => effects.extend([Effect::OpenMenu(Mode::Forge), Effect::PickFighter(self.player, design)]),
            Purpose::Fight => {
                effects.extend([Effect::PickFighter(self.player, design), Effect::StartMatch(MatchKind::Versus)])
            }
        }
        effects
    }
}
