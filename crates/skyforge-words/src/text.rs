//! Splits folded text into words. It goes by ranges of code points, since Unicode's tables are too big to download.

/// A few characters unfold into whole sentences. No typed prompt has more words than this.
const MOST_WORDS: usize = 200;

#[derive(PartialEq)]
enum Kind {
    Letter,
    /// A word by itself.
    Emoji,
    Gap,
    /// Neither a part of a word nor the end of one.
    Unseen,
}

fn kind(character: char) -> Kind {
    match character {
        'a'..='z' | '0'..='9' | '々' => Kind::Letter,
        '\'' | '’' | 'ʼ' | '\u{AD}' | '\u{61C}' | '\u{200C}'..='\u{200F}' | '\u{20D0}'..='\u{20FF}' => Kind::Unseen,
        '\u{FE00}'..='\u{FE0F}' | '\u{FEFF}' | '\u{1F3FB}'..='\u{1F3FF}' | '\u{E0000}'.. => Kind::Unseen,
        // The signs that give an emoji a gender.
        '♀' | '♂' => Kind::Unseen,
        ..='¿' | '×' | '÷' | '،' | '؛' | '؟' | '।' | '・' => Kind::Gap,
        '\u{2000}'..='\u{20CF}' | '\u{2212}' | '\u{3000}'..='\u{303F}' => Kind::Gap,
        '\u{2190}'..='\u{2BFF}' | '\u{1F000}'..='\u{1FAFF}' => Kind::Emoji,
        _ => Kind::Letter,
    }
}

pub fn words(folded: &str) -> Vec<String> {
    let (mut words, mut word) = (Vec::new(), String::new());
    for character in folded.chars().chain([' ']) {
        match kind(character) {
            Kind::Letter => append(&mut word, character),
            Kind::Unseen => {}
            kind => {
                words.push(std::mem::take(&mut word));
                if kind == Kind::Emoji {
                    words.push(character.into());
                }
            }
        }
    }
    words.retain(|word| !word.is_empty());
    words.truncate(MOST_WORDS);
    words
}

/// Latin letters lose their accents. In other scripts a mark makes a different letter, so it stays.
fn append(word: &mut String, letter: char) {
    let last = word.chars().next_back().unwrap_or(' ');
    if let Some(syllable) = hangul_syllable(last, letter) {
        word.pop();
        word.push(syllable);
    } else if letter == 'ß' {
        word.push_str("ss");
    } else if !(last.is_ascii() && matches!(letter, '\u{300}'..='\u{36F}')) {
        word.push(letter);
    }
}

/// Puts together again what folding took apart, by the arithmetic of the Unicode standard.
fn hangul_syllable(start: char, next: char) -> Option<char> {
    let (start, next) = (u32::from(start), u32::from(next));
    match (start, next) {
        (0x1100..=0x1112, 0x1161..=0x1175) => char::from_u32(0xAC00 + ((start - 0x1100) * 21 + next - 0x1161) * 28),
        (0xAC00..=0xD7A3, 0x11A8..=0x11C2) if (start - 0xAC00) % 28 == 0 => char::from_u32(start + next - 0x11A7),
        _ => None,
    }
}

/// Capitals for the Latin, Greek and Cyrillic alphabets.
pub fn capital(letter: char) -> char {
    let has_capital = matches!(letter, 'a'..='z' | 'α'..='ρ' | 'σ'..='ω' | 'а'..='я');
    char::from_u32(u32::from(letter) - if has_capital { 32 } else { 0 }).unwrap_or(letter)
}
