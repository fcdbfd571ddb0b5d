//! The swing style, projectile style, voice and move effects of a skin.

use crate::Character;

#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Flair {}

impl Flair {
    pub(super) fn of(_character: Character) -> Self {
        Self {}
    }
}
