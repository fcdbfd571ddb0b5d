//! What a move can fire.

use glam::Vec2;

use super::Hit;

#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Flight {
    /// Travels until it meets the foe or a solid block. Positive `x` is the way its owner faced.
    Thrown { velocity: Vec2, gravity: f32 },
    /// Stays put and grows to its radius over its life. Its ring hurts a foe standing at its level or above, once.
    Shock,
}

#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Shot {
    pub flight: Flight,
    pub radius: f32,
    pub life_ticks: u16,
    pub(crate) hit: Hit,
}

/// Where a volley's shots appear.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Origin {
    Hand,
    /// On the floor beneath the fighter.
    Floor,
    /// In a row along the top of the arena, with one shot over the foe.
    Sky {
        spacing: f32,
        scatter: f32,
    },
}

#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Volley {
    pub shot: Shot,
    pub(crate) origin: Origin,
    pub(crate) count: u8,
    /// The first shot waits this long, harmless, so that it can be seen coming.
    pub(crate) warning_ticks: u16,
    /// Each further shot waits this much longer.
    pub(crate) stagger_ticks: u16,
}

impl Volley {
    pub(crate) const fn single(origin: Origin, shot: Shot) -> Self {
        Self { shot, origin, count: 1, warning_ticks: 0, stagger_ticks: 0 }
    }
}
