//! How a Forge fighter looks and sounds. None of it reaches the simulation.

mod body;
mod flair;

pub use self::body::*;
pub use self::flair::*;
pub use super::forge::WeaponVariant;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Skin {
    pub body: Body,
    pub flair: Flair,
}

impl Skin {
    pub(super) fn repair(&mut self) {
        self.body.repair();
        self.flair.repair();
    }
}
