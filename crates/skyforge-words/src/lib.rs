//! Turns words into a fighter: `text` finds the words, `terms` finds them in the `vocabulary`, `interpret` settles what
//! they give, and `gameplay`, `looks` and `name` fill in a draft.

mod attribute;
mod choice;
mod clues;
mod colour;
mod english;
mod gameplay;
mod interpret;
mod looks;
mod name;
mod packs;
mod rng;
mod selection;
mod spelling;
mod surprise;
mod terms;
mod text;
mod vocabulary;

use std::fmt;

use skyforge_core::skin::PictureName;
use skyforge_core::{Design, Draft};

pub use self::clues::Clue;
use self::english::English;
pub use self::looks::imbue;
pub use self::packs::PackError;
use self::rng::Rng;
pub use self::text::fold;
use self::vocabulary::Vocabulary;

/// Makes fighters from prompts. A prompt gives the same fighter on every machine.
///
/// ```
/// use skyforge_core::Archetype;
/// use skyforge_words::Generator;
///
/// let forged = Generator::with_packs(skyforge_packs::ALL).forge("a samurai who counters", 0).unwrap();
/// assert_eq!(forged.design.archetype(), Archetype::Counter);
/// ```
pub struct Generator {
    vocabulary: Vocabulary,
    english: Option<English>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Forged {
    pub design: Design,
    /// In the order of the prompt.
    pub clues: Vec<Clue>,
    /// `None` if the body was left to chance.
    pub subject: Option<Subject>,
    /// In the order of the prompt.
    pub unknown: Vec<Unknown>,
}

/// What the body is drawn as.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Subject {
    /// In English and in lower case: "school bus".
    pub name: String,
    /// The word that led to it, if that is another: "beagle", for a dog.
    pub typed: Option<String>,
}

/// A word that was not understood.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Unknown {
    /// As typed.
    pub word: String,
    /// A known word that may have been meant.
    pub suggestion: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PromptError {
    /// It has no letter, digit or emoji.
    Empty,
    /// It has more than [`Generator::LONGEST_PROMPT`] characters.
    TooLong,
    /// It needs the packs that [`Generator::missing_packs`] lists.
    PacksMissing,
}

impl fmt::Display for PromptError {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Empty => write!(formatter, "The prompt has no words. Type at least one word or emoji."),
            Self::PacksMissing => write!(formatter, "The word lists for this prompt have not been loaded yet."),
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

    /// It forges nothing until its packs are [loaded](Self::load).
    pub fn new() -> Self {
        Self { vocabulary: Vocabulary::new(), english: None }
    }

    /// Takes the word packs from a list of names and texts, such as `skyforge_packs::ALL`.
    ///
    /// # Panics
    /// If one of them is damaged.
    pub fn with_packs(packs: &[(&str, &str)]) -> Self {
        let mut generator = Self::new();
        for (name, text) in packs.iter().filter(|(name, _)| packs::NAMES.contains(name)) {
            generator.load(name, text).expect("a built-in pack is sound");
        }
        generator
    }

    /// The packs to load before `prompt` can be forged. Ask again after each, since one may show the need for another.
    /// An empty prompt asks for the pack that [`Self::pictures`] and [`Self::embody`] need.
    pub fn missing_packs(&self, _prompt: &str) -> Vec<&'static str> {
        if self.english.is_none() { vec![packs::ENGLISH] } else { Vec::new() }
    }

    pub fn load(&mut self, name: &str, text: &str) -> Result<(), PackError> {
        match name {
            packs::ENGLISH => self.english = Some(English::read(text).ok_or(PackError::Damaged)?),
            _ => return Err(PackError::NoSuchPack),
        }
        Ok(())
    }

    /// The pictures that have a word with `search` in it, the closest first. An empty search lists them all.
    pub fn pictures(&self, search: &str) -> Vec<PictureName> {
        self.english.as_ref().map_or_else(Vec::new, |english| english.search(search))
    }

    /// Gives `draft` a picture's body, plan, size and limb colour. A picture that is not in the catalogue changes nothing.
    pub fn embody(&self, draft: &mut Draft, picture: &PictureName) {
        if let Some(pictured) = self.english.as_ref().and_then(|english| english.pictured(picture.as_str())) {
            pictured.embody(draft);
        }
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
        if !self.missing_packs(prompt).is_empty() {
            return Err(PromptError::PacksMissing);
        }
        let mut rng = Rng::for_prompt(&terms, variation);
        let mut selection = interpret::select(&self.vocabulary, &terms, variation > 0, &mut rng);
        let mut draft = Draft::default();
        gameplay::fill(&mut draft, &mut selection, &mut rng);
        looks::fill(&mut draft, &selection, &mut rng);
        draft.name = name::compose(&terms, &selection, draft.archetype);
        let pictured =
            self.english.as_ref().and_then(|english| english.pictured(&terms.last()?.text.replace(' ', "-")));
        pictured.inspect(|pictured| pictured.embody(&mut draft));
        let subject = pictured.map(|pictured| Subject { name: pictured.name.words(), typed: None });
        let is_unknown = |term: &&terms::Term| term.entry.is_none() && pictured.is_none();
        let unknown =
            terms.iter().filter(is_unknown).map(|term| Unknown { word: term.text.clone(), suggestion: None }).collect();
        Ok(Forged { clues: clues::list(&terms, &selection, &draft), design: draft.repair(), subject, unknown })
    }

    /// A prompt for someone without an idea.
    pub fn surprise(&self, seed: u64) -> String {
        surprise::compose(&self.vocabulary, &mut Rng::new(seed))
    }
}
