//! Folds text and splits it into words. The words seed the generator, so any change here changes fighters.

use std::ops::Range;

use crate::unicode::{Form, lowercase, normalise};

/// A few characters unfold into whole sentences. No typed prompt has more words than this.
const MOST_WORDS: usize = 200;
/// What French and Italian put before an apostrophe, as in "l'épée".
const ELIDED: [&str; 12] = ["c", "d", "j", "l", "n", "s", "qu", "un", "all", "dall", "dell", "sull"];
const APOSTROPHES: [char; 3] = ['\'', '’', 'ʼ'];
const EMOJI_JOINER: char = '\u{200D}';

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Letter,
    /// A word by itself, unless a joiner ties it to the last.
    Emoji,
    Separator,
    /// Neither a part of a word nor the end of one.
    Ignored,
}

fn kind(character: char) -> Kind {
    match character {
        'a'..='z' | 'A'..='Z' | '0'..='9' | '々' => Kind::Letter,
        '\'' | '’' | 'ʼ' | '\u{AD}' | '\u{61C}' | '\u{200C}'..='\u{200F}' | '\u{20D0}'..='\u{20FF}' => Kind::Ignored,
        '\u{FE00}'..='\u{FE0F}' | '\u{FEFF}' | '\u{1F3FB}'..='\u{1F3FF}' | '\u{E0000}'.. => Kind::Ignored,
        // The signs that give an emoji a gender.
        '♀' | '♂' => Kind::Ignored,
        ..='¿' | '×' | '÷' | '،' | '؛' | '؟' | '।' | '・' => Kind::Separator,
        '\u{2000}'..='\u{20CF}' | '\u{2212}' | '\u{3000}'..='\u{303F}' => Kind::Separator,
        '\u{2190}'..='\u{2BFF}' | '\u{1F000}'..='\u{1FAFF}' => Kind::Emoji,
        _ => Kind::Letter,
    }
}

/// The form in which typed text is compared: lower case, with plain letters for wide and styled ones, and without
/// Latin accents, apostrophes or an emoji's skin tone.
///
/// ```
/// assert_eq!(skyforge_words::fold("José O’Brien, ＳＴＲＡßE 전사"), "jose obrien, strasse 전사");
/// ```
pub fn fold(text: &str) -> String {
    let lower = lowercase(&normalise(text, Form::Decomposed)).replace('ß', "ss");
    let (mut kept, mut may_be_marked) = (String::new(), false);
    for character in lower.chars().filter(|&character| kind(character) != Kind::Ignored) {
        // In other scripts a mark makes a different letter, so it stays.
        if may_be_marked || !matches!(character, '\u{300}'..='\u{36F}') {
            kept.push(character);
            may_be_marked = !character.is_ascii() && kind(character) == Kind::Letter;
        }
    }
    normalise(&kept, Form::Composed)
}

/// A word of a prompt, or an English word that stands for one.
#[derive(Clone)]
pub struct Word {
    /// Folded.
    pub text: String,
    /// Where it was typed, in bytes of the composed prompt.
    pub span: Range<usize>,
    pub follows_comma: bool,
    /// Whether it stands for an emoji or for a word of another language.
    pub is_translated: bool,
}

impl Word {
    pub fn is_emoji(&self) -> bool {
        self.text.starts_with(|first| kind(first) == Kind::Emoji)
    }

    /// The words of `english`, each in this one's place.
    pub fn replaced_by(&self, english: &str) -> Vec<Self> {
        let word = |(index, text): (usize, &str)| Self {
            text: text.into(),
            span: self.span.clone(),
            follows_comma: self.follows_comma && index == 0,
            is_translated: true,
        };
        english.split([' ', '-']).enumerate().map(word).collect()
    }
}

pub fn words(text: &str) -> Vec<Word> {
    let mut words: Vec<Word> = Vec::new();
    for span in spans(text).into_iter().take(MOST_WORDS) {
        let gap = &text[words.last().map_or(0, |last| last.span.end)..span.start];
        let follows_comma = gap.contains([',', ';', ':', '、']);
        let word = Word { text: fold(&text[span.clone()]), span, follows_comma, is_translated: false };
        // A stray accent folds to nothing.
        if !word.text.is_empty() {
            words.push(word);
        }
    }
    words
}

fn spans(text: &str) -> Vec<Range<usize>> {
    let mut spans: Vec<Range<usize>> = Vec::new();
    let (mut open, mut previous) = (Kind::Separator, ' ');
    for (at, character) in text.char_indices() {
        let (kind, end) = (kind(character), at + character.len_utf8());
        let goes_on = kind == open && (kind == Kind::Letter || previous == EMOJI_JOINER);
        match (kind, spans.last_mut()) {
            (Kind::Separator, _) => open = kind,
            (Kind::Ignored, Some(last)) if open != Kind::Separator => {
                if !APOSTROPHES.contains(&character) {
                    last.end = end;
                } else if ELIDED.iter().any(|elided| elided.eq_ignore_ascii_case(&text[last.clone()])) {
                    open = Kind::Separator;
                }
            }
            (Kind::Ignored, _) => {}
            (_, Some(last)) if goes_on => last.end = end,
            _ => {
                spans.push(at..end);
                open = kind;
            }
        }
        previous = character;
    }
    spans
}

/// The span from the first of `spans` to the last, in whatever order they come.
pub fn extent<'a>(spans: impl IntoIterator<Item = &'a Range<usize>>) -> Range<usize> {
    spans.into_iter().cloned().reduce(|all, span| all.start.min(span.start)..all.end.max(span.end)).unwrap_or_default()
}
