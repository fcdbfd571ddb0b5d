//! Turns a prompt in another language into English words. Each language's `list` finds its `matches` among the prompt's
//! `pieces`, the language whose best `segments` explain most is the prompt's, and its grammar gives the `order`.

mod list;
mod matches;
mod order;
mod pieces;
mod segments;

pub use self::list::Language;
use self::matches::{Evidence, Match};
use self::pieces::Piece;
use crate::lexicon::{Lexicon, Origin, Sense, key};
use crate::packs::Script;
use crate::reading::{Fit, Prompt, Term, find_terms};
use crate::text::{Word, fold};

/// A word that strays into another language must have this many letters, unless an accent vouches for it.
const SHORTEST_STRAY: usize = 3;

/// The scripts whose languages may have a say in `prompt`. No other pack is consulted, whatever is loaded.
pub fn scripts_needed(lexicon: Lexicon, prompt: &Prompt) -> Vec<Script> {
    let terms = find_terms(lexicon, &prompt.words);
    let is_doubtful = |term: &&Term| {
        term.fit == Fit::Unknown || has_accents(&prompt.text, term) || is_contested(lexicon, &prompt.text, term)
    };
    let mut scripts = Vec::new();
    for term in terms.iter().filter(is_doubtful) {
        let found: Vec<Script> = term.text.chars().filter_map(Script::of).collect();
        let script = if found.contains(&Script::Cjk) { Some(&Script::Cjk) } else { found.first() };
        scripts.extend(script.copied());
    }
    Script::ALL.iter().copied().filter(|script| scripts.contains(script)).collect()
}

/// The words of an emoji are English, whatever else they spell.
fn is_contested(lexicon: Lexicon, text: &str, term: &Term) -> bool {
    lexicon.english.is_contested(&term.text) && fold(&text[term.span.clone()]) == term.text
}

fn has_accents(text: &str, term: &Term) -> bool {
    text[term.span.clone()].chars().any(|letter| matches!(letter, 'À'..='ɏ' | 'Ḁ'..='ỿ'))
}

fn english_evidence(lexicon: Lexicon, text: &str, term: &Term) -> Option<Evidence> {
    match term.fit {
        Fit::Unknown => None,
        Fit::Ordinary => Some(Evidence::WeakEnglish),
        Fit::Listed if is_contested(lexicon, text, term) || term.is(|sense| sense.origin == Origin::RareKin) => {
            Some(Evidence::WeakEnglish)
        }
        Fit::Listed if has_accents(text, term) => Some(Evidence::EnglishWithAccents),
        Fit::Listed => Some(Evidence::English),
    }
}

/// Puts the words of `prompt` into English, and into its order. A word that no language knows stays as it is.
pub fn translate(lexicon: Lexicon, languages: &[(Script, &Language)], prompt: &mut Prompt) {
    let pieces = pieces::cut(&prompt.text, &prompt.words);
    let english = english_matches(lexicon, prompt, &pieces);
    let foreign: Vec<Vec<Match>> =
        languages.iter().map(|&(script, language)| matches::find(lexicon, language, script, &pieces)).collect();

    let (mut main, mut most) = (None, english.iter().map(Match::worth).sum());
    for (index, matches) in foreign.iter().enumerate() {
        let worth = worth(lexicon, &segments::best(matches, &pieces));
        if worth > most {
            (main, most) = (Some(index), worth);
        }
    }
    let mut candidates = main.map_or_else(Vec::new, |main| foreign[main].clone());
    // English yields to the prompt's own language, so that "pan con queso" has bread in it.
    let yielding = |found: Match| match found.evidence {
        Evidence::English if main.is_some() => Match { evidence: Evidence::Label, ..found },
        _ => found,
    };
    candidates.extend(foreign.iter().flatten().filter_map(|found| as_stray(found, &pieces)));
    candidates.extend(english.into_iter().map(yielding));

    let groups = in_english(&segments::best(&candidates, &pieces), &pieces);
    prompt.is_foreign = main.is_some();
    prompt.words = match main {
        Some(main) => order::as_in_english(lexicon, languages[main].1, groups),
        None => groups.concat(),
    };
}

fn english_matches(lexicon: Lexicon, prompt: &Prompt, pieces: &[Piece]) -> Vec<Match> {
    let mut matches: Vec<Match> = Vec::new();
    for term in find_terms(lexicon, &prompt.words) {
        let start = pieces.partition_point(|piece| piece.word.span.end <= term.span.start);
        let end = pieces.partition_point(|piece| piece.word.span.start < term.span.end);
        // A colour may have been moved out of the middle of a phrase.
        let is_new = start < end && matches.last().is_none_or(|last| last.pieces.end <= start);
        let evidence = english_evidence(lexicon, &prompt.text, &term).filter(|_| is_new);
        matches.extend(evidence.map(|evidence| Match { pieces: start..end, evidence, english: None }));
    }
    matches
}

/// Of two languages that share a word, the one in which it names a fighter has it, and then a creature with a picture.
fn worth(lexicon: Lexicon, matches: &[Match]) -> usize {
    let appeal =
        |sense: Sense| usize::from(sense.is_noun()) + usize::from(sense.role.is_alive() && sense.is_pictured_itself);
    let senses = matches
        .iter()
        .flat_map(|found| &found.english)
        .filter_map(|english| lexicon.get(&key(&english.replace(' ', ""))));
    matches.iter().map(Match::worth).sum::<usize>() + senses.map(appeal).max().unwrap_or_default()
}

/// A match as it counts in a prompt of another language, where "Tom" should not become a Vietnamese shrimp.
fn as_stray(found: &Match, pieces: &[Piece]) -> Option<Match> {
    let first = &pieces[found.pieces.start];
    let evidence = match found.evidence {
        _ if first.script == Some(Script::Cjk) => Evidence::Loose,
        _ if first.script != Some(Script::Latin) => Evidence::Stray,
        Evidence::Exact | Evidence::Label if !first.spelling.is_ascii() => Evidence::Loose,
        Evidence::Exact | Evidence::Label if first.plain.len() >= SHORTEST_STRAY => Evidence::Stray,
        Evidence::WithoutAccents if first.plain.len() > SHORTEST_STRAY + 1 => Evidence::Stray,
        _ => return None,
    };
    Some(Match { evidence, ..found.clone() })
}

/// The English words of each match, and between them the words that nothing matched.
fn in_english(chosen: &[Match], pieces: &[Piece]) -> Vec<Vec<Word>> {
    let (mut groups, mut at) = (Vec::new(), 0);
    let joined = |pieces: &[Piece]| Word {
        text: pieces.iter().map(|piece| &*piece.word.text).collect(),
        span: pieces[0].word.span.start..pieces[pieces.len() - 1].word.span.end,
        ..pieces[0].word
    };
    let unmatched = |pieces: &[Piece]| {
        let is_one_word =
            |one: &Piece, next: &Piece| !next.starts_word && one.plain.is_ascii() == next.plain.is_ascii();
        pieces.chunk_by(is_one_word).map(|word| vec![joined(word)]).collect::<Vec<_>>()
    };
    for found in chosen {
        let matched = &pieces[found.pieces.clone()];
        groups.extend(unmatched(&pieces[at..found.pieces.start]));
        groups.push(match &found.english {
            Some(english) => joined(matched).replaced_by(english),
            None => matched.iter().map(|piece| piece.word.clone()).collect(),
        });
        at = found.pieces.end;
    }
    groups.extend(unmatched(&pieces[at..]));
    groups
}
