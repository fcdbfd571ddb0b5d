//! The words that the weapon and archetype tables are written in.

use glam::Vec2;

use crate::content::{
    EffectKind, Flight, Guard, Hit, Landing, Motion, Move, Origin, Shot, ShotKind, Strike, Swing, Volley,
};
use crate::math::heading;

/// Wind-up, active and recovery ticks.
pub(super) type Timing = (u8, u8, u8);
/// Where a swing starts and ends, in degrees with -90 up, and its reach.
pub(super) type Arc = (i16, i16, u8);
/// Damage, launch angle in degrees above the horizontal, and launch speed in tenths of a pixel a tick.
pub(super) type Blow = (u8, i8, u8);

/// A harder launch stuns for longer.
pub(super) fn hit((damage, degrees, tenths): Blow) -> Hit {
    let launch = heading(-f32::from(degrees)) * f32::from(tenths) / 10.0;
    Hit::plain(damage.into(), launch, 17 + u16::from(tenths) / 7 + u16::from(damage) / 4)
}

pub(super) fn pose((windup, active, recovery): Timing) -> Move {
    Move::timed(windup.into(), active.into(), recovery.into())
}

pub(super) fn strike(timing: Timing, (from, to, reach): Arc, blow: Blow) -> Move {
    let swing = Swing { from_degrees: from.into(), to_degrees: to.into(), reach: reach.into() };
    Move { strike: Some(Strike::single(swing, hit(blow))), ..pose(timing) }
}

pub(super) fn fire(timing: Timing, shot: Shot) -> Move {
    let origin = if shot.flight == Flight::Shock { Origin::Floor } else { Origin::HAND };
    Move { volley: Some(Volley::single(origin, shot)), ..pose(timing) }
}

pub(super) fn thrown(
    kind: ShotKind,
    (forward, down, gravity): (f32, f32, f32),
    radius: f32,
    life_ticks: u16,
    blow: Blow,
) -> Shot {
    Shot::new(kind, Flight::Thrown { velocity: Vec2::new(forward, down), gravity }, radius, life_ticks, hit(blow))
}

impl Shot {
    pub(super) fn landing(self, landing: Landing) -> Self {
        Self { landing, ..self }
    }

    pub(super) fn exploding(self, blast_radius: f32) -> Self {
        Self { blast_radius, ..self }
    }

    pub(super) fn hitting_every(self, ticks: u16) -> Self {
        Self { rehit_ticks: Some(ticks), ..self }
    }
}

/// A small change to a move, as data that a table can hold.
#[derive(Clone, Copy, Debug)]
pub(super) enum Trait {
    Plain,
    /// Slides forwards at this speed, stopping at a ledge.
    Dash(i8),
    /// A push forwards and upwards. In the air it is a way back to the stage.
    Lunge(i8, i8),
    /// Springs straight up: a way back to the stage.
    Leap(u8),
    /// Plunges forwards and downwards.
    Dive(u8, u8),
    Hits(u8),
    Armor,
    Reflect,
    Charge(u8),
    Effect(EffectKind, f32, u16),
    /// Fires this many shots in a fan.
    Fan(u8, f32),
}

impl Move {
    pub(super) fn with(mut self, change: Trait) -> Self {
        match change {
            Trait::Plain => {}
            Trait::Dash(speed) => self.motion = Motion::Dash { speed: speed.into() },
            Trait::Lunge(forward, up) => {
                self.motion = Motion::Lunge { velocity: Vec2::new(forward.into(), -f32::from(up)) }
            }
            Trait::Leap(speed) => self.motion = Motion::Leap { speed: speed.into() },
            Trait::Dive(forward, down) => {
                self.motion = Motion::Dive { rise: 1.5, velocity: Vec2::new(forward.into(), down.into()) }
            }
            Trait::Hits(hits) => self.strike.iter_mut().for_each(|strike| strike.hits = hits),
            Trait::Armor => self.guard = Guard::Armor,
            Trait::Reflect => self.guard = Guard::Reflect,
            Trait::Charge(ticks) => self.charge_ticks = ticks.into(),
            Trait::Effect(kind, strength, ticks) => {
                self.hits().for_each(|hit| *hit = hit.with(kind, strength, ticks));
            }
            Trait::Fan(count, spread) => {
                self.volley
                    .iter_mut()
                    .for_each(|volley| (volley.count, volley.origin) = (count, Origin::Hand { spread }));
            }
        }
        self
    }

    pub(super) fn hits(&mut self) -> impl Iterator<Item = &mut Hit> {
        let struck = self.strike.as_mut().map(|strike| &mut strike.hit);
        struck.into_iter().chain(self.volley.as_mut().map(|volley| &mut volley.shot.hit))
    }
}
