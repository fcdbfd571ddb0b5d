//! Cuts a prompt into the pieces that a language's words are made of: whole words, or in CJK single characters.

use super::list::plain;
use crate::packs::Script;
use crate::text::{Word, fold};
use crate::unicode::lowercase;

/// The scripts that spell sounds, in which a short word may be only a syllable of a longer one.
#[derive(Clone, Copy, PartialEq)]
pub enum Syllabary {
    Hiragana,
    Katakana,
    Hangul,
}

pub struct Piece {
    pub word: Word,
    /// In lower case, with its accents.
    pub spelling: String,
    pub plain: String,
    pub script: Option<Script>,
    pub syllabary: Option<Syllabary>,
    /// Whether a space or a mark comes before it.
    pub starts_word: bool,
}

pub fn cut(text: &str, words: &[Word]) -> Vec<Piece> {
    let mut pieces: Vec<Piece> = Vec::new();
    for word in words {
        let typed = &text[word.span.clone()];
        if !word.text.chars().any(is_cjk) {
            // The words that stand for an emoji are English already.
            let script = word.text.chars().find_map(Script::of).filter(|_| fold(typed) == word.text);
            let (spelling, plain) = (lowercase(typed), plain(&word.text));
            pieces.push(Piece { word: word.clone(), spelling, plain, script, syllabary: None, starts_word: true });
            continue;
        }
        let letters: Vec<(usize, char)> = typed.char_indices().collect();
        for run in letters.chunk_by(|one, next| !is_cjk(one.1) && !is_cjk(next.1)) {
            let (start, first) = run[0];
            let spelling: String = run.iter().map(|(_, letter)| letter).collect();
            let span = word.span.start + start..word.span.start + start + spelling.len();
            let word = Word { text: fold(&spelling), span, follows_comma: word.follows_comma && start == 0, ..*word };
            // The long vowel mark belongs to the kana before it.
            let syllabary =
                if first == 'ー' { pieces.last().and_then(|last| last.syllabary) } else { syllabary(first) };
            let (plain, script) = (plain(&spelling), Some(Script::Cjk));
            if !word.text.is_empty() {
                pieces.push(Piece { word, spelling, plain, script, syllabary, starts_word: start == 0 });
            }
        }
    }
    pieces
}

fn is_cjk(letter: char) -> bool {
    Script::of(letter) == Some(Script::Cjk)
}

fn syllabary(letter: char) -> Option<Syllabary> {
    match letter {
        'ぁ'..='ゖ' => Some(Syllabary::Hiragana),
        'ァ'..='ヺ' => Some(Syllabary::Katakana),
        '가'..='힣' => Some(Syllabary::Hangul),
        _ => None,
    }
}
