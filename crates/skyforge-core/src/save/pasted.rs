//! Finding codes in text as people send it: among words, in quotes or markup, broken over lines, or percent-encoded.

use percent_encoding::percent_decode_str;

use super::code::Candidate;
use super::{Item, Refusal};

/// In bytes.
pub(super) const LONGEST_TEXT: usize = 300_000;
/// Each may take a pass over the whole text.
const MOST_CODES: usize = 100;

impl Item {
    /// Reads the code in `text`, wherever it stands. Of several it takes the last, as a link's fragment is.
    pub fn from_code(text: &str) -> Result<Self, Refusal> {
        items_in(text)?.pop().ok_or(Refusal::Foreign)
    }
}

/// Every sound code's item, in order. If there is none, the refusal says what is wrong with the last code.
pub(super) fn items_in(text: &str) -> Result<Vec<Item>, Refusal> {
    if text.len() > LONGEST_TEXT {
        return Err(Refusal::TooLarge("300,000 characters for codes or links"));
    }
    // Phones make a dash of two hyphens, and word processors change single ones.
    let text = percent_decode_str(text).decode_utf8_lossy().replace('—', "--").replace(['–', '‐', '‑'], "-");
    let letters: String =
        text.chars().filter(|&letter| letter.is_ascii_alphanumeric() || "-_".contains(letter)).collect();
    let candidates: Vec<Candidate> = Candidate::all_in(&letters).take(MOST_CODES + 1).collect();
    if candidates.len() > MOST_CODES {
        return Err(Refusal::TooLarge("100 codes in one text"));
    }
    let (mut items, mut refusal) = (Vec::new(), Refusal::Foreign);
    for candidate in candidates {
        match candidate.open() {
            Ok(item) if items.contains(&item) => {}
            Ok(item) => items.push(item),
            // Words such as "stage 1 - boss" look like a label only with their spaces gone.
            Err(_) if !text.contains(candidate.label) => {}
            // The words after a cut have been taken for the rest of it.
            Err(Refusal::Altered) if candidate.is_longer_than_any(text.split_whitespace()) => refusal = Refusal::CutOff,
            Err(cause) => refusal = cause,
        }
    }
    if items.is_empty() { Err(refusal) } else { Ok(items) }
}
