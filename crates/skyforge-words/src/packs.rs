//! The word packs, which `packs/build.js` writes as text. A pack is made of sections, each under a `[heading]`.

use std::fmt;

pub const ENGLISH: &str = "english";
pub const NAMES: [&str; 1] = [ENGLISH];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PackError {
    NoSuchPack,
    /// The text is not that of this pack.
    Damaged,
}

impl fmt::Display for PackError {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(match self {
            Self::NoSuchPack => "There is no word pack of that name.",
            Self::Damaged => "The word pack is damaged.",
        })
    }
}

impl std::error::Error for PackError {}

/// The lines under `[heading]`.
pub fn section<'a>(text: &'a str, heading: &str) -> Option<&'a str> {
    let (_, rest) = text.split_once(&format!("[{heading}]\n"))?;
    Some(rest.split_once("\n[").map_or(rest, |(lines, _)| lines))
}
