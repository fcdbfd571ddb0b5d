//! The names that players give to things.

/// In characters.
pub const LONGEST_NAME: usize = 32;

/// One trimmed line of at most [`LONGEST_NAME`] characters, or `fallback` if nothing is left.
///
/// A code opens only if this leaves its names as they are, so it must not get stricter: `split_whitespace` would be.
pub(crate) fn clean_name(text: &str, fallback: &str) -> String {
    let words = text.split([' ', '\t', '\n', '\r', '\u{A0}', '\u{3000}']);
    let mut name = String::new();
    for word in words.filter(|word| !word.chars().all(is_unsafe)) {
        name.extend(word.chars().filter(|&letter| !is_unsafe(letter)).chain([' ']));
    }
    let name: String = name.chars().take(LONGEST_NAME).collect();
    Some(name.trim_end_matches(' ')).filter(|name| !name.is_empty()).unwrap_or(fallback).into()
}

/// Whether it would break a line, hide, or turn round the text beside it.
fn is_unsafe(letter: char) -> bool {
    letter.is_control() || matches!(letter, '\u{200B}' | '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}' | '\u{FEFF}')
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_one_short_line_of_what_was_typed() {
        let clean = |text: &str| clean_name(text, "Nameless");
        assert_eq!(clean("  Sir\n\t<b>Bob</b> \u{202E} "), "Sir <b>Bob</b>");
        assert_eq!(clean("نينجا 🔥"), "نينجا 🔥");
        assert_eq!(clean(&"é".repeat(99)), "é".repeat(32));
        assert_eq!(clean(&format!("{} tail", "a".repeat(31))), "a".repeat(31));
        assert_eq!(clean(" \0\u{200B} "), "Nameless");
    }
}
