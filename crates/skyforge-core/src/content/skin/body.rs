//! The palette, build and parts of a rig.

use crate::Character;

/// Colours as `0xRRGGBB`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Palette {
    pub primary: u32,
    pub secondary: u32,
    /// Eyes, edges and effects.
    pub glow: u32,
}

#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Body {
    pub palette: Palette,
}

impl Body {
    pub(super) fn of(_character: Character) -> Self {
        Self { palette: Palette { primary: 0x3EE6FF, secondary: 0x27407A, glow: 0x3EE6FF } }
    }
}
