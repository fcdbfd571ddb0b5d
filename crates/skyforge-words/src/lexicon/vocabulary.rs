//! The words that the generator knows, which the build script compiles from `vocabulary/*.txt`.

use fnv::FnvHashMap;

use super::key;
use crate::attribute::{Aspect, Attribute, Confidence, Role, values};
use crate::rng::Rng;

include!(concat!(env!("OUT_DIR"), "/vocabulary.rs"));

/// What the words of one line mean.
#[derive(Clone, Copy)]
pub struct Meaning {
    pub role: Role,
    pub attributes: &'static [Attribute],
}

#[derive(Clone, Copy)]
pub struct Entry {
    /// Hyphens join the words of a phrase.
    pub spelling: &'static str,
    /// The spelling, or for an emoji the word before it.
    pub word: &'static str,
    /// The first word of its line.
    pub leader: &'static str,
    pub meaning: Meaning,
}

pub struct Vocabulary {
    pub entries: Vec<Entry>,
    /// Positions in `entries`, by [`key`].
    index: FnvHashMap<String, usize>,
}

impl Vocabulary {
    pub fn new() -> Self {
        let mut entries = Vec::new();
        for &(spellings, meaning) in LINES {
            let (leader, mut word) = (spellings.split(' ').next().unwrap_or_default(), "");
            for spelling in spellings.split(' ') {
                if spelling.is_ascii() {
                    word = spelling;
                }
                entries.push(Entry { spelling, word, leader, meaning });
            }
        }
        let index = entries.iter().enumerate().map(|(position, entry)| (key(entry.spelling), position)).collect();
        Self { entries, index }
    }

    pub fn get(&self, key: &str) -> Option<&Entry> {
        self.index.get(key).map(|&position| &self.entries[position])
    }

    /// The first word of any line with this role.
    pub fn any(&self, role: Role, rng: &mut Rng) -> &Entry {
        loop {
            let entry = &self.entries[rng.below(self.entries.len())];
            if entry.spelling == entry.leader && entry.meaning.role == role {
                return entry;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text;

    #[test]
    fn it_has_as_many_words_as_the_docs_say() {
        let Vocabulary { entries, .. } = Vocabulary::new();
        let words =
            entries.iter().filter(|entry| entry.spelling.is_ascii() && !entry.meaning.attributes.is_empty()).count();
        assert!(words >= 3_500, "{words} words");
    }

    #[test]
    fn no_word_is_there_twice() {
        let vocabulary = Vocabulary::new();
        for entry in &vocabulary.entries {
            assert!(std::ptr::eq(vocabulary.get(&key(entry.spelling)).unwrap(), entry), "{}", entry.spelling);
        }
    }

    #[test]
    fn every_word_is_spelt_as_a_prompt_is_read() {
        for Entry { spelling, word, .. } in Vocabulary::new().entries {
            assert!(text::words(spelling).iter().map(|word| &word.text).eq(spelling.split('-')), "{spelling}");
            assert!(!word.is_empty(), "{spelling} follows no word");
        }
    }
}
