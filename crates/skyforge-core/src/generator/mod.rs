//! Turns words into a fighter: `text` finds the words, `terms` finds them in the `vocabulary`, `reading` settles what
//! they give, and `play`, `looks` and `name` fill in a draft.

mod claims;
mod clues;
mod colour;
mod dice;
mod gift;
mod looks;
mod name;
mod play;
mod reading;
mod spelling;
mod surprise;
mod terms;
mod text;
mod vocabulary;

use std::fmt;

use unicode_normalization::UnicodeNormalization;

pub use self::clues::Clue;
use self::dice::Dice;
use self::vocabulary::Vocabulary;
use crate::{Design, Draft};

/// Makes fighters from prompts. A prompt gives the same fighter on every machine.
///
/// ```
/// use skyforge_core::{Archetype, Generator};
///
/// let forged = Generator::new().forge("a samurai who counters", 0).unwrap();
/// assert_eq!(forged.design.archetype(), Archetype::Counter);
/// ```
pub struct Generator {
    vocabulary: Vocabulary,
    fold: fn(&str) -> String,
}

#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Forged {
    pub design: Design,
    /// In the order of the prompt.
    pub clues: Vec<Clue>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum PromptError {
    /// It has no letter, digit or emoji.
    Empty,
    /// It has more than [`Generator::LONGEST_PROMPT`] characters.
    TooLong,
}

impl fmt::Display for PromptError {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(match self {
            Self::Empty => "The prompt has no words. Type at least one word or emoji.",
            Self::TooLong => "The prompt is too long. The limit is 200 characters.",
        })
    }
}

impl std::error::Error for PromptError {}

impl Default for Generator {
    fn default() -> Self {
        Self::new()
    }
}

impl Generator {
    /// In characters.
    pub const LONGEST_PROMPT: usize = 200;

    pub fn new() -> Self {
        Self::with_folding(|text| text.nfkd().collect::<String>().to_lowercase())
    }

    /// For a host with Unicode tables of its own. `fold` must give the NFKD form of a text, in lower case.
    pub fn with_folding(fold: fn(&str) -> String) -> Self {
        Self { vocabulary: Vocabulary::new(), fold }
    }

    /// Variation 0 is the prompt's own fighter. The others vary whatever the words leave open.
    pub fn forge(&self, prompt: &str, variation: u32) -> Result<Forged, PromptError> {
        if prompt.chars().nth(Self::LONGEST_PROMPT).is_some() {
            return Err(PromptError::TooLong);
        }
        let terms = terms::find(&self.vocabulary, &text::words(&(self.fold)(prompt)));
        if terms.is_empty() {
            return Err(PromptError::Empty);
        }
        let mut dice = Dice::for_prompt(&terms, variation);
        let mut claims = reading::read(&self.vocabulary, &terms, variation > 0, &mut dice);
        let mut draft = Draft::default();
        play::fill(&mut draft, &mut claims, &mut dice);
        looks::fill(&mut draft, &claims, &mut dice);
        draft.name = name::compose(&terms, &claims, draft.archetype);
        Ok(Forged { clues: clues::list(&terms, &claims, &draft), design: draft.repair() })
    }

    /// A prompt for someone without an idea.
    pub fn surprise(&self, seed: u64) -> String {
        surprise::compose(&self.vocabulary, &mut Dice::new(seed))
    }
}
