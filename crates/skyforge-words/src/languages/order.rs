//! Puts translated words in the order of English.

use super::list::{ClauseOrder, Language};
use crate::attribute::Role;
use crate::lexicon::Lexicon;
use crate::reading::find_terms;
use crate::text::Word;

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    /// "With", "throws", "without", "named".
    Link,
    Of,
    And,
    Filler,
    Adjective,
    Being,
    Other,
}

/// The English of one word or phrase.
#[derive(Clone)]
struct Token {
    words: Vec<Word>,
    kind: Kind,
}

impl Token {
    fn new(lexicon: Lexicon, words: Vec<Word>) -> Self {
        let sense = find_terms(lexicon, &words).last().and_then(|term| term.sense);
        let kind = sense.map_or(Kind::Other, |sense| match (sense.word, sense.role) {
            ("named", _) | (_, Role::Link | Role::Negation) => Kind::Link,
            ("of", _) => Kind::Of,
            ("and", _) => Kind::And,
            (_, Role::Filler) => Kind::Filler,
            (_, Role::Quality) if !sense.is_noun() => Kind::Adjective,
            (_, role) if role.is_being() => Kind::Being,
            _ => Kind::Other,
        });
        Self { words, kind }
    }

    fn is_telling(&self) -> bool {
        matches!(self.kind, Kind::Adjective | Kind::Being | Kind::Other)
    }
}

/// Each of `groups` is the English of one of the language's words.
pub fn as_in_english(lexicon: Lexicon, language: &Language, groups: Vec<Vec<Word>>) -> Vec<Word> {
    let mut tokens: Vec<Token> = groups.into_iter().map(|words| Token::new(lexicon, words)).collect();
    // An article says nothing, and would come between the words of a compound.
    if tokens.iter().any(Token::is_telling) {
        tokens.retain(|token| token.kind != Kind::Filler);
    }
    match language.clause_order {
        ClauseOrder::AfterNoun => {}
        ClauseOrder::BeforeNoun => tokens = with_links_first(&tokens),
        ClauseOrder::BeforeNounLinkFirst => put_noun_first(&mut tokens),
    }
    // "Dragón de fuego" and "火の竜" are both a "fire dragon".
    if (language.is_head_first || language.clause_order != ClauseOrder::AfterNoun)
        && tokens.iter().any(Token::is_telling)
    {
        tokens.retain(|token| token.kind != Kind::Of);
    }
    if language.is_head_first {
        tokens = with_heads_last(&tokens);
    }
    tokens.into_iter().flat_map(|token| token.words).collect()
}

/// "Big hat red" becomes "red big hat".
fn with_heads_last(tokens: &[Token]) -> Vec<Token> {
    let goes_on = |one: &Token, next: &Token| one.is_telling() && next.is_telling() && !next.words[0].follows_comma;
    let mut ordered = Vec::new();
    for phrase in tokens.chunk_by(goes_on) {
        let start = ordered.len();
        ordered.extend(phrase.iter().filter(|token| token.kind == Kind::Adjective).cloned());
        ordered.extend(phrase.iter().rev().filter(|token| token.kind != Kind::Adjective).cloned());
        for (index, token) in ordered[start..].iter_mut().enumerate() {
            token.words[0].follows_comma = index == 0 && phrase[0].words[0].follows_comma;
        }
    }
    ordered
}

/// "Sword with, hat wearing, cat" becomes "cat with sword wearing hat".
fn with_links_first(tokens: &[Token]) -> Vec<Token> {
    let is_link = |token: &Token| token.kind == Kind::Link;
    let noun_start = tokens.iter().rposition(is_link).map_or(0, |link| link + 1);
    let (mut clauses, mut noun) = tokens.split_at(noun_start);
    // A whole sentence, "cat sword holds", has its subject first.
    if !noun.iter().any(Token::is_telling) {
        let length = clauses.iter().position(|token| token.kind == Kind::Being).map_or(0, |being| being + 1);
        (noun, clauses) = clauses.split_at(length);
    }
    let mut ordered = noun.to_vec();
    for clause in clauses.split_inclusive(is_link) {
        let (object, link) = clause.split_at(clause.len() - 1);
        ordered.extend(link.iter().chain(object).cloned());
    }
    ordered
}

/// "With sword of, cat" becomes "cat with sword". "Cat with sword" is in order already.
fn put_noun_first(tokens: &mut [Token]) {
    let Some(link) = tokens.iter().position(|token| token.kind == Kind::Link) else { return };
    let clause = &tokens[link..];
    let noun_length =
        clause.iter().rev().position(|token| token.kind == Kind::Of).unwrap_or(usize::from(clause.len() > 2));
    if tokens[..link].iter().all(|token| token.kind != Kind::Being) {
        tokens[link..].rotate_right(noun_length);
    }
}
