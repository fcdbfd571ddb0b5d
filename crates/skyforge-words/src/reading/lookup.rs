//! Finds English words in the lexicon: as they are, with an ending, as a phrase or as a compound.

use super::endings::{DERIVED, PLURAL, VERBAL, stems};
use crate::attribute::{Aspect, Role, Trade};
use crate::lexicon::{Lexicon, Origin, Sense, key};
use crate::text::Word;

/// In words, fillers included.
const LONGEST_PHRASE: usize = 4;

/// A word, its plural, or a form of a verb.
pub fn inflected<'a>(lexicon: Lexicon<'a>, word: &str) -> Option<Sense<'a>> {
    let singulars = stems(word, PLURAL);
    let is_noun_or_verb = |sense: &Sense| !sense.role.is_grammar() || sense.role == Role::Link && sense.word.len() > 3;
    (lexicon.listed(word))
        .or_else(|| {
            singulars
                .iter()
                .find_map(|stem| lexicon.listed(stem).filter(is_noun_or_verb).or_else(|| lexicon.pictured(stem)))
        })
        .or_else(|| stems(word, VERBAL).iter().find_map(|stem| as_verb(lexicon, stem)))
        .or_else(|| lexicon.kin(word))
        .or_else(|| singulars.iter().find_map(|stem| lexicon.kin(stem)))
}

/// A "man fishing" is no fish, and "burning" is no thing to be drawn.
fn as_verb<'a>(lexicon: Lexicon<'a>, stem: &str) -> Option<Sense<'a>> {
    let sense = lexicon.listed(stem).filter(|sense| !matches!(sense.role, Role::Creature | Role::Thing))?;
    Some(Sense { picture: None, is_pictured_itself: false, ..sense })
}

/// What "snowy" and "wolfish" are made from.
pub fn derived<'a>(lexicon: Lexicon<'a>, word: &str) -> Option<Sense<'a>> {
    let sense = stems(word, DERIVED).iter().find_map(|stem| lexicon.listed(stem).filter(is_meaningful))?;
    Some(if sense.role.is_being() { sense } else { Sense { picture: None, is_pictured_itself: false, ..sense } })
}

/// A word that is listed as an action or a quality, with the body of its kin.
pub fn as_noun<'a>(lexicon: Lexicon<'a>, sense: Sense<'a>) -> Option<Sense<'a>> {
    let kin = lexicon.kin(&key(sense.word)).filter(|_| !sense.is_noun())?;
    let keeps_line = kin.picture.is_some() && is_meaningful(&sense);
    Some(if keeps_line { Sense { picture: kin.picture, drawn_as: kin.drawn_as, ..sense } } else { kin })
}

pub fn is_ordinary(lexicon: Lexicon, word: &str) -> bool {
    let mut forms = [PLURAL, VERBAL].into_iter().flat_map(|endings| stems(word, endings));
    lexicon.english.is_ordinary(word)
        || lexicon.english.is_uncommon(word)
        || forms.any(|stem| lexicon.english.is_ordinary(&stem) || lexicon.get(&stem).is_some())
}

/// The longest phrase that `words` start with, and how many of them it takes.
/// Its first and last words may be inflected, and fillers may come between them.
pub fn phrase<'a>(lexicon: Lexicon<'a>, words: &[Word]) -> Option<(usize, Sense<'a>)> {
    let forms = |word: &Word| [vec![word.text.clone()], stems(&word.text, PLURAL), stems(&word.text, VERBAL)].concat();
    let (firsts, mut found) = (forms(&words[0]), None);
    let (mut middle, mut whole_middle) = (String::new(), String::new());
    for (index, word) in words.iter().enumerate().take(LONGEST_PHRASE).skip(1) {
        if !word.text.is_ascii() || word.follows_comma || is_element_of(lexicon, &words[0], word) {
            break;
        }
        let find = |first: &str, last: &str| {
            // Only an action has a verb to inflect or fillers to pass over, but for the "the" of "Sonic the Hedgehog".
            let is_as_typed = first == words[0].text && (last == word.text || word.text.ends_with(['s', 'n']));
            let is_action = |sense: &Sense| sense.origin == Origin::Vocabulary && !sense.role.is_being();
            let is_title = |sense: &Sense| sense.origin == Origin::Vocabulary && whole_middle == "the";
            let get = |middle: &str| lexicon.get(&[first, middle, last].concat());
            let whole = get(&whole_middle).filter(|sense| is_as_typed || is_action(sense));
            let sense = whole.or_else(|| get(&middle).filter(|sense| is_action(sense) || is_title(sense)))?;
            // Short words make another by chance, as in "a corn", so those must be listed as a phrase.
            let is_meant = sense.word.contains('-') || first.len().min(last.len()) >= 3;
            (is_meant && !hides_its_words(lexicon, &sense, first, last)).then_some(sense)
        };
        if let Some(sense) = forms(word).iter().find_map(|last| firsts.iter().find_map(|first| find(first, last))) {
            found = Some((index + 1, sense));
        }
        if lexicon.vocabulary.get(&word.text).is_none_or(|entry| entry.meaning.role != Role::Filler) {
            middle += &word.text;
        }
        whole_middle += &word.text;
    }
    found
}

/// Two words that were translated one by one, as in "rato elétrico", make no English name such as `electric-mouse`.
fn is_element_of(lexicon: Lexicon, first: &Word, last: &Word) -> bool {
    let is = |word: &Word, test: fn(Sense) -> bool| word.is_translated && lexicon.listed(&word.text).is_some_and(test);
    first.span != last.span
        && is(first, |sense| sense.role == Role::Quality && sense.names(Aspect::Element))
        && is(last, |sense| sense.role.is_alive() && sense.trade() != Trade::Anyone)
}

/// A dictionary has a "fire dog" and a "blue cat", but a player means a dog of fire and a cat that is blue.
fn hides_its_words(lexicon: Lexicon, phrase: &Sense, first: &str, last: &str) -> bool {
    let (Some(first), Some(last)) = (lexicon.listed(first), lexicon.listed(last)) else { return false };
    let is_size_or_colour = first.has(Aspect::Scale) || first.names(Aspect::Tint);
    let is_drawn_alike = phrase.picture.map(|picture| &picture.name) == last.picture.map(|picture| &picture.name);
    match phrase.origin {
        Origin::Vocabulary => false,
        // A "fire hydrant" is not on fire.
        Origin::Catalogue if phrase.word == phrase.drawn_as => false,
        _ if first.role.is_grammar() && phrase.origin > Origin::Catalogue => true,
        _ if is_drawn_alike && (is_size_or_colour || first.role == Role::Quality && first.names(Aspect::Element)) => {
            last.is_noun()
        }
        Origin::Catalogue => false,
        _ if phrase.role == Role::Person && last.role == Role::Person => true,
        Origin::CommonKin => is_size_or_colour && last.role.is_alive(),
        Origin::RareKin => matches!(first.role, Role::Quality | Role::Person) && last.is_noun(),
    }
}

fn is_meaningful(sense: &Sense) -> bool {
    !sense.role.is_grammar()
}

/// "Frostwolf" is "frost" and "wolf". Two words of three letters meet by chance too often, as in "carpet".
pub fn compound<'a>(lexicon: Lexicon<'a>, word: &str) -> Option<[Sense<'a>; 2]> {
    let mut splits = (3..word.len().saturating_sub(2)).rev().filter(|_| word.len() > 6).map(|at| word.split_at(at));
    splits.find_map(|(first, second)| {
        let second =
            inflected(lexicon, second).filter(|sense| is_meaningful(sense) && sense.origin < Origin::RareKin)?;
        Some([lexicon.listed(first).filter(is_meaningful)?, second])
    })
}

/// A long word at either end of an unknown one: "shadowfax", "megalodragon".
pub fn embedded<'a>(lexicon: Lexicon<'a>, word: &str) -> Option<Sense<'a>> {
    let mut ends =
        (5..word.len().saturating_sub(2)).rev().flat_map(|length| [&word[word.len() - length..], &word[..length]]);
    ends.find_map(|end| lexicon.listed(end).filter(is_meaningful))
}
