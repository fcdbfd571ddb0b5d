//! How a built-in fighter looks in Clash. Colours are `0xRRGGBB`.

use super::{Art, Weapon};
use crate::skin::{Mote, ShotStyle};

pub struct Look {
    pub color: u32,
    pub weapon: Weapon,
    /// How the weapon is held at rest; -90 is upright.
    pub rest_degrees: f32,
    pub special: SpecialLook,
}

#[derive(Clone, Copy)]
pub struct SpecialLook {
    /// The shot itself, and the special's icon. It fits a circle of radius 16, and travels towards +x.
    pub emblem: Art,
    pub attitude: Attitude,
    /// What a shot or a dash drags behind it, or the crest of a shock.
    pub tail: ShotStyle,
    pub debris: Debris,
}

/// How an emblem is turned in flight.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Attitude {
    Heading,
    Upright,
    /// In turns a second.
    Spinning(f32),
}

/// What a special sheds on its way and bursts into.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Debris {
    pub speck: Speck,
    pub gravity: f32,
    pub accent: u32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Speck {
    Dot,
    Spark,
    Ring,
    Bit(Mote),
}
