//! Reads a prompt: takes out a `given_name`, turns the words into English `terms`, and finds their `syntax` and `subject`.

mod endings;
mod given_name;
mod lookup;
mod measures;
mod spelling;
mod subject;
mod syntax;
mod terms;

use std::ops::Range;

pub use self::spelling::guess as guess_spelling;
pub use self::subject::Cast;
pub use self::syntax::Usage;
pub use self::terms::{Fit, Term, find as find_terms};
use crate::attribute::Role;
use crate::forged::{Subject, Unknown};
use crate::lexicon::{Lexicon, Sense, key};
use crate::text::{self, Word, fold};
use crate::unicode::{Form, normalise};

/// A prompt as words.
pub struct Prompt {
    /// As typed, but composed. Every span is of this.
    pub text: String,
    /// An emoji has given way to its English words.
    pub words: Vec<Word>,
    /// Whether another language explains more of it than English does.
    pub is_foreign: bool,
    given_name: Option<Range<usize>>,
}

impl Prompt {
    pub fn new(lexicon: Lexicon, typed: &str) -> Self {
        let text = normalise(typed, Form::Composed);
        let mut words = text::words(&text);
        // The name goes first, so that it has no say in the prompt's language either.
        let given_name =
            given_name::take_introduced(lexicon, &mut words).or_else(|| given_name::take_titled(lexicon, &mut words));
        let words = words.into_iter().flat_map(|word| spell_out(lexicon, word)).collect();
        Self { text, words, is_foreign: false, given_name }
    }
}

/// A sequence that is not known counts as its first emoji.
fn spell_out(lexicon: Lexicon, word: Word) -> Vec<Word> {
    let first = word.text.chars().take(1).collect::<String>();
    let english = word.is_emoji().then(|| lexicon.emoji(&word.text).or_else(|| lexicon.emoji(&first))).flatten();
    english.map_or_else(|| vec![word.clone()], |english| word.replaced_by(english))
}

/// What a prompt says.
pub struct Reading<'a> {
    /// As typed, but composed.
    pub text: String,
    pub is_foreign: bool,
    pub given_name: Option<Range<usize>>,
    /// In the order of English.
    pub terms: Vec<Term<'a>>,
    /// One for each term.
    pub usages: Vec<Usage>,
    pub cast: Cast<'a>,
    /// How many terms come before the first clause.
    pub phrase_length: usize,
}

impl<'a> Reading<'a> {
    /// The words of `prompt` must be in English by now.
    pub fn new(lexicon: Lexicon<'a>, Prompt { text, mut words, is_foreign, given_name }: Prompt) -> Self {
        let given_name = given_name
            .or_else(|| given_name::take_introduced(lexicon, &mut words))
            .or_else(|| given_name::take_leading(lexicon, &text, &mut words))
            .or_else(|| given_name::take_before_the(lexicon, &mut words));
        let mut terms: Vec<Term> =
            terms::find(lexicon, &words).into_iter().flat_map(|term| terms::guess(lexicon, term)).collect();
        measures::pass_over(lexicon, &mut terms);
        let mut syntax = syntax::parse(&mut terms);
        // "Punch" and "drink" are things only where nothing else can be the fighter.
        if syntax.cast.subject.is_none()
            && let Some(last) = terms[..syntax.phrase_length].iter_mut().rfind(|term| term.role() != Role::Filler)
            && let Some(noun) = last.sense.and_then(|sense| lookup::as_noun(lexicon, sense))
        {
            last.sense = Some(noun);
            syntax = syntax::parse(&mut terms);
        }
        let syntax::Syntax { cast, usages, phrase_length } = syntax;
        Self { text, is_foreign, given_name, terms, usages, cast, phrase_length }
    }

    /// Each term that was understood: its position, its sense and how it is meant.
    pub fn senses(&self) -> impl Iterator<Item = (usize, Sense<'a>, Usage)> {
        self.terms
            .iter()
            .zip(&self.usages)
            .enumerate()
            .filter_map(|(at, (term, &usage))| Some((at, term.sense?, usage)))
    }

    pub fn typed(&self, term: &Term) -> &str {
        &self.text[term.span.clone()]
    }

    pub fn subject(&self) -> Option<Subject> {
        let term = &self.terms[self.cast.subject?];
        let (name, typed) = (term.sense?.drawn_as, self.typed(term));
        let letters = fold(typed).replace([' ', '-'], "");
        let is_itself = letters == key(name) || endings::stems(&letters, endings::PLURAL).contains(&key(name));
        Some(Subject { name: name.replace('-', " "), typed: (!is_itself).then(|| typed.into()) })
    }

    pub fn unknown(&self) -> Vec<Unknown> {
        let mut unknown: Vec<(usize, Unknown)> = Vec::new();
        for term in self.terms.iter().filter(|term| term.sense.is_none()) {
            let word: String = self.typed(term).into();
            // Only English words are suggested, and an accent is no slip of the finger.
            let suggestion =
                term.suggestion.filter(|_| !self.is_foreign && word.is_ascii()).map(|meant| meant.replace('-', " "));
            if unknown.iter().all(|(_, listed)| listed.word != word) {
                let position = unknown.partition_point(|(start, _)| *start < term.span.start);
                unknown.insert(position, (term.span.start, Unknown { word, suggestion }));
            }
        }
        unknown.into_iter().map(|(_, unknown)| unknown).collect()
    }
}
