//! What a move can fire.

use glam::Vec2;

use super::Hit;
use super::choice::choices;

/// How a shot moves. Positive `x` is the way its owner faced.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Flight {
    Thrown {
        velocity: Vec2,
        gravity: f32,
    },
    /// Stays put and grows to its radius over its life. Its ring hurts a foe standing at its level or above, once.
    Shock,
    /// Steers at the foe, changing its velocity by at most `turn` a tick.
    Seeking {
        speed: f32,
        turn: f32,
    },
    /// Slows, turns round and comes back to its owner.
    Returning {
        speed: f32,
    },
    /// Circles its owner.
    Orbit {
        distance: f32,
    },
    /// Drifts to a stop, drawing a nearby foe in by `pull` a tick.
    Field {
        speed: f32,
        pull: f32,
    },
    /// A level ray as thick as the shot, which stops at a block.
    Beam {
        length: f32,
    },
}

/// What a moving shot does on meeting terrain. Only a block stops one that bursts; the rest also land on platforms.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Landing {
    Burst,
    Bounce,
    Stick,
    Slide,
    Pass,
}

choices! {
    /// What kind of thing a shot is, so that it can be drawn as one. It changes nothing in a match.
    ShotKind {
        /// Small and fast: an arrow, a bullet.
        Bolt,
        Orb,
        Blade,
        Shard,
        Bomb,
        Blast,
        Mine,
        Snare,
        Turret,
        Hook,
        Lightning,
        Cloud,
        Well,
        Wave,
        Beam,
        Shock,
        /// A copy of its owner.
        Phantom,
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shot {
    pub kind: ShotKind,
    pub flight: Flight,
    pub radius: f32,
    pub life_ticks: u16,
    pub(crate) landing: Landing,
    /// After hitting it lives on, and can hit again this much later. With `None` a hit ends it.
    pub(crate) rehit_ticks: Option<u16>,
    /// Above zero, it ends in a blast of this radius, and that is what hurts.
    pub(crate) blast_radius: f32,
    /// Above zero, it is harmless itself and fires a bolt at the foe this often.
    pub(crate) fire_every_ticks: u16,
    pub(crate) hit: Hit,
}

impl Shot {
    pub(crate) const fn new(kind: ShotKind, flight: Flight, radius: f32, life_ticks: u16, hit: Hit) -> Self {
        let (landing, rehit_ticks) = match flight {
            Flight::Thrown { .. } | Flight::Seeking { .. } => (Landing::Burst, None),
            Flight::Returning { .. } | Flight::Orbit { .. } | Flight::Field { .. } => (Landing::Pass, None),
            Flight::Shock | Flight::Beam { .. } => (Landing::Pass, Some(u16::MAX)),
        };
        Self { kind, flight, radius, life_ticks, landing, rehit_ticks, blast_radius: 0.0, fire_every_ticks: 0, hit }
    }

    pub(crate) const fn blast(radius: f32, hit: Hit) -> Self {
        Self {
            rehit_ticks: Some(u16::MAX),
            ..Self::new(ShotKind::Blast, Flight::Field { speed: 0.0, pull: 0.0 }, radius, 8, hit)
        }
    }
}

/// Where a volley's shots appear.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Origin {
    /// Several fan out, `spread` pixels a tick apart.
    Hand { spread: f32 },
    /// On the floor beneath the fighter.
    Floor,
    /// In a row at height `y`, with one shot over the foe.
    Sky { y: f32, spacing: f32, scatter: f32 },
}

impl Origin {
    pub const HAND: Self = Self::Hand { spread: 0.0 };
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Volley {
    pub shot: Shot,
    pub count: u8,
    pub(crate) origin: Origin,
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
