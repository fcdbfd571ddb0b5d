//! Where the weapon is. During a strike it follows the simulation's own swing, so the drawing is the hitbox.

use glam::Vec2;
use skyforge_core::look::Look;
use skyforge_core::{Action, Fighter, Flight, Motion, Move, Swing};

use super::Mood;
use crate::ease::{in_out_cubic, lerp, lerp_degrees, out_cubic, out_quad, wave};

/// How far through its arc a weapon already is on the first active tick, which is the one that hitstop holds.
const CONTACT: f32 = 0.7;
/// A swing narrower than this is a thrust.
pub const THRUST_DEGREES: f32 = 45.0;
const SMEAR_FADE_TICKS: f32 = 7.0;

/// The weapon hand, from the centre of a fighter who faces right.
#[derive(Clone, Copy, Debug, Default)]
pub struct Arm {
    pub hand: Vec2,
    pub degrees: f32,
    /// -1 turns the weapon over, so that its edge leads an upward swing.
    pub edge: f32,
    /// The glow of a special being readied, from 0 to 1.
    pub charge: f32,
}

/// The path of a weapon through a move.
struct Gesture {
    from_degrees: f32,
    to_degrees: f32,
    /// From the fighter's centre to the hand at full stretch.
    extension: f32,
}

impl Arm {
    pub(super) fn at_rest(look: &Look, clock: f32) -> Self {
        let hand = Vec2::new(25.0, 9.0 + 1.5 * wave(clock - 0.3, 2.4));
        Self { hand, degrees: look.rest_degrees + 3.0 * wave(clock - 0.6, 2.4), edge: 1.0, charge: 0.0 }
    }

    /// The resting arm, adjusted for what the body is doing.
    pub(super) fn carried(self, fighter: &Fighter, mood: Mood) -> Self {
        let (forward, downward) = (fighter.velocity().x * fighter.facing(), fighter.velocity().y);
        match mood {
            Mood::Triumphant => Self { hand: Vec2::new(26.0, -12.0), degrees: -62.0, charge: 0.5, ..self },
            Mood::Downcast => Self { hand: Vec2::new(24.0, 14.0), degrees: -14.0, ..self },
            Mood::Fighting if fighter.action() == Action::Hitstun => {
                Self { hand: Vec2::new(22.0, 4.0), degrees: 38.0, ..self }
            }
            Mood::Fighting if fighter.action() == Action::Dazed => self.carried(fighter, Mood::Downcast),
            Mood::Fighting if fighter.is_shielding() => Self { hand: Vec2::new(24.0, 14.0), degrees: -70.0, ..self },
            Mood::Fighting => Self {
                hand: self.hand - Vec2::new(0.0, downward * 0.5),
                degrees: self.degrees + forward * 2.2 - downward * 1.1,
                ..self
            },
        }
    }

    pub(super) fn towards(self, other: Self, amount: f32) -> Self {
        Self {
            hand: self.hand.lerp(other.hand, amount),
            degrees: lerp_degrees(self.degrees, other.degrees, amount),
            edge: lerp(self.edge, other.edge, amount),
            charge: lerp(self.charge, other.charge, amount),
        }
    }

    /// Anticipation, action and follow-through, `ticks` into a move.
    pub(super) fn during(doing: &Move, ticks: f32, rest: Self, weapon_length: f32) -> Self {
        let gesture = Gesture::of(doing, weapon_length);
        let windup = f32::from(doing.windup_ticks);
        let recovered = (ticks - windup - f32::from(doing.active_ticks)) / f32::from(doing.recovery_ticks.max(1));
        let charge = if doing.strike.is_none() && ticks < windup { out_quad((ticks + 1.0) / windup) } else { 0.0 };
        let arm = if ticks < windup - 1.0 {
            // One tick ahead, so that the first frame after the press already shows the wind-up.
            rest.towards(gesture.at(0.0), out_cubic((ticks + 1.0) / (windup - 1.0)))
        } else {
            gesture.at(swing_progress(doing, ticks)).towards(rest, in_out_cubic(recovered))
        };
        Self { charge, ..arm }
    }
}

impl Gesture {
    fn of(doing: &Move, weapon_length: f32) -> Self {
        if let Some(strike) = doing.strike {
            let Swing { from_degrees, to_degrees, reach, .. } = strike.swing;
            return Self { from_degrees, to_degrees, extension: reach - weapon_length };
        }
        let (from_degrees, to_degrees) = match (doing.motion, doing.volley.map(|volley| volley.shot.flight)) {
            (Motion::Dash { .. }, _) => (-20.0, 0.0),
            (_, Some(Flight::Shock)) => (-125.0, 16.0),
            (_, Some(Flight::Thrown { velocity, .. })) if velocity.x == 0.0 => (10.0, -80.0),
            (_, Some(Flight::Thrown { gravity, .. })) if gravity > 0.0 => (45.0, -45.0),
            _ => (-28.0, 0.0),
        };
        Self { from_degrees, to_degrees, extension: 28.0 }
    }

    fn at(&self, progress: f32) -> Arm {
        let sweep = self.to_degrees - self.from_degrees;
        let degrees = self.from_degrees + sweep * progress;
        let drawn_back = if sweep.abs() < THRUST_DEGREES { -12.0 } else { self.extension };
        let extension = lerp(drawn_back, self.extension, (progress / CONTACT).min(1.0));
        let edge = if sweep < -THRUST_DEGREES { -1.0 } else { 1.0 };
        Arm { hand: Vec2::from_angle(degrees.to_radians()) * extension, degrees, edge, charge: 0.0 }
    }
}

/// The weapon whips round in the last tick of the wind-up, and eases through the rest of its arc while active.
fn swing_progress(doing: &Move, ticks: f32) -> f32 {
    let active_for = ticks - f32::from(doing.windup_ticks);
    if active_for < 0.0 {
        CONTACT * (1.0 + active_for).max(0.0).powi(3)
    } else {
        lerp(CONTACT, 1.0, out_cubic(active_for / f32::from(doing.active_ticks)))
    }
}

/// The streak that a strike leaves over the area it hits.
#[derive(Clone, Copy, Debug)]
pub struct Smear {
    pub swing: Swing,
    /// 0 while the strike is active, rising to 1 as the streak dies.
    pub fade: f32,
}

impl Smear {
    pub(super) fn during(doing: &Move, ticks: f32) -> Option<Self> {
        let active_for = ticks - f32::from(doing.windup_ticks);
        let fade = ((active_for - f32::from(doing.active_ticks)) / SMEAR_FADE_TICKS).max(0.0);
        doing.strike.filter(|_| active_for >= 0.0 && fade < 1.0).map(|strike| Self { swing: strike.swing, fade })
    }

    pub fn is_thrust(self) -> bool {
        (self.swing.to_degrees - self.swing.from_degrees).abs() < THRUST_DEGREES
    }
}
