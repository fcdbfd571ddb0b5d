//! A move: its timing, what it hits, what it fires and how it carries its fighter.

use glam::Vec2;

use super::{Boon, Effect, EffectKind, Swing, Volley};

/// What an unblocked hit does.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Hit {
    pub damage: f32,
    /// The victim's new velocity; positive `x` is away from the attacker.
    pub launch: Vec2,
    pub stun_ticks: u16,
    pub effects: [Option<Effect>; 3],
}

impl Hit {
    pub const fn plain(damage: f32, launch: Vec2, stun_ticks: u16) -> Self {
        Self { damage, launch, stun_ticks, effects: [None; 3] }
    }

    /// With one more effect, if there is room.
    pub fn with(mut self, kind: EffectKind, strength: f32, ticks: u16) -> Self {
        if let Some(free) = self.effects.iter_mut().find(|effect| effect.is_none()) {
            *free = Some(Effect { kind, strength, ticks });
        }
        self
    }
}

/// A weapon's blow. It also catches a foe whose body overlaps the attacker's.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Strike {
    pub swing: Swing,
    /// How many times it can land, evenly through the active ticks. Only the last launches; the rest hold the foe.
    pub hits: u8,
    /// It seizes the foe, through any guard, for the kit's follow-up.
    pub grabs: bool,
    pub(crate) hit: Hit,
}

impl Strike {
    pub(crate) const fn single(swing: Swing, hit: Hit) -> Self {
        Self { swing, hits: 1, grabs: false, hit }
    }
}

/// How a move carries its fighter.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Motion {
    None,
    /// Hangs through the wind-up, then springs upwards.
    Leap {
        speed: f32,
    },
    /// Holds a forward speed while active, ignoring gravity and stopping at a ledge.
    Dash {
        speed: f32,
    },
    /// One push as it becomes active; positive `x` is forwards.
    Lunge {
        velocity: Vec2,
    },
    /// Rises through the wind-up, then holds a velocity while active. Landing ends it.
    Dive {
        rise: f32,
        velocity: Vec2,
    },
    /// Appears behind a foe within `range`, or else half that far ahead.
    Blink {
        range: f32,
    },
}

/// How a move protects its fighter.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Guard {
    None,
    /// Until its recovery, hits hurt less and do not interrupt it.
    Armor,
    /// While active, a blow does nothing but start the kit's follow-up.
    Counter,
    /// While active, shots are sent back.
    Reflect,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MovePhase {
    Windup,
    Active,
    Recovery,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Move {
    pub windup_ticks: u16,
    pub active_ticks: u16,
    pub recovery_ticks: u16,
    /// How long its button stays unusable, counted from the start of the move.
    pub cooldown_ticks: u16,
    /// Holding the button extends the wind-up by up to this long, for up to double the damage.
    pub charge_ticks: u16,
    pub strike: Option<Strike>,
    /// Fired on the first active tick.
    pub volley: Option<Volley>,
    pub boon: Option<Boon>,
    pub motion: Motion,
    /// The share of the run speed that the player can still steer with on the ground.
    pub(crate) steering: f32,
    pub guard: Guard,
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
            charge_ticks: 0,
            strike: None,
            volley: None,
            boon: None,
            motion: Motion::None,
            steering: 0.0,
            guard: Guard::None,
            once_per_air: false,
            landing_lag_ticks: 0,
            invulnerable_ticks: 0,
            cancels_into_light: false,
        }
    }

    pub(crate) const fn total_ticks(&self) -> u16 {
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

    /// The damage of every hit of its strike and of one of its shots, before any multiplier.
    pub fn damage(&self) -> f32 {
        let struck = self.strike.map_or(0.0, |strike| strike.hit.damage * f32::from(strike.hits));
        struck + self.volley.map_or(0.0, |volley| volley.shot.hit.damage)
    }

    /// The on-hit effects of its strike and its shots.
    pub fn effects(&self) -> impl Iterator<Item = EffectKind> {
        let hits = [self.strike.map(|strike| strike.hit), self.volley.map(|volley| volley.shot.hit)];
        hits.into_iter().flatten().flat_map(|hit| hit.effects).flatten().map(|effect| effect.kind)
    }
}
