//! Turns words into a fighter: `text` finds the words, `terms` finds them in the `vocabulary`, `interpret` settles what
//! they give, and `gameplay`, `looks` and `name` fill in a draft.

mod attribute;
mod choice;
mod clues;
mod colour;
mod gameplay;
mod interpret;
mod looks;
mod name;
mod rng;
mod selection;
mod spelling;
mod surprise;
mod terms;
mod text;
mod vocabulary;

use std::fmt;

use skyforge_core::{Design, Draft};

pub use self::clues::Clue;
use self::rng::Rng;
pub use self::text::fold;
use self::vocabulary::Vocabulary;

/// Makes fighters from prompts. A prompt gives the same fighter on every machine.
///
/// ```
/// use skyforge_core::Archetype;
/// use skyforge_words::Generator;
///
/// let forged = Generator::new().forge("a samurai who counters", 0).unwrap();
/// assert_eq!(forged.design.archetype(), Archetype::Counter);
/// ```
pub struct Generator {
    vocabulary: Vocabulary,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Forged {
    pub design: Design,
    /// In the order of the prompt.
    pub clues: Vec<Clue>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PromptError {
    /// It has no letter, digit or emoji.
    Empty,
    /// It has more than [`Generator::LONGEST_PROMPT`] characters.
    TooLong,
}

impl fmt::Display for PromptError {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Empty => write!(formatter, "The prompt has no words. Type at least one word or emoji."),
            Self::TooLong => {
                write!(formatter, "The prompt is too long. The limit is {} characters.", Generator::LONGEST_PROMPT)
            }
        }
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
        Self { vocabulary: Vocabulary::new() }
    }

    /// Variation 0 is the prompt's own fighter. The others vary whatever the words leave open.
    pub fn forge(&self, prompt: &str, variation: u32) -> Result<Forged, PromptError> {
        if prompt.chars().nth(Self::LONGEST_PROMPT).is_some() {
            return Err(PromptError::TooLong);
        }
        let terms = terms::find(&self.vocabulary, &text::words(prompt));
        if terms.is_empty() {
            return Err(PromptError::Empty);
        }
        let mut rng = Rng::for_prompt(&terms, variation);
        let mut selection = interpret::select(&self.vocabulary, &terms, variation > 0, &mut rng);
        let mut draft = Draft::default();
        gameplay::fill(&mut draft, &mut selection, &mut rng);
        looks::fill(&mut draft, &selection, &mut rng);
        draft.name = name::compose(&terms, &selection, draft.archetype);
        Ok(Forged { clues: clues::list(&terms, &selection, &draft), design: draft.repair() })
    }

    /// A prompt for someone without an idea.
    pub fn surprise(&self, seed: u64) -> String {
        surprise::compose(&self.vocabulary, &mut Rng::new(seed))
    }
}
