//! English endings.

/// An ending, what it may have replaced, and the fewest letters before it: "mother" is no kind of moth.
pub type Ending = (&'static str, &'static str, usize);

pub const PLURAL: &[Ending] =
    &[("s", "", 2), ("ies", "y", 2), ("es", "", 2), ("ves", "f", 2), ("ves", "fe", 3), ("men", "man", 0)];
pub const VERBAL: &[Ending] = &[("ing", "e", 3), ("ing", "", 3), ("ed", "e", 3), ("ed", "", 3), ("ied", "y", 2)];
#[rustfmt::skip]
pub const DERIVED: &[Ending] = &[
    ("er", "e", 4), ("er", "", 4), ("ers", "e", 4), ("ers", "", 4), ("est", "", 4), ("y", "", 4), ("y", "e", 4),
    ("ly", "", 4), ("ish", "", 3), ("ic", "", 4), ("ous", "", 4), ("ful", "", 4), ("ess", "", 4), ("like", "", 3),
];

/// What `word` may be a form of.
pub fn stems(word: &str, endings: &[Ending]) -> Vec<String> {
    let mut stems = Vec::new();
    if word.len() < 3 || !word.is_ascii() {
        return stems;
    }
    for &(ending, replaced, fewest) in endings {
        if let Some(stem) = word.strip_suffix(ending)
            && stem.len() >= fewest
        {
            stems.push([stem, replaced].concat());
            // "Spinning" and "grabbed" double a letter.
            if let [.., before, last] = stem.as_bytes()
                && before == last
                && replaced.is_empty()
                && !matches!(ending, "s" | "es")
            {
                stems.push(stem[..stem.len() - 1].into());
            }
        }
    }
    stems
}
