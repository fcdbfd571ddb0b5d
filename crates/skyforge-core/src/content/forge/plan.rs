//! The kinds of body that a Forge fighter can have.

use crate::content::choice::named_choices;

named_choices! {
    /// How a body is laid out, and so how it moves. A serpent may also be a fish.
    Plan { Upright, FourLegged, Serpent, Flier, ManyLegged, Vehicle, Hopper }
}

impl Plan {
    /// In lower case.
    pub fn name(self) -> &'static str {
        match self {
            Self::Upright => "upright",
            Self::FourLegged => "four-legged",
            Self::Serpent => "serpent or fish",
            Self::Flier => "flier",
            Self::ManyLegged => "many-legged",
            Self::Vehicle => "vehicle",
            Self::Hopper => "hopper",
        }
    }
}
