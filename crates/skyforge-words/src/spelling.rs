//! English endings and typos.

/// An ending, what it may have replaced, and the fewest letters before it: "mother" is no kind of moth.
#[rustfmt::skip]
const ENDINGS: &[(&str, &str, usize)] = &[
    ("s", "", 3), ("es", "", 3), ("ies", "y", 2), ("ves", "f", 3), ("men", "man", 1), ("ing", "e", 3),
    ("ing", "", 3), ("ed", "e", 3), ("ed", "", 3), ("ied", "y", 2), ("er", "e", 4), ("er", "", 4),
    ("ers", "e", 4), ("ers", "", 4), ("est", "", 4), ("y", "", 4), ("y", "e", 4), ("ly", "", 4),
    ("ish", "", 3), ("ic", "", 4), ("ous", "", 4), ("ful", "", 4), ("ess", "", 4), ("like", "", 3),
];

/// The word itself, then what it may be a form of.
pub fn stems(word: &str) -> Vec<String> {
    let mut stems = vec![word.to_owned()];
    if word.len() <= 3 || !word.is_ascii() {
        return stems;
    }
    for &(ending, replaced, fewest) in ENDINGS {
        if let Some(stem) = word.strip_suffix(ending)
            && stem.len() >= fewest
        {
            stems.push([stem, replaced].concat());
            // "Spinning" and "grabbed" double a letter.
            if let [.., before, last] = stem.as_bytes()
                && before == last
                && replaced.is_empty()
            {
                stems.push(stem[..stem.len() - 1].into());
            }
        }
    }
    stems
}

/// Whether `typed` is one typo away from `known`. A short word has so many real neighbours that only the typos which
/// seldom make another word count: swapped, doubled and like-sounding letters, and a lost vowel.
pub fn is_typo(typed: &[u8], known: &[u8]) -> bool {
    if known.len() < 5 || typed.len() < 5 || typed.len().abs_diff(known.len()) > 1 || typed[0] != known[0] {
        return false;
    }
    let same = typed.iter().zip(known).take_while(|(typed, known)| typed == known).count();
    let (previous, is_long) = (known[same - 1], known.len() >= 7);
    match (&typed[same..], &known[same..]) {
        ([a, b, typed @ ..], [c, d, known @ ..]) if (a, b) == (d, c) && typed == known => true,
        ([wrong, typed @ ..], [right, rest @ ..]) if typed == rest => {
            known.len() >= 8 || sound_alike(*wrong, *right) || known.len() >= 6 && is_vowel(*wrong) && is_vowel(*right)
        }
        ([extra, typed @ ..], rest) if typed == rest => is_long || *extra == previous,
        (typed, [lost, rest @ ..]) if typed == rest => is_long || *lost == previous || is_vowel(*lost),
        _ => false,
    }
}

fn is_vowel(letter: u8) -> bool {
    b"aeiouy".contains(&letter)
}

fn sound_alike(one: u8, other: u8) -> bool {
    matches!(&[one.min(other), one.max(other)], b"ck" | b"gj" | b"sz" | b"iy")
}
