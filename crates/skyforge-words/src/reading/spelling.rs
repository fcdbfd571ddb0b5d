//! Finds the word that a misspelling was meant to be.

use crate::lexicon::{Lexicon, Origin, key};

/// What it costs to turn one spelling into another. Slips of the ear cost least, but two cost more than any one.
const SLIP: usize = 4;
const WRONG_VOWEL: usize = 5;
const WRONG_LETTER: usize = 7;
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
        5 => (WRONG_VOWEL, 2 * SLIP + 1),
        6 => (WRONG_LETTER, WRONG_LETTER + SLIP),
        7 => (2 * SLIP, WRONG_LETTER + WRONG_VOWEL),
        _ => (2 * WRONG_VOWEL, 2 * WRONG_LETTER + 1),
    };
    let heard = as_heard(typed);
    let singular = heard.strip_suffix(b"s").filter(|_| typed.len() > 5);
    let (starts, consonants) = (likely_starts(typed.as_bytes()), consonant_sounds(typed));
    let mut best: Option<(usize, &str)> = None;
    for (word, origin) in lexicon.spellings() {
        // Nearly every word is ruled out here, far more cheaply than its distance could be found.
        if word.len().abs_diff(typed.len()) > 3
            || starts & (letter_bit(word.as_bytes()[0]) | letter_bit(first_sound(word.as_bytes()))) == 0
        {
            continue;
        }
        let theirs = consonant_sounds(word);
        if (consonants & !theirs).count_ones().max((theirs & !consonants).count_ones()) as usize * WRONG_LETTER > most {
            continue;
        }
        let spelt = key(word);
        let known = as_heard(&spelt);
        let cost = distance(&heard, &known).min(singular.map_or(usize::MAX, |singular| distance(singular, &known) + 1));
        let cost = cost.min(distance(typed.as_bytes(), spelt.as_bytes()))
            + rarity_cost(origin)
            + usize::from(word[..1] != typed[..1]);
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

fn letter_bit(letter: u8) -> u32 {
    1 << (letter % 32)
}

fn first_sound(word: &[u8]) -> u8 {
    match word {
        [b'p', b'h', ..] => b'f',
        [b'k', b'n', ..] => b'n',
        [b'w', b'r', ..] => b'r',
        _ => word[0],
    }
}

/// The sounds that the word meant may start with, as bits. People seldom get the first one wrong.
fn likely_starts(typed: &[u8]) -> u32 {
    (b'a'..=b'z')
        .filter(|&letter| letter == typed[0] || substitution_cost(first_sound(typed), letter) < WRONG_LETTER)
        .map(letter_bit)
        .sum()
}

/// As bits, with one for all the letters that may sound alike.
fn consonant_sounds(word: &str) -> u32 {
    let bit = |letter| match letter {
        b'a' | b'e' | b'i' | b'o' | b'u' | b'y' | b'h' | b'w' | b'-' => 0,
        b'k' | b'q' | b's' | b'x' | b'z' => letter_bit(b'c'),
        b'j' => letter_bit(b'g'),
        b'p' => letter_bit(b'f'),
        _ => letter_bit(letter),
    };
    word.bytes().fold(0, |bits, letter| bits | bit(letter))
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
    if is_vowel(letter) || matches!(letter, b'h' | b'w') { SLIP } else { WRONG_LETTER }
}

fn substitution_cost(one: u8, other: u8) -> usize {
    match &[one.min(other), one.max(other)] {
        _ if one == other => 0,
        // These may stand for one sound.
        b"ck" | b"cs" | b"gj" | b"sz" | b"iy" | b"kq" | b"sx" => SLIP,
        _ if is_vowel(one) && is_vowel(other) => WRONG_VOWEL,
        _ => WRONG_LETTER,
    }
}

fn is_vowel(letter: u8) -> bool {
    matches!(letter, b'a' | b'e' | b'i' | b'o' | b'u' | b'y')
}
