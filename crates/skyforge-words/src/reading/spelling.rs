//! Finds the word that a misspelling was meant to be.

use crate::lexicon::{Lexicon, Origin, key};

/// What it costs to turn one spelling into another. The slips that people make by ear cost least.
const SLIP: usize = 4;
const WRONG_VOWEL: usize = 5;
const WRONG_LETTER: usize = 10;
/// Letters that may stand for one sound.
const SOUND_ALIKE: [[u8; 2]; 7] = [*b"ck", *b"cs", *b"gj", *b"sz", *b"iy", *b"kq", *b"sx"];
/// Spellings of one sound, and the one that stands for it here.
const RESPELLINGS: [(&str, &str); 7] =
    [("tch", "ch"), ("ph", "f"), ("ck", "k"), ("kn", "n"), ("wr", "r"), ("wh", "w"), ("qu", "kw")];

#[derive(Clone, Copy)]
pub struct Guess<'a> {
    pub word: &'a str,
    /// Whether to take it without asking.
    pub is_sure: bool,
}

/// The nearest known word to `typed`, which must be ASCII. Common words are preferred.
pub fn guess<'a>(lexicon: Lexicon<'a>, typed: &str) -> Option<Guess<'a>> {
    // A short word has so many real neighbours that only the likeliest slips are taken for granted.
    let (most_if_sure, most) = match typed.len() {
        ..=2 => return None,
        3 => (0, SLIP),
        4 => (SLIP, WRONG_LETTER),
        5 => (SLIP + 1, WRONG_LETTER + 1),
        6 => (WRONG_VOWEL + 1, WRONG_LETTER + SLIP),
        7 => (WRONG_LETTER, WRONG_LETTER + WRONG_VOWEL),
        _ => (WRONG_LETTER + 1, 2 * WRONG_LETTER),
    };
    let heard = as_heard(typed);
    let singular = heard.strip_suffix(b"s").filter(|_| typed.len() > 5);
    let mut best: Option<(usize, &str)> = None;
    for (word, origin) in lexicon.spellings() {
        if word.len().abs_diff(typed.len()) > 3 || !may_start_alike(typed.as_bytes(), word.as_bytes()) {
            continue;
        }
        let known = as_heard(&key(word));
        let cost = distance(&heard, &known).min(singular.map_or(usize::MAX, |singular| distance(singular, &known) + 1));
        let cost = cost + rarity_cost(origin) + usize::from(word[..1] != typed[..1]);
        if cost <= most && best.is_none_or(|(least, _)| cost < least) {
            best = Some((cost, word));
        }
    }
    // Of four letters, one that is lost is a slip, but one that is wrong makes another word.
    best.map(|(cost, word)| Guess { word, is_sure: cost <= most_if_sure && typed.len().max(word.len()) > 4 })
}

fn rarity_cost(origin: Origin) -> usize {
    match origin {
        Origin::Vocabulary | Origin::Catalogue => 0,
        Origin::CommonKin => 1,
        Origin::RareKin => 3,
    }
}

/// People seldom get the first sound wrong.
fn may_start_alike(one: &[u8], other: &[u8]) -> bool {
    let first_sound = |word: &[u8]| match word {
        [b'p', b'h', ..] => b'f',
        [b'k', b'n', ..] => b'n',
        [b'w', b'r', ..] => b'r',
        _ => word[0],
    };
    substitution_cost(first_sound(one), first_sound(other)) < WRONG_LETTER
}

/// With one spelling for each sound, and no doubled letters.
fn as_heard(word: &str) -> Vec<u8> {
    let (mut heard, mut rest) = (Vec::new(), word);
    while !rest.is_empty() {
        let (spelt, sound) =
            RESPELLINGS.into_iter().find(|(spelt, _)| rest.starts_with(spelt)).unwrap_or((&rest[..1], &rest[..1]));
        heard.extend(sound.bytes());
        rest = &rest[spelt.len()..];
    }
    heard.dedup();
    heard
}

/// The Damerau-Levenshtein distance, with the costs above.
fn distance(one: &[u8], other: &[u8]) -> usize {
    let width = other.len() + 1;
    let mut costs = vec![0; (one.len() + 1) * width];
    for at in 1..costs.len() {
        let (mine, theirs) = (&one[..at / width], &other[..at % width]);
        let mut least = usize::MAX;
        if let [.., last] = mine {
            least = costs[at - width] + omission_cost(*last);
        }
        if let [.., last] = theirs {
            least = least.min(costs[at - 1] + omission_cost(*last));
        }
        if let ([.., my_last], [.., their_last]) = (mine, theirs) {
            least = least.min(costs[at - width - 1] + substitution_cost(*my_last, *their_last));
        }
        if let ([.., first, second], [.., third, fourth]) = (mine, theirs)
            && (first, second) == (fourth, third)
        {
            least = least.min(costs[at - 2 * width - 2] + SLIP);
        }
        costs[at] = least;
    }
    costs[costs.len() - 1]
}

fn omission_cost(letter: u8) -> usize {
    if is_vowel(letter) || b"hw".contains(&letter) { SLIP } else { WRONG_LETTER }
}

fn substitution_cost(one: u8, other: u8) -> usize {
    match [one.min(other), one.max(other)] {
        _ if one == other => 0,
        pair if SOUND_ALIKE.contains(&pair) => SLIP,
        _ if is_vowel(one) && is_vowel(other) => WRONG_VOWEL,
        _ => WRONG_LETTER,
    }
}

fn is_vowel(letter: u8) -> bool {
    b"aeiouy".contains(&letter)
}
