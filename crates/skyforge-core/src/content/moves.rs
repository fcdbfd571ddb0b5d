//! A move: its timing, what it hits, what it fires and how it carries its fighter.

use glam::Vec2;

use super::{Swing, Volley};

/// What an unblocked hit does.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Hit {
    pub damage: f32,
    /// The victim's new velocity; positive `x` is away from the attacker.
    pub launch: Vec2,
    pub stun_ticks: u16,
}

/// A weapon's blow. It lands at most once a move, and also catches a foe whose body overlaps the attacker's.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Strike {
    pub swing: Swing,
    pub(crate) hit: Hit,
}

/// How a move carries its fighter.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Motion {
    /// The player keeps steering, at this share of the run speed on the ground.
    Steer { share: f32 },
    /// Hangs through the wind-up, then springs upwards.
    Leap { speed: f32 },
    /// Holds a forward speed while active, ignoring gravity and stopping at a ledge.
    Dash { speed: f32 },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MovePhase {
    Windup,
    Active,
    Recovery,
}

#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Move {
    pub windup_ticks: u16,
    pub active_ticks: u16,
    pub recovery_ticks: u16,
    /// How long its button stays unusable, counted from the start of the move.
    pub cooldown_ticks: u16,
    pub strike: Option<Strike>,
    /// Fired on the first active tick.
    pub volley: Option<Volley>,
    pub motion: Motion,
    /// A way back to the stage: usable once until the fighter lands, and given back at once by taking damage.
    pub(crate) once_per_air: bool,
    pub(crate) landing_lag_ticks: u16,
    /// Ticks of invulnerability from the first active one.
    pub(crate) invulnerable_ticks: u16,
    pub(crate) cancels_into_light: bool,
}

impl Move {
    /// A move that only takes time, for the tables to build on.
    pub(crate) const fn timed(windup_ticks: u16, active_ticks: u16, recovery_ticks: u16) -> Self {
        Self {
            windup_ticks,
            active_ticks,
            recovery_ticks,
            cooldown_ticks: 0,
            strike: None,
            volley: None,
            motion: Motion::Steer { share: 0.0 },
            once_per_air: false,
            landing_lag_ticks: 0,
            invulnerable_ticks: 0,
            cancels_into_light: false,
        }
    }

    pub const fn total_ticks(&self) -> u16 {
        self.windup_ticks + self.active_ticks + self.recovery_ticks
    }

    /// The phase `ticks` after the move began.
    pub const fn phase_at(&self, ticks: u16) -> MovePhase {
        if ticks < self.windup_ticks {
            MovePhase::Windup
        } else if ticks < self.windup_ticks + self.active_ticks {
            MovePhase::Active
        } else {
            MovePhase::Recovery
        }
    }
}
