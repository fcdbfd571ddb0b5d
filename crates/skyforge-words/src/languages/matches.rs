//! Finds every stretch of a prompt that a language has a word for.

use std::ops::Range;

use super::list::{Language, Row};
use super::pieces::{Piece, Syllabary};
use crate::lexicon::{Lexicon, key};
use crate::packs::Script;
use crate::reading::guess_spelling;

/// In pieces.
const LONGEST_SPACED: usize = 5;
const LONGEST_UNSPACED: usize = 12;
/// In letters: what must be left of a word without its ending, and the least that a part of a compound has.
const SHORTEST_STEM: usize = 3;
/// In bytes.
const LONGEST_COMPOUND: usize = 40;
const VOICED: &str = "がぎぐげござじずぜぞだぢづでどばびぶべぼ";
const UNVOICED: &str = "かきくけこさしすせそたちつてとはひふへほ";

/// How well a match explains each of its pieces.
#[derive(Clone, Copy, PartialEq)]
pub enum Evidence {
    /// Of two languages that explain a word equally well, English has it.
    English = 23,
    Exact = 20,
    WithoutAccents = 18,
    Label = 17,
    EnglishWithAccents = 16,
    Inflected = 15,
    /// A compound, or a word with other accents.
    Loose = 14,
    WeakEnglish = 13,
    /// A word of a language that the rest of the prompt is not in.
    Stray = 12,
}

#[derive(Clone)]
pub struct Match {
    pub pieces: Range<usize>,
    pub evidence: Evidence,
    /// `None` if the pieces are English already.
    pub english: Option<String>,
}

impl Match {
    /// Each match costs the same, so that one long word is worth more than its parts.
    pub fn worth(&self) -> usize {
        self.evidence as usize * self.pieces.len() - 10
    }
}

pub fn find(lexicon: Lexicon, language: &Language, script: Script, pieces: &[Piece]) -> Vec<Match> {
    let finder = Finder { lexicon, language };
    let (longest, gap) = if script == Script::Cjk { (LONGEST_UNSPACED, "") } else { (LONGEST_SPACED, " ") };
    let mut matches = Vec::new();
    for start in 0..pieces.len() {
        let (mut spelling, mut plain) = (String::new(), String::new());
        for (end, piece) in (start + 1..).zip(&pieces[start..]).take(longest) {
            let is_first = end == start + 1;
            let breaks_off = piece.word.follows_comma || piece.starts_word && !pieces[start].starts_word;
            if piece.script != Some(script) || !is_first && breaks_off {
                break;
            }
            let gap = if is_first { "" } else { gap };
            spelling.extend([gap, &piece.spelling]);
            plain.extend([gap, &piece.plain]);
            let found = match script {
                Script::Cjk => finder.unspaced(&plain, &pieces[start], pieces.get(end)),
                _ => finder.spaced(&spelling, &plain, script, end == pieces.len()),
            };
            matches.extend(found.map(|(evidence, english)| Match {
                pieces: start..end,
                evidence,
                english: Some(english),
            }));
        }
    }
    matches
}

struct Finder<'a> {
    lexicon: Lexicon<'a>,
    language: &'a Language,
}

impl Finder<'_> {
    fn is_grammar(&self, row: &Row) -> bool {
        self.lexicon.vocabulary.get(&key(&row.english)).is_some_and(|entry| entry.meaning.role.is_grammar())
    }

    fn unspaced(&self, plain: &str, first: &Piece, next: Option<&Piece>) -> Option<(Evidence, String)> {
        let ends_word = next.is_none_or(|next| next.starts_word);
        let is_particle = !first.starts_word && ends_word && self.language.endings.iter().any(|ending| ending == plain);
        // Japanese writes its particles in hiragana alone.
        let row =
            self.language.rows(plain).find(|row| first.syllabary != Some(Syllabary::Katakana) || !self.is_grammar(row));
        match row {
            Some(row) if !is_particle || self.is_grammar(row) => Some((listed(row), row.english.clone())),
            _ if is_particle => Some((Evidence::Exact, "the".into())),
            _ if first.starts_word => None,
            _ => Some((Evidence::Inflected, self.unvoiced(plain)?.english.clone())),
        }
    }

    /// Japanese voices the second word of a compound, so the "グモ" of "毒グモ" is "クモ".
    fn unvoiced(&self, plain: &str) -> Option<&Row> {
        let (voiced, unvoiced) = VOICED.chars().zip(UNVOICED.chars()).find(|&(voiced, _)| plain.starts_with(voiced))?;
        let rest = plain.strip_prefix(voiced).filter(|rest| !rest.is_empty())?;
        self.language.rows(&format!("{unvoiced}{rest}")).find(|row| !self.is_grammar(row))
    }

    fn spaced(&self, spelling: &str, plain: &str, script: Script, ends_prompt: bool) -> Option<(Evidence, String)> {
        let evidence = |row: &Row| match spelling {
            _ if script != Script::Latin || row.spelling == spelling => listed(row),
            _ if spelling.is_ascii() && !row.is_label => Evidence::WithoutAccents,
            _ => Evidence::Loose,
        };
        // "Lanza" is "throws" before an object, and "spear" with none.
        let rank = |row: &Row| (!(ends_prompt && self.is_grammar(row)), evidence(row) as usize);
        let best = self.language.rows(plain).reduce(|best, row| if rank(row) > rank(best) { row } else { best });
        (best.map(|row| (evidence(row), row.english.clone())))
            .or_else(|| Some((Evidence::Inflected, self.inflected(plain)?.english.clone())))
            .or_else(|| Some((Evidence::Loose, self.compound(plain).filter(|_| !self.is_english_typo(plain))?)))
    }

    /// "Griaffe" is no kind of "Affe".
    fn is_english_typo(&self, plain: &str) -> bool {
        guess_spelling(self.lexicon, plain).is_some_and(|guess| guess.is_sure)
    }

    /// The listed word that differs from `plain` by the shortest endings.
    fn inflected(&self, plain: &str) -> Option<&Row> {
        let endings = &self.language.endings;
        let mut best: Option<(usize, &Row)> = None;
        for stem in endings.iter().filter_map(|ending| plain.strip_suffix(ending.as_str())) {
            let letters = stem.chars().count();
            for ending in endings.iter().filter(|_| letters >= SHORTEST_STEM) {
                let row = self
                    .language
                    .rows(&[stem, ending].concat())
                    .find(|row| letters > SHORTEST_STEM || !row.is_label && !self.is_grammar(row));
                let change = plain.len() - stem.len() + ending.len();
                if let Some(row) = row.filter(|_| best.is_none_or(|(least, _)| change < least)) {
                    best = Some((change, row));
                }
            }
        }
        best.map(|(_, row)| row)
    }

    /// "Feuerdrache" is "fire dragon". The last part says what it is, so a long one is enough by itself.
    fn compound(&self, plain: &str) -> Option<String> {
        if !self.language.has_compounds
            || !plain.bytes().all(|letter| letter.is_ascii_lowercase())
            || plain.len() > LONGEST_COMPOUND
        {
            return None;
        }
        let part = |part: &str| {
            self.language.rows(part).next().or_else(|| self.inflected(part)).filter(|row| !self.is_grammar(row))
        };
        let mut splits = (SHORTEST_STEM..=plain.len().saturating_sub(SHORTEST_STEM)).map(|at| plain.split_at(at));
        let whole = splits.clone().find_map(|(first, last)| {
            let last = part(last)?;
            let english = || self.lexicon.listed(first).map(|sense| sense.word);
            Some(format!("{} {}", part(first).map(|row| &*row.english).or_else(english)?, last.english))
        });
        whole.or_else(|| {
            splits.find_map(|(_, last)| {
                Some(
                    self.language
                        .rows(last)
                        .find(|row| last.len() > SHORTEST_STEM && !self.is_grammar(row))?
                        .english
                        .clone(),
                )
            })
        })
    }
}

fn listed(row: &Row) -> Evidence {
    if row.is_label { Evidence::Label } else { Evidence::Exact }
}
