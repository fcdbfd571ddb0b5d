//! The weapon's path through a move. During a strike it follows the simulation's swing, so the drawing is the hitbox.

use std::f32::consts::PI;

use skyforge_core::look::Firing;
use skyforge_core::{Flight, Guard, Move, ShotKind, Strike, Swing, Volley};

use super::hold::{Armament, Hold};
use crate::animator::THRUST_DEGREES;
use crate::ease::{in_out_cubic, lerp, out_cubic};

/// A swing this wide turns the body with it.
const WHIRL_DEGREES: f32 = 250.0;
/// How far below the centre a standing fighter lets the tip go: just into the floor.
const DEEPEST: f32 = 34.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Strike(Strike),
    /// Points the weapon at this many degrees, and recoils.
    Aim(f32),
    /// Throws overarm towards this many degrees.
    Throw(f32),
    /// Brings the weapon down on the floor.
    Pound,
    /// Raises the weapon to work a spell.
    Conjure,
    Parry,
}

/// A move, at one instant.
pub struct Gesture<'a> {
    pub kind: Kind,
    doing: &'a Move,
    armament: Armament,
    grounded: bool,
    /// Negative during the wind-up.
    active_for: f32,
}

impl Kind {
    fn of(doing: &Move, firing: Firing) -> Self {
        match (doing.strike, doing.volley) {
            (Some(strike), _) => Self::Strike(strike),
            (_, Some(volley)) => Self::firing(&volley, firing),
            _ if matches!(doing.guard, Guard::Counter | Guard::Reflect) => Self::Parry,
            _ => Self::Conjure,
        }
    }

    fn firing(volley: &Volley, firing: Firing) -> Self {
        let degrees = match volley.shot.flight {
            Flight::Shock => return Self::Pound,
            Flight::Thrown { velocity, .. } if velocity.x != 0.0 => velocity.to_angle().to_degrees(),
            Flight::Thrown { .. } => return Self::Conjure,
            _ if volley.count > 1 => return Self::Conjure,
            Flight::Seeking { .. }
            | Flight::Returning { .. }
            | Flight::Orbit { .. }
            | Flight::Field { .. }
            | Flight::Beam { .. } => 0.0,
        };
        let is_tossed = matches!(volley.shot.kind, ShotKind::Blade | ShotKind::Bomb | ShotKind::Mine | ShotKind::Snare);
        let has_sights = matches!(firing, Firing::Aimed | Firing::Arrows);
        if is_tossed && !has_sights { Self::Throw(degrees) } else { Self::Aim(degrees) }
    }
}

impl<'a> Gesture<'a> {
    pub fn new(doing: &'a Move, ticks: f32, armament: Armament, grounded: bool) -> Self {
        let active_for = ticks - f32::from(doing.windup_ticks);
        Self { kind: Kind::of(doing, armament.firing), doing, armament, grounded, active_for }
    }

    pub fn is_winding_up(&self) -> bool {
        self.whip() < 0.1
    }

    /// From 0 to 1 as the fighter returns to rest. The follow-through is held for the first part of the recovery.
    pub fn recovered(&self) -> f32 {
        let recovering_for = self.active_for - f32::from(self.doing.active_ticks);
        in_out_cubic(recovering_for / f32::from(self.doing.recovery_ticks.max(1)))
    }

    /// The weapon's angle in degrees, while a whirl through the air is taking the body round with it.
    pub fn whirl(&self) -> Option<f32> {
        let Kind::Strike(Strike { swing, .. }) = self.kind else { return None };
        let is_active = (0.0..f32::from(self.doing.active_ticks)).contains(&self.active_for);
        (is_active && !self.grounded && sweep(swing).abs() >= WHIRL_DEGREES).then(|| self.degrees_in(swing))
    }

    /// Anticipation, action and follow-through, from and back to `carried`.
    pub fn hold(&self, carried: Hold) -> Hold {
        let windup = f32::from(self.doing.windup_ticks);
        if self.active_for >= 0.0 {
            return self.action().towards(carried, self.recovered());
        }
        // One tick ahead, so that the first frame after the press already shows the wind-up.
        let readied = carried.towards(self.ready(), out_cubic((self.active_for + windup + 1.0) / (windup * 0.8)));
        readied.towards(self.action(), self.whip())
    }

    /// Rises from 0 to 1 in the last tick of the wind-up, unless a charge may be waiting there.
    fn whip(&self) -> f32 {
        let is_waiting = self.doing.charge_ticks > 0 && self.active_for < 0.0;
        if is_waiting { 0.0 } else { (1.0 + self.active_for).clamp(0.0, 1.0).powi(3) }
    }

    fn ready(&self) -> Hold {
        let pointed = |degrees, distance| self.armament.pointed(degrees, distance);
        match self.kind {
            Kind::Strike(Strike { swing, .. }) if sweep(swing).abs() < THRUST_DEGREES => {
                pointed(swing.from_degrees + sweep(swing) / 2.0, -9.0)
            }
            // Low at the hip, where a rising blow can start without going through the floor.
            Kind::Strike(Strike { swing, .. }) if self.grounded && sweep(swing) < 0.0 && swing.from_degrees >= 0.0 => {
                Hold { degrees: 14.0, edge: -1.0, ..pointed(135.0, 15.0) }
            }
            Kind::Strike(Strike { swing, .. }) => {
                let cocked = if sweep(swing) > 0.0 && swing.from_degrees > -110.0 { 50.0 } else { 12.0 };
                let degrees = swing.from_degrees - cocked * sweep(swing).signum();
                Hold { edge: edge(swing), ..pointed(degrees, 26.0) }
            }
            Kind::Aim(degrees) => pointed(degrees, 23.0),
            Kind::Throw(_) | Kind::Pound => pointed(-135.0, 25.0),
            Kind::Conjure | Kind::Parry => Hold { degrees: -100.0, ..pointed(20.0, 14.0) },
        }
    }

    fn action(&self) -> Hold {
        let pointed = |degrees, distance| self.armament.pointed(degrees, distance);
        match self.kind {
            Kind::Strike(Strike { swing, .. }) => {
                Hold { edge: edge(swing), ..self.armament.reaching(self.degrees_in(swing), swing.reach) }
            }
            Kind::Aim(degrees) => pointed(degrees, 25.0 - 10.0 * (PI * out_cubic(self.active_for / 10.0)).sin()),
            Kind::Throw(degrees) if self.armament.firing == Firing::Thrown => {
                Hold { size: 0.0, ..pointed(degrees, 30.0) }
            }
            Kind::Throw(degrees) => pointed(degrees + 10.0, 28.0),
            Kind::Pound => pointed(16.0, 27.0),
            Kind::Conjure => Hold { degrees: -80.0, ..pointed(-42.0, 30.0) },
            Kind::Parry => Hold { degrees: -78.0, ..pointed(28.0, 26.0) },
        }
    }

    fn degrees_in(&self, swing: Swing) -> f32 {
        let degrees = swing.from_degrees + sweep(swing) * self.progress(swing);
        if !self.grounded || sweep(swing).abs() >= WHIRL_DEGREES {
            return degrees;
        }
        // Near enough the arcsine, for angles this shallow.
        let at_floor = (DEEPEST / swing.reach).to_degrees();
        degrees.min(at_floor.max(swing.from_degrees.min(swing.to_degrees)))
    }

    /// How far through its arc the weapon is. It is well on its way by the first active tick, which hitstop holds.
    fn progress(&self, swing: Swing) -> f32 {
        let active = (self.active_for / f32::from(self.doing.active_ticks)).clamp(0.0, 1.0);
        let hits = self.doing.strike.map_or(1, |strike| strike.hits);
        if sweep(swing).abs() >= WHIRL_DEGREES {
            lerp(0.2, 1.0, active)
        } else if hits > 1 {
            0.5 + 0.45 * (active * f32::from(hits) * PI).sin()
        } else {
            lerp(0.62, 1.0, out_cubic(active))
        }
    }
}

pub fn sweep(swing: Swing) -> f32 {
    swing.to_degrees - swing.from_degrees
}

fn edge(swing: Swing) -> f32 {
    if sweep(swing) < -THRUST_DEGREES { -1.0 } else { 1.0 }
}
