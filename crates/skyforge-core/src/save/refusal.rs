//! Why an import was not taken.

use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
        match *self {
            Self::Foreign => write!(formatter, "It is not a Skyforge Clash code, link or file."),
            Self::CutOff => write!(formatter, "It is cut off before its end. Ask for the whole of it again."),
            Self::Altered => write!(formatter, "It has been altered or damaged since it was made."),
            Self::TooLarge(limit) => write!(formatter, "It is too large: the limit is {limit}."),
            Self::Newer => write!(formatter, "It comes from a newer version of the game. Reload the page to update."),
            Self::OutOfBounds(part) => write!(formatter, "It is outside the game's limits, in its {part}."),
        }
    }
}

impl std::error::Error for Refusal {}
