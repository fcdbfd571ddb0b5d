//! The words that the generator knows, which the build script packs from `vocabulary/*.txt`.

use crate::attribute::{Aspect, Attribute, Confidence, Role, values};
use crate::rng::Rng;

include!(concat!(env!("OUT_DIR"), "/vocabulary.rs"));

/// Keeps the table under half full, so that a search is short.
const SLOTS: usize = 1 << 14;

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
    pub meaning: Meaning,
    starts_line: bool,
}

pub struct Vocabulary {
    pub entries: Vec<Entry>,
    /// An open hash table of positions in `entries`.
    slots: Vec<u16>,
}

impl Vocabulary {
    pub fn new() -> Self {
        let mut vocabulary = Self { entries: Vec::new(), slots: vec![u16::MAX; SLOTS] };
        for (line, attributes) in WORDS.split('\n').zip(ATTRIBUTES.chunk_by(|_, next| next.aspect() != Aspect::Role)) {
            let meaning = Meaning { role: Role::ALL[usize::from(attributes[0].value)], attributes: &attributes[1..] };
            let mut word = "";
            for spelling in line.split(' ') {
                let starts_line = word.is_empty();
                if spelling.is_ascii() {
                    word = spelling;
                }
                let slot = vocabulary.slot_of(spelling);
                vocabulary.slots[slot] = vocabulary.entries.len() as u16;
                vocabulary.entries.push(Entry { spelling, word, meaning, starts_line });
            }
        }
        vocabulary
    }

    /// Hyphens don't count, so "icecream" finds `ice-cream`.
    pub fn get(&self, spelling: &str) -> Option<&Entry> {
        self.entries.get(usize::from(self.slots[self.slot_of(spelling)]))
    }

    /// The first word of any line with this role.
    pub fn any(&self, role: Role, rng: &mut Rng) -> &Entry {
        loop {
            let entry = &self.entries[rng.below(self.entries.len())];
            if entry.starts_line && entry.meaning.role == role {
                return entry;
            }
        }
    }

    /// Where `spelling` is, or would go.
    fn slot_of(&self, spelling: &str) -> usize {
        let hash = letters(spelling).fold(0u32, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193));
        let mut slot = hash as usize % SLOTS;
        while let Some(entry) = self.entries.get(usize::from(self.slots[slot]))
            && !letters(entry.spelling).eq(letters(spelling))
        {
            slot = (slot + 1) % SLOTS;
        }
        slot
    }
}

fn letters(spelling: &str) -> impl Iterator<Item = u8> {
    spelling.bytes().filter(|&byte| byte != b'-')
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text;

    #[test]
    fn it_has_thousands_of_words_and_the_common_emoji() {
        let Vocabulary { entries, .. } = Vocabulary::new();
        let words =
            entries.iter().filter(|entry| entry.spelling.is_ascii() && !entry.meaning.attributes.is_empty()).count();
        let emoji = entries.iter().filter(|entry| !entry.spelling.is_ascii()).count();
        assert!(words >= 3_500 && emoji >= 150, "{words} words and {emoji} emoji");
        assert!(entries.len() < SLOTS / 2);
    }

    #[test]
    fn no_word_is_there_twice() {
        let vocabulary = Vocabulary::new();
        for entry in &vocabulary.entries {
            assert!(std::ptr::eq(vocabulary.get(entry.spelling).unwrap(), entry), "{}", entry.spelling);
        }
    }

    #[test]
    fn every_word_is_spelt_as_a_prompt_is_read() {
        for Entry { spelling, word, .. } in Vocabulary::new().entries {
            assert_eq!(text::words(&spelling.to_lowercase()).join("-"), spelling);
            assert!(!word.is_empty(), "{spelling} follows no word");
        }
    }
}
