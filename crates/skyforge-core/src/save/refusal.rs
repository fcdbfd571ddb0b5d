//! Why an import was not taken.

use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Refusal {
    /// It is nothing of this game's.
    Foreign,
    CutOff,
    Altered,
    /// Names the limit.
    TooLarge(&'static str),
    Newer,
    /// Names the part.
    OutOfBounds(&'static str),
}

impl fmt::Display for Refusal {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let words = match *self {
            Self::Foreign => ["It is not a Skyforge Clash code, link or file.", "", ""],
            Self::CutOff => ["It is cut off before its end. Ask for the whole of it again.", "", ""],
            Self::Altered => ["It has been altered or damaged since it was made.", "", ""],
            Self::TooLarge(limit) => ["It is too large: the limit is ", limit, "."],
            Self::Newer => ["It comes from a newer version of the game. Reload the page to update.", "", ""],
            Self::OutOfBounds(part) => ["It is outside the game's limits, in its ", part, "."],
        };
        words.into_iter().try_for_each(|words| formatter.write_str(words))
    }
}

impl std::error::Error for Refusal {}
