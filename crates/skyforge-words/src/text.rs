//! Folds text and splits it into words. The words seed the generator, so any change here changes fighters.

use unicode_normalization::UnicodeNormalization;

/// A few characters unfold into whole sentences. No typed prompt has more words than this.
const MOST_WORDS: usize = 200;

#[derive(PartialEq)]
enum Kind {
    Letter,
    /// A word by itself.
    Emoji,
    Separator,
    /// Neither a part of a word nor the end of one.
    Ignored,
}

fn kind(character: char) -> Kind {
    match character {
        'a'..='z' | '0'..='9' | '々' => Kind::Letter,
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
    let lower = text.nfkd().collect::<String>().to_lowercase().replace('ß', "ss");
    let mut kept: Vec<char> = Vec::new();
    for character in lower.chars().filter(|&character| kind(character) != Kind::Ignored) {
        // In other scripts a mark makes a different letter, so it stays.
        let may_be_marked = kept.last().is_some_and(|&last| !last.is_ascii() && kind(last) == Kind::Letter);
        if may_be_marked || !matches!(character, '\u{300}'..='\u{36F}') {
            kept.push(character);
        }
    }
    // Only Hangul is composed again. Composing "й" or "が" would change the seed of every prompt that has one.
    let is_jamo = |character: &char| matches!(character, '\u{1100}'..='\u{11FF}');
    kept.chunk_by(|one, next| is_jamo(one) && is_jamo(next)).flat_map(|run| run.iter().copied().nfc()).collect()
}

/// The folded words of `text`.
pub fn words(text: &str) -> Vec<String> {
    let characters: Vec<char> = fold(text).chars().collect();
    characters
        .chunk_by(|&one, &next| kind(one) == Kind::Letter && kind(next) == Kind::Letter)
        .filter(|run| kind(run[0]) != Kind::Separator)
        .take(MOST_WORDS)
        .map(String::from_iter)
        .collect()
}
