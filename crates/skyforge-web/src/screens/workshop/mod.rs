//! Making a fighter from typed words.

mod ai_design;
mod view;

use std::rc::Rc;

use skyforge_art::presentation::Comfort;
use skyforge_art::rng::Rng;
use skyforge_art::sound::Voice;
use skyforge_core::{Design, Item, PlayerId, Prompt};
use skyforge_words::{Clue, Forged, PromptError};

pub use self::ai_design::AiDesign;
pub use self::view::WorkshopView;
use crate::effect::{BrowserEffect, Effect, MatchKind, Route, ScreenCommand};
use crate::library::Library;
use crate::library::vault::{Edit, Seat, Step, Work, kinds};
use crate::mode::Mode;
use crate::packs::Words;
use crate::play::{Demo, Show};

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
    SaveCopy,
    Share,
}

impl ScreenCommand for Command {
    fn voice(&self) -> Option<Voice> {
        matches!(self, Self::ToggleAiDesign | Self::Take(Purpose::Pick | Purpose::Share)).then_some(Voice::MenuSelect)
    }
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
    /// What the fighter on show came from, if that is known.
    shown_prompt: Option<Prompt>,
    /// Whether those words may be only the start of what is being typed.
    is_half_typed: bool,
    clues: Vec<Clue>,
    seconds_to_forge: Option<f32>,
    words: Words,
    /// What was asked of a fighter whose words were still on their way.
    postponed: Option<Purpose>,
    rng: Rng,
}

impl Workshop {
    pub fn new(seed: u64, words: Words) -> Self {
        Self {
            player: PlayerId::One,
            error: None,
            ai_design: AiDesign::None,
            prompts: std::array::from_fn(|index| Prompt { text: EXAMPLES[index].into(), variation: 0 }),
            revision: 0,
            demo: None,
            shown_prompt: None,
            is_half_typed: false,
            clues: Vec::new(),
            seconds_to_forge: None,
            words,
            postponed: None,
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
    pub fn forge_for(&mut self, player: PlayerId, text: String) -> Result<(Design, Prompt), PromptError> {
        self.player = player;
        self.set_prompt(text);
        self.forge().map(|forged| (forged.design, self.prompt().clone()))
    }

    /// On the player's pick, or on their latest words if that is just one of the roster.
    pub fn open(&mut self, player: PlayerId, library: &Library) -> Vec<Effect> {
        (self.player, self.demo, self.is_half_typed, self.postponed) = (player, None, false, None);
        let picked = &library.picks.forge.designs[player];
        if kinds::is_of_roster(picked) {
            return self.with_request_in_step(Self::show_forged);
        }
        let record = library.vault.records.holder(&Item::Fighter(Design::clone(picked)).fingerprint());
        // A slow or full store has no record of it, but the player's latest words may be its own.
        self.shown_prompt = record
            .and_then(|record| record.entry.prompt.clone())
            .or_else(|| self.clues_to(picked).map(|_| self.prompt().clone()));
        self.prompts[player] = self.shown_prompt.clone().unwrap_or(Prompt { text: picked.name().into(), variation: 0 });
        (self.clues, self.error) = (self.clues_to(picked).unwrap_or_default(), None);
        self.show(Rc::clone(picked))
    }

    /// How the prompt explains `design`, if it gives that fighter under any name.
    fn clues_to(&mut self, design: &Design) -> Option<Vec<Clue>> {
        self.forge().ok().filter(|forged| forged.design.identity() == design.identity()).map(|forged| forged.clues)
    }

    pub fn close(&mut self) -> Vec<Effect> {
        self.with_request_in_step(|workshop| {
            workshop.ai_design = AiDesign::None;
            workshop.finish_typing().into_iter().filter(|effect| matches!(effect, Effect::Store(_))).collect()
        })
    }

    pub fn update(&mut self, command: Command) -> Vec<Effect> {
        self.with_request_in_step(|workshop| workshop.obey(command))
    }

    pub fn advance(&mut self, seconds: f64, comfort: Comfort) -> Vec<Effect> {
        self.with_request_in_step(|workshop| {
            workshop.seconds_to_forge.iter_mut().for_each(|left| *left -= seconds as f32);
            let is_due = workshop.seconds_to_forge.is_some_and(|left| left <= 0.0);
            let effects = if is_due { workshop.finish_typing() } else { Vec::new() };
            workshop.ai_design.advance(seconds as f32);
            workshop.demo.iter_mut().for_each(|demo| demo.advance(seconds, comfort));
            effects
        })
    }

    /// A pack has come, which may be one that the prompt was waiting for.
    pub fn hear_of_words(&mut self) -> Vec<Effect> {
        if self.error != Some(PromptError::PacksMissing) || self.seconds_to_forge.is_some() {
            return Vec::new();
        }
        let mut effects = self.show_forged();
        effects.extend(self.postponed.take().into_iter().flat_map(|purpose| self.take(purpose)));
        effects
    }

    /// They may come much later, when a fight that began by itself would be a surprise.
    pub fn stop_waiting_for_words(&mut self) {
        self.postponed = None;
    }

    /// Shows the name that its fighter has been saved under. Returns whether `design` is that fighter.
    pub fn take_on(&mut self, design: Design) -> bool {
        let is_on_show = self.design().is_some_and(|shown| shown.clone().with_name(design.name()) == design);
        if is_on_show {
            self.show(Rc::new(design));
        }
        is_on_show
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
            Command::Type(text) if let Ok(item) = Item::from_code(&text) => self.open_pasted(item),
            // Spaces change no word, so they must not cost a variation or a model's design.
            Command::Type(text) if self.error.is_none() && same_words(&text, &self.prompt().text) => {
                self.seconds_to_forge = self.seconds_to_forge.map(|_| 0.0);
                self.prompts[self.player].text = text;
                self.revision += 1;
                Vec::new()
            }
            Command::Type(text) => {
                self.seconds_to_forge = Some(if text.ends_with(' ') { 0.0 } else { PAUSE_SECONDS });
                self.set_prompt(text);
                Vec::new()
            }
            Command::Suggest(text) => self.replace_with(|workshop| workshop.set_prompt(text.into())),
            Command::Surprise => self.replace_with(|workshop| {
                let text = workshop.words.generator().surprise(workshop.rng.seed());
                workshop.set_prompt(text);
            }),
            Command::Vary => self.replace_with(|workshop| {
                let variation = &mut workshop.prompts[workshop.player].variation;
                *variation = variation.wrapping_add(1);
            }),
            Command::ToggleAiDesign => self.toggle_ai_design(),
            Command::Designed(answer) => self.show_designed(answer),
            Command::Take(purpose) => self.take(purpose),
        }
    }

    /// The only text box in sight is where a friend's link gets pasted.
    fn open_pasted(&mut self, item: Item) -> Vec<Effect> {
        let mut effects = vec![Effect::Store(Edit::Keep(item.clone())), Effect::OpenMenu(Mode::Forge)];
        effects.extend(match item {
            Item::Fighter(design) => Some(Effect::PickFighter(self.player, design)),
            Item::Stage(stage) => Some(Effect::FightOn(stage)),
            Item::Replay(replay) => Some(Effect::Open(Route::Viewer(replay))),
            Item::Score(_) => None,
        });
        effects
    }

    /// Shows the fighter of a changed prompt. Both it and what was being typed go into Recent.
    fn replace_with(&mut self, change: impl FnOnce(&mut Self)) -> Vec<Effect> {
        let mut effects = self.finish_typing();
        change(self);
        effects.extend(self.show_forged());
        effects.extend(self.work(Step::Started));
        self.is_half_typed = false;
        effects
    }

    fn work(&self, step: Step) -> Option<Effect> {
        let work = Work::new(Seat::Workshop, Item::Fighter(self.design()?.clone()), step);
        Some(Effect::Store(Edit::Work(Work { prompt: self.shown_prompt.clone(), ..work })))
    }

    fn set_prompt(&mut self, text: String) {
        (self.prompts[self.player], self.ai_design) = (Prompt { text, variation: 0 }, AiDesign::None);
        self.postponed = None;
        self.revision += 1;
    }

    fn forge(&mut self) -> Result<Forged, PromptError> {
        let Prompt { text, variation } = &self.prompts[self.player];
        self.words.generator().forge(text, *variation)
    }

    /// The show starts again only for a fighter that differs.
    fn show_forged(&mut self) -> Vec<Effect> {
        let forged = self.forge();
        (self.seconds_to_forge, self.error, self.ai_design) = (None, forged.as_ref().err().copied(), AiDesign::None);
        self.revision += 1;
        let Ok(Forged { design, clues, .. }) = forged else { return self.ask_for_words() };
        (self.clues, self.shown_prompt) = (clues, Some(self.prompt().clone()));
        if self.design() == Some(&design) { Vec::new() } else { self.show(Rc::new(design)) }
    }

    fn ask_for_words(&self) -> Vec<Effect> {
        let missing = || Effect::LoadWords(self.words.generator().missing_packs(&self.prompt().text));
        (self.error == Some(PromptError::PacksMissing)).then(missing).into_iter().collect()
    }

    fn show(&mut self, design: Rc<Design>) -> Vec<Effect> {
        (self.demo, self.revision) = (Some(Demo::new(design, self.player, Show::Everything)), self.revision + 1);
        vec![Voice::SpecialReady.into()]
    }

    /// Words that go on from the last ones take their place in Recent, so that it does not fill with half-words.
    fn finish_typing(&mut self) -> Vec<Effect> {
        if self.seconds_to_forge.is_none() {
            return Vec::new();
        }
        let goes_on = |shown: &Prompt| self.is_half_typed && self.prompt().text.starts_with(shown.text.trim_end());
        let step = if self.shown_prompt.as_ref().is_some_and(goes_on) { Step::Edited } else { Step::Started };
        let mut effects = self.show_forged();
        effects.extend(self.work(step));
        self.is_half_typed |= self.error.is_none();
        effects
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
        let cause = match answer.map(|code| Item::from_code(&code)) {
            Ok(Ok(Item::Fighter(design))) => {
                (self.ai_design, self.clues) =
                    (AiDesign::Over("Designed by AI, and kept in Recent.".into()), Vec::new());
                let effects = self.show(Rc::new(design));
                return effects.into_iter().chain(self.work(Step::Chosen)).collect();
            }
            Ok(Err(refusal)) => format!("The design was not accepted. {refusal}"),
            Ok(Ok(_)) => "The design was not a fighter.".into(),
            Err(cause) => cause,
        };
        self.ai_design = AiDesign::failed(&cause);
        vec![Voice::SpecialReady.into()]
    }

    fn take(&mut self, purpose: Purpose) -> Vec<Effect> {
        let mut effects = self.finish_typing();
        if self.error == Some(PromptError::PacksMissing) {
            self.postponed = Some(purpose);
            return self.ask_for_words();
        }
        let Some(design) = self.design().cloned() else { return vec![Voice::MenuBack.into()] };
        effects.extend(self.work(Step::Chosen));
        match purpose {
            Purpose::Save => effects.push(Effect::Store(Edit::Save(Item::Fighter(design)))),
            Purpose::SaveCopy => effects.push(Effect::Store(Edit::SaveCopy(Item::Fighter(design)))),
            Purpose::Share => effects.push(Effect::Open(Route::Share(Item::Fighter(design)))),
            Purpose::Pick => effects.extend([Effect::OpenMenu(Mode::Forge), Effect::PickFighter(self.player, design)]),
            Purpose::Fight => {
                effects.extend([Effect::PickFighter(self.player, design), Effect::StartMatch(MatchKind::Versus)])
            }
        }
        effects
    }
}

fn same_words(one: &str, other: &str) -> bool {
    one.split_whitespace().eq(other.split_whitespace())
}
