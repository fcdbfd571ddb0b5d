//! Finds a prompt's words in the vocabulary: as phrases, with endings, as compounds or despite a typo.

use crate::attribute::Role;
use crate::spelling::{is_typo, stems};
use crate::vocabulary::{Entry, Meaning, Vocabulary};

/// In words, fillers included.
const LONGEST_PHRASE: usize = 4;
/// In bytes. Anything longer is no word or compound of ours.
const LONGEST_WORD: usize = 24;

/// A word or a phrase of a prompt.
pub struct Term {
    /// As typed, but folded.
    pub text: String,
    pub entry: Option<Entry>,
}

impl Term {
    pub fn meaning(&self) -> Meaning {
        self.entry.map_or(Meaning { role: Role::Plain, attributes: &[] }, |entry| entry.meaning)
    }

    pub fn role(&self) -> Role {
        self.meaning().role
    }

    /// The text, or an emoji's word.
    pub fn display_text(&self) -> &str {
        self.entry.filter(|entry| !entry.spelling.is_ascii()).map_or(&self.text, |entry| entry.word)
    }
}

pub fn find(vocabulary: &Vocabulary, words: &[String]) -> Vec<Term> {
    let forms: Vec<_> = words.iter().map(|word| stems(word)).collect();
    let (mut terms, mut at) = (Vec::new(), 0);
    while let Some(word) = words.get(at) {
        let (length, entry) = phrase(vocabulary, &forms[at..]);
        let mut add = |text: &str, entry: Option<&Entry>| terms.push(Term { text: text.into(), entry: entry.copied() });
        if entry.is_some() || !word.is_ascii() || word.len() > LONGEST_WORD {
            add(&words[at..at + length].join(" "), entry);
        } else if let Some((first, second)) = compound(vocabulary, word) {
            [first, second].into_iter().for_each(|half| add(half, inflected(vocabulary, half)));
        } else {
            add(word, misspelt(vocabulary, word).or_else(|| embedded(vocabulary, word)));
        }
        at += length;
    }
    terms
}

/// The longest entry that `words`, given as their stems, start with, and how many of them it takes.
/// Its first and last words may be inflected, and fillers may come between them.
fn phrase<'a>(vocabulary: &'a Vocabulary, words: &[Vec<String>]) -> (usize, Option<&'a Entry>) {
    let mut found = (1, words[0].iter().find_map(|stem| vocabulary.get(stem)));
    let (mut middle, mut whole_middle) = (String::new(), String::new());
    for (index, lasts) in words.iter().enumerate().take(LONGEST_PHRASE).skip(1) {
        let word = &lasts[0];
        if !word.is_ascii() {
            break;
        }
        for last in lasts {
            for first in &words[0] {
                // Short words make another by chance, as in "a corn", so those must be listed as a phrase.
                let is_meant = |entry: &&Entry| entry.spelling.contains('-') || first.len().min(last.len()) >= 3;
                let get = |middle: &str| vocabulary.get(&[first, middle, last].concat()).filter(is_meant);
                if let Some(entry) = get(&middle).or_else(|| get(&whole_middle))
                    && found.0 <= index
                {
                    found = (index + 1, Some(entry));
                }
            }
        }
        if vocabulary.get(word).is_none_or(|entry| entry.meaning.role != Role::Filler) {
            middle += word;
        }
        whole_middle += word;
    }
    found
}

fn inflected<'a>(vocabulary: &'a Vocabulary, word: &str) -> Option<&'a Entry> {
    stems(word).iter().find_map(|stem| vocabulary.get(stem))
}

fn is_meaningful(entry: &&Entry) -> bool {
    !entry.meaning.attributes.is_empty()
}

/// "Frostwolf" is "frost" and "wolf". Two words of three letters meet by chance too often, as in "carpet".
fn compound<'a>(vocabulary: &Vocabulary, word: &'a str) -> Option<(&'a str, &'a str)> {
    let mut splits = (3..word.len().saturating_sub(2)).rev().filter(|_| word.len() > 6).map(|at| word.split_at(at));
    splits.find(|(first, second)| {
        vocabulary.get(first).filter(is_meaningful).is_some()
            && inflected(vocabulary, second).filter(is_meaningful).is_some()
    })
}

fn misspelt<'a>(vocabulary: &'a Vocabulary, word: &str) -> Option<&'a Entry> {
    let (typed, singular) = (word.as_bytes(), word.strip_suffix('s').map(str::as_bytes));
    let alike = vocabulary.entries.iter().filter(|entry| entry.spelling.as_bytes()[0] == typed[0]);
    alike.filter(is_meaningful).find(|entry| {
        let known = entry.spelling.as_bytes();
        is_typo(typed, known) || singular.is_some_and(|singular| is_typo(singular, known))
    })
}

/// A long word at either end of an unknown one: "shadowfax", "megalodragon".
fn embedded<'a>(vocabulary: &'a Vocabulary, word: &str) -> Option<&'a Entry> {
    let mut ends =
        (5..word.len().saturating_sub(2)).rev().flat_map(|length| [&word[..length], &word[word.len() - length..]]);
    ends.find_map(|end| vocabulary.get(end).filter(is_meaningful))
}
