//! Chance that is the same on every machine.

use std::hash::Hasher;

use fnv::FnvHasher;
use rand_core::{RngCore, SeedableRng};
use rand_pcg::Pcg32;

use crate::reading::Term;

pub struct Rng(Pcg32);

impl Rng {
    pub fn new(seed: u64) -> Self {
        Self(Pcg32::seed_from_u64(seed))
    }

    /// Only the letters of the telling words count, in English, so that "a cat", "gato" and "🐈" are one fighter.
    pub fn for_prompt(terms: &[Term]) -> Self {
        let mut hasher = FnvHasher::default();
        for term in terms.iter().filter(|term| !term.is_grammar()) {
            term.word().split('-').for_each(|word| hasher.write(word.as_bytes()));
        }
        Self::new(hasher.finish())
    }

    pub fn below(&mut self, limit: usize) -> usize {
        (self.0.next_u32() % limit as u32) as usize
    }

    pub fn one_in(&mut self, times: usize) -> bool {
        self.below(times) == 0
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())]
    }
}
