//! A name that is made of the prompt's own words, as they were typed.

use std::ops::Range;

use skyforge_core::{Archetype, LONGEST_NAME};

use super::selection::Selection;
use crate::attribute::{Aspect, Role};
use crate::reading::{Reading, Term, Usage};
use crate::text::{self, extent};
use crate::unicode::uppercase;

/// What may stand between two words of a name in place of a space.
const KEPT_GAPS: [&str; 11] = ["", "-", "'", "’", ".", ". ", ", ", " & ", "/", "・", "、"];
const SMALL_WORDS: &str = "a an the and or but of in on at to for from by as with without de von";

pub fn compose(reading: &Reading, selection: &Selection, archetype: Archetype) -> String {
    if let Some(given) = &reading.given_name {
        return titled(&reading.text[given.clone()], |_| false);
    }
    let terms = &reading.terms;
    let opening = terms.iter().position(|term| term.role() != Role::Filler || term.text == "my").unwrap_or_default();
    let end = Some(reading.phrase_length).filter(|&end| end > opening).unwrap_or(terms.len());
    let subject = shortened(reading, opening..end);
    // A "samurai who counters" is a "Parrying Samurai".
    let is_deed = |at: usize| at >= end && terms[at].role() == Role::Action && reading.usages[at] == Usage::Whole;
    let has_epithet =
        selection.get(Aspect::Special).and_then(|special| special.source).is_some_and(is_deed) && !reading.is_foreign;
    let with_epithet = has_epithet.then(|| format!("{} {subject}", capitalised(archetype.epithet())));
    let whole = as_typed(reading, extent(terms[opening..].iter().map(|term| &term.span)));
    with_epithet.into_iter().chain([whole]).find(|name| fits(name)).unwrap_or_else(|| {
        // Another language has its own order of words.
        if reading.is_foreign {
            return subject;
        }
        described(reading, &subject, end).or_else(|| with_first_clause(reading, opening, end)).unwrap_or(subject)
    })
}

/// With the trade and the adjectives from after `end` that fit: a "girl who is a brave knight" is a Brave Girl Knight.
fn described(reading: &Reading, subject: &str, end: usize) -> Option<String> {
    let later = || reading.senses().filter(|&(at, ..)| at >= end);
    let trades = later().filter(|(_, _, usage)| matches!(usage, Usage::Figure | Usage::Species));
    let adjectives = later().filter(|(_, sense, usage)| sense.role == Role::Quality && *usage == Usage::Whole);
    let (mut before, mut after) = (String::new(), subject.to_string());
    for (at, _, usage) in trades.chain(adjectives) {
        let (word, name) = (as_typed(reading, reading.terms[at].span.clone()), [&*before, &after].concat());
        if name.contains(&word) || !fits(&[&*name, " ", &word].concat()) {
            continue;
        }
        if usage == Usage::Whole { before.extend([&word, " "]) } else { after.extend([" ", &word]) }
    }
    Some(before + &after).filter(|name| name != subject)
}

/// The prompt as far as the first thing that the fighter holds, wears or throws.
fn with_first_clause(reading: &Reading, opening: usize, end: usize) -> Option<String> {
    let (last, ..) = reading.senses().find(|&(at, sense, usage)| {
        let ends_phrase = reading.terms.get(at + 1).is_none_or(|next| next.is_grammar() || next.follows_comma);
        at >= end && ends_phrase && (sense.is_gear() || matches!(usage, Usage::Held | Usage::Thrown))
    })?;
    Some(as_typed(reading, extent(reading.terms[opening..=last].iter().map(|term| &term.span))))
        .filter(|name| fits(name))
}

fn fits(name: &str) -> bool {
    name.chars().count() <= LONGEST_NAME
}

/// Drops terms until the rest fit: those that say least first, and of those the last.
fn shortened(reading: &Reading, phrase: Range<usize>) -> String {
    let importance = |at: usize| match reading.terms[at].role() {
        _ if reading.cast.subject == Some(at) => 4,
        Role::Filler => 0,
        Role::Plain => 1,
        role => 2 + usize::from(role.is_being()),
    };
    let whole = as_typed(reading, extent(reading.terms[phrase.clone()].iter().map(|term| &term.span)));
    if fits(&whole) {
        return whole;
    }
    // In the order in which they were typed, and once for the halves of a compound.
    let mut kept: Vec<(usize, String)> = Vec::new();
    for at in phrase.rev() {
        let start = |at: usize| reading.terms[at].span.start;
        let position = kept.partition_point(|(other, _)| start(*other) < start(at));
        if kept.get(position).is_none_or(|(other, _)| start(*other) != start(at)) {
            kept.insert(position, (at, as_typed(reading, reading.terms[at].span.clone())));
        }
    }
    let joined = |kept: &[(usize, String)]| kept.iter().map(|(_, words)| &**words).collect::<Vec<_>>().join(" ");
    while kept.len() > 1 && !fits(&joined(&kept)) {
        let least = (0..kept.len()).rev().min_by_key(|&position| importance(kept[position].0)).unwrap_or_default();
        kept.remove(least);
    }
    joined(&kept)
}

/// A stretch of the prompt, with each emoji as its words.
fn as_typed(reading: &Reading, stretch: Range<usize>) -> String {
    let mut spelt = String::new();
    let mut telling = Vec::new();
    let mut end = stretch.start;
    for word in text::words(&reading.text[stretch.clone()]) {
        let span = stretch.start + word.span.start..stretch.start + word.span.end;
        let terms: Vec<&Term> =
            reading.terms.iter().filter(|term| term.span.start < span.end && span.start < term.span.end).collect();
        let start = spelt.len();
        spelt += &reading.text[end..span.start];
        match terms[..] {
            [first, ..] if word.is_emoji() && first.sense.is_some() => {
                // A phrase of several emoji is spelt out once.
                let own = terms.iter().filter(|term| term.span.start >= span.start);
                own.for_each(|term| spelt.extend([" ", &term.text, " "]));
            }
            [only] if only.is_corrected => {
                let is_plural = only.text.ends_with('s') && !only.word().ends_with(['s', 'e', 'x']);
                spelt.extend([&*only.word().replace('-', " "), if is_plural { "s" } else { "" }]);
            }
            _ => spelt += &reading.text[span.clone()],
        }
        // English has its own list of small words.
        if terms.iter().any(|term| !term.is_grammar() || term.text.contains(&word.text) && word.text.len() > 1) {
            telling.push(start..spelt.len());
        }
        end = span.end;
    }
    titled(&spelt, |at| !telling.iter().any(|span| span.contains(&at)))
}

/// Gives a capital to each word that was typed all in lower case, but not to a small one, such as "of".
fn titled(typed: &str, is_small_at: impl Fn(usize) -> bool) -> String {
    let (mut name, mut end) = (String::new(), None);
    for word in text::words(typed) {
        let letters = &typed[word.span.clone()];
        let gap = end.map_or("", |end| &typed[end..word.span.start]);
        name += if KEPT_GAPS.contains(&gap) { gap } else { " " };
        let is_small =
            end.is_some() && (is_small_at(word.span.start) || SMALL_WORDS.split(' ').any(|small| small == letters));
        name += &if is_small || letters.contains(char::is_uppercase) { letters.into() } else { capitalised(letters) };
        end = Some(word.span.end);
    }
    name
}

fn capitalised(word: &str) -> String {
    let mut letters = word.chars();
    match letters.next() {
        // Georgian has capitals, but starts no word with one.
        None | Some('ა'..='ჿ') => word.into(),
        Some(first) => uppercase(&first.to_string()) + letters.as_str(),
    }
}
