//! How a Forge fighter looks and sounds. None of it reaches the simulation.

mod body;
mod flair;

pub use self::body::*;
pub use self::flair::*;
use super::Character;

#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Skin {
    pub body: Body,
    pub flair: Flair,
}

impl Skin {
    pub(super) fn of(character: Character) -> Self {
        Self { body: Body::of(character), flair: Flair::of(character) }
    }

    pub(super) fn repair(&mut self) {
        self.body.repair();
        self.flair.repair();
    }
}
