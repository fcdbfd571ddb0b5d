//! Takes a given name out of a prompt, so that a "dog named Bear" is a dog.

use std::ops::Range;

use super::lookup;
use crate::attribute::Role;
use crate::lexicon::{Lexicon, Origin};
use crate::text::{Word, extent};

const LONGEST_LEADING_NAME: usize = 3;
const TITLES: [&str; 9] = ["mr", "mrs", "ms", "mx", "miss", "mister", "dr", "sir", "madam"];

/// Removes "named Tom", and returns where the name was typed.
pub fn take_introduced(lexicon: Lexicon, words: &mut Vec<Word>) -> Option<Range<usize>> {
    let (start, first) = (0..words.len()).find_map(|at| Some((at, at + introduction_length(&words[at..])?)))?;
    let ends_name = |word: &Word| {
        word.follows_comma
            || word.text == "and"
            || lexicon.listed(&word.text).is_some_and(|sense| sense.role.starts_clause())
    };
    // In "named Tom fire ninja" nothing shows where the name ends.
    let end = (first + 1..words.len()).find(|&at| start == 0 || ends_name(&words[at])).unwrap_or(words.len());
    let name = extent(words[first..end].iter().map(|word| &word.span));
    words.drain(start..end);
    Some(name)
}

/// How many of `words` announce a name, if one follows.
fn introduction_length(words: &[Word]) -> Option<usize> {
    let texts: Vec<&str> = words.iter().take(4).map(|word| &*word.text).collect();
    match texts[..] {
        ["named" | "called" | "nicknamed", _, ..] => Some(1),
        ["name", "is", _, ..] | ["known", "as", _, ..] => Some(2),
        ["whose" | "my" | "his" | "her" | "its", "name", "is", _] => Some(3),
        _ => None,
    }
}

/// Removes the name from "Alex, a girl" or "Alex is a girl", and returns where it was typed.
pub fn take_leading(lexicon: Lexicon, prompt: &str, words: &mut Vec<Word>) -> Option<Range<usize>> {
    let article = words.iter().position(|word| matches!(&*word.text, "a" | "an")).filter(|at| at + 1 < words.len())?;
    let has_verb = article > 0 && words[article - 1].text == "is";
    let name = &words[..article - usize::from(has_verb)];
    let role = |word: &Word| lexicon.listed(&word.text).map(|sense| sense.role);
    let is_set_apart = has_verb || words[article].follows_comma;
    let is_name = match name {
        [] => false,
        [only] if prompt[only.span.clone()].starts_with(char::is_uppercase) && role(only).is_none() => true,
        [.., last] => is_set_apart && role(last).is_none() && !name.iter().filter_map(role).any(Role::is_grammar),
    };
    let span = extent(name.iter().map(|word| &word.span));
    (is_name && name.len() <= LONGEST_LEADING_NAME).then_some(span).inspect(|_| _ = words.drain(..article))
}

/// Removes the name from "my teacher Mr. Smith", and returns where it was typed. Alone, "Mr. Frog" is a frog.
pub fn take_titled(lexicon: Lexicon, words: &mut Vec<Word>) -> Option<Range<usize>> {
    let phrase = before_clauses(lexicon, words);
    let title = phrase.iter().position(|word| TITLES.contains(&&*word.text))?;
    let (name, rest) = phrase[title + 1..].split_first()?;
    let role = |word: &Word| lexicon.listed(&word.text).map(|sense| sense.role);
    // "Mr. Fire Dragon" is of fire, but "Mr. Brown the teacher" is not brown.
    let describes_next = role(name) == Some(Role::Quality)
        && rest.first().is_some_and(|next| !next.follows_comma && !role(next).is_some_and(Role::is_grammar));
    let is_name = !describes_next
        && lookup::phrase(lexicon, &phrase[title + 1..]).is_none()
        && (has_being(lexicon, &phrase[..title]) || has_being(lexicon, rest));
    is_name.then_some(extent([&phrase[title].span, &name.span])).inspect(|_| _ = words.drain(title..title + 2))
}

/// Removes the name from "Anna the frog", and returns where it was typed.
pub fn take_before_the(lexicon: Lexicon, words: &mut Vec<Word>) -> Option<Range<usize>> {
    let phrase = before_clauses(lexicon, words);
    let article = phrase.iter().position(|word| word.text == "the")?;
    // Many names, such as "Tom" and "Jack", are also nouns with a distant kin.
    let may_be_name =
        |word: &Word| lookup::inflected(lexicon, &word.text).is_none_or(|sense| sense.origin >= Origin::CommonKin);
    let is_name = (1..=LONGEST_LEADING_NAME).contains(&article)
        && phrase[..article].iter().all(may_be_name)
        && lookup::phrase(lexicon, phrase).is_none()
        && has_being(lexicon, &phrase[article..]);
    let span = extent(phrase[..article].iter().map(|word| &word.span));
    is_name.then_some(span).inspect(|_| _ = words.drain(..article))
}

fn before_clauses<'a>(lexicon: Lexicon, words: &'a [Word]) -> &'a [Word] {
    let starts_clause = |word: &Word| lexicon.listed(&word.text).is_some_and(|sense| sense.role.starts_clause());
    &words[..words.iter().position(starts_clause).unwrap_or(words.len())]
}

fn has_being(lexicon: Lexicon, words: &[Word]) -> bool {
    words.iter().any(|word| lookup::inflected(lexicon, &word.text).is_some_and(|sense| sense.role.is_being()))
}
