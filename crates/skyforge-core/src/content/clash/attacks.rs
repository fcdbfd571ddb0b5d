//! The attack and the damaging jump.

use super::hit;
use crate::content::{Motion, Move, Strike, Swing};

/// Light weapons are quicker and shorter, heavy ones slower and longer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Weight {
    Light,
    Medium,
    Heavy,
}

pub(super) const fn attack(weight: Weight, reach: f32, (from_degrees, to_degrees): (f32, f32)) -> Move {
    let (timing, steering) = match weight {
        Weight::Light => (Move::timed(3, 3, 10), 0.7),
        Weight::Medium => (Move::timed(4, 3, 12), 0.5),
        Weight::Heavy => (Move::timed(6, 4, 15), 0.3),
    };
    Move { strike: Some(Strike::single(Swing { from_degrees, to_degrees, reach }, hit(10.0))), steering, ..timing }
}

/// The cooldown and landing lag keep it a way back from a pit rather than the best attack.
pub(super) const DAMAGING_JUMP: Move = Move {
    strike: Some(Strike::single(Swing { from_degrees: 70.0, to_degrees: -290.0, reach: 60.0 }, hit(14.0))),
    motion: Motion::Leap { speed: 17.0 },
    steering: 1.0,
    cooldown_ticks: 60,
    once_per_air: true,
    landing_lag_ticks: 12,
    ..Move::timed(6, 8, 12)
};
