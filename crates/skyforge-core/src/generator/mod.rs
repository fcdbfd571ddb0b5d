//! Turns words into a fighter.

use crate::{Character, Design};

#[derive(Default)]
pub struct Generator(());

#[non_exhaustive]
pub struct Forged {
    pub design: Design,
    pub clues: Vec<Clue>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Clue {
    pub words: String,
    pub gave: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum PromptError {
    Empty,
    TooLong,
}

impl std::fmt::Display for PromptError {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        formatter.write_str(if *self == Self::Empty { "Type a few words." } else { "That is over 200 characters." })
    }
}

impl Generator {
    pub const LONGEST_PROMPT: usize = 200;

    pub fn new() -> Self {
        Self(())
    }

    pub fn with_folding(_fold: fn(&str) -> String) -> Self {
        Self(())
    }

    /// So far it only names a built-in fighter after the prompt.
    pub fn forge(&self, prompt: &str, variation: u32) -> Result<Forged, PromptError> {
        let character = Character::ALL[(prompt.len() + variation as usize) % Character::ALL.len()];
        match prompt.trim().chars().count() {
            0 => Err(PromptError::Empty),
            1..=Self::LONGEST_PROMPT => {
                Ok(Forged { design: Design::of(character).with_name(prompt), clues: Vec::new() })
            }
            _ => Err(PromptError::TooLong),
        }
    }

    pub fn surprise(&self, seed: u64) -> String {
        Character::ALL[(seed % 20) as usize].name().into()
    }
}
