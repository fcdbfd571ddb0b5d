//! Turns English words into terms, each with its sense.

use std::ops::Range;

use super::{lookup, spelling};
use crate::attribute::{Aspect, Role};
use crate::lexicon::{Lexicon, Origin, Sense, key};
use crate::text::{Word, extent};

/// In bytes. Anything longer is no word or compound of ours.
const LONGEST_WORD: usize = 24;
/// After these, "fly" is no insect.
const BEFORE_VERBS: &str = "who that which can to and also not cant cannot doesnt";

/// How well a term is accounted for as English, before any guess.
#[derive(Clone, Copy, PartialEq)]
pub enum Fit {
    Listed,
    /// A real word that means nothing here.
    Ordinary,
    Unknown,
}

/// A word or a phrase of a prompt.
#[derive(Clone)]
pub struct Term<'a> {
    /// Folded, and in English if it was understood.
    pub text: String,
    /// Where it was typed.
    pub span: Range<usize>,
    pub follows_comma: bool,
    pub sense: Option<Sense<'a>>,
    pub fit: Fit,
    /// For a term with no sense, a word that may have been meant.
    pub suggestion: Option<&'a str>,
    /// Whether it was taken for a typo of its sense's word.
    pub is_corrected: bool,
}

impl<'a> Term<'a> {
    fn new(words: &[Word], sense: Option<Sense<'a>>, fit: Fit) -> Self {
        let text = words.iter().map(|word| &*word.text).collect::<Vec<_>>().join(" ");
        let span = extent(words.iter().map(|word| &word.span));
        Self { text, span, follows_comma: words[0].follows_comma, sense, fit, suggestion: None, is_corrected: false }
    }

    pub fn role(&self) -> Role {
        self.sense.map_or(Role::Plain, |sense| sense.role)
    }

    /// The word that it was taken for, or else its text.
    pub fn word(&self) -> &str {
        self.sense.map_or(&self.text, |sense| sense.word)
    }

    /// Whether it has a sense that passes `test`.
    pub fn is(&self, test: impl FnOnce(&Sense<'a>) -> bool) -> bool {
        self.sense.as_ref().is_some_and(test)
    }

    pub fn is_grammar(&self) -> bool {
        self.is(|sense| sense.role.is_grammar())
    }

    pub fn is_one_of(&self, words: &str) -> bool {
        words.split(' ').any(|word| word == self.text)
    }
}

/// Guessing at typos is slow, so it is left to [`guess`].
pub fn find<'a>(lexicon: Lexicon<'a>, words: &[Word]) -> Vec<Term<'a>> {
    let words = with_colours_first(lexicon, words);
    let (mut terms, mut rest) = (Vec::new(), &words[..]);
    while !rest.is_empty() {
        let phrase = lookup::phrase(lexicon, rest);
        let (taken, later) = rest.split_at(phrase.map_or(1, |(length, _)| length));
        let sense =
            phrase.map(|(_, sense)| sense).or_else(|| in_context(lexicon, terms.last(), &taken[0], later.first()));
        // "Monky" is likelier a monkey than like a monk, so a being waits until typos have been tried.
        let sense = sense.or_else(|| lookup::derived(lexicon, &taken[0].text).filter(|sense| !sense.role.is_being()));
        let fit = match sense {
            Some(_) => Fit::Listed,
            None if lookup::is_ordinary(lexicon, &taken[0].text) => Fit::Ordinary,
            None => Fit::Unknown,
        };
        terms.push(Term::new(taken, sense, fit));
        rest = later;
    }
    terms
}

/// "Short red hair" is "red short hair", so that the phrase is found.
fn with_colours_first(lexicon: Lexicon, words: &[Word]) -> Vec<Word> {
    let mut words = words.to_vec();
    for at in 2..words.len() {
        let is_colour = |sense: Sense| sense.names(Aspect::Tint) || sense.has(Aspect::HairTint);
        let is_gear = |sense: Sense| sense.role == Role::Gear && sense.word.contains('-') && !sense.has(Aspect::Weapon);
        if lexicon.listed(&words[at - 1].text).is_some_and(is_colour)
            && lexicon.listed(&[&*words[at - 2].text, &words[at].text].concat()).is_some_and(is_gear)
        {
            words.swap(at - 2, at - 1);
        }
    }
    words
}

/// Tells "a can" from "can fly", and that from "a fly".
fn in_context<'a>(
    lexicon: Lexicon<'a>,
    previous: Option<&Term>,
    word: &Word,
    next: Option<&Word>,
) -> Option<Sense<'a>> {
    let sense = lookup::inflected(lexicon, &word.text)?;
    let is_verb = previous.is_some_and(|term| term.is_one_of(BEFORE_VERBS));
    let ends_phrase =
        |next: &Word| next.text == "of" || lexicon.listed(&next.text).is_some_and(|next| next.role == Role::Link);
    match sense.word {
        "fly" if is_verb => lexicon.listed("flying"),
        _ if sense.role.is_grammar() && !is_verb && next.is_none_or(ends_phrase) => {
            lexicon.pictured(&word.text).or(Some(sense))
        }
        _ => Some(sense),
    }
}

/// The best that can be made of a term that is in no list: two halves, a correction, or else a suggestion.
pub fn guess<'a>(lexicon: Lexicon<'a>, term: Term<'a>) -> Vec<Term<'a>> {
    let text = &term.text;
    let is_real = term.fit == Fit::Ordinary && lexicon.english.is_uncommon(text);
    let is_open = term.fit == Fit::Unknown || is_real;
    if !is_open || !text.bytes().all(|letter| letter.is_ascii_lowercase()) || text.len() > LONGEST_WORD {
        return vec![term];
    }
    let guess = spelling::guess(lexicon, text);
    let corrected = guess.filter(|guess| guess.is_sure && !is_real).and_then(|guess| lexicon.get(&key(guess.word)));
    if !is_real
        && corrected.is_none_or(|sense| sense.origin == Origin::RareKin)
        && let Some(halves) = lookup::compound(lexicon, text)
    {
        return halves.map(|half| Term { text: half.word.into(), sense: Some(half), ..term.clone() }).into();
    }
    let embedded = || lookup::embedded(lexicon, text).filter(|_| !is_real);
    let sense = corrected.or_else(|| lookup::derived(lexicon, text)).or_else(embedded);
    vec![Term { sense, suggestion: guess.map(|guess| guess.word), is_corrected: corrected.is_some(), ..term }]
}
