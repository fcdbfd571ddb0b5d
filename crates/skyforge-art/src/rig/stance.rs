//! The key poses, drawn for an athletic build and scaled to the others.

use std::f32::consts::PI;

use glam::Vec2;

use crate::ease::lerp;

/// Pairs are the rear limb, which is nearer the viewer, then the leading one, which has the weapon.
#[derive(Clone, Copy, Debug)]
pub struct Stance {
    /// From where the hips are with straight legs.
    pub hips: Vec2,
    /// Degrees forwards, of the torso and of the head.
    pub lean: f32,
    pub nod: f32,
    /// From the point between the feet.
    pub feet: [Vec2; 2],
    /// Each from its shoulder.
    pub hands: [Vec2; 2],
    /// Degrees that the weapon dips from how its class is carried.
    pub tilt: f32,
}

type Point = (i8, i8);

const fn key(hips: Point, (lean, nod): Point, feet: [Point; 2], hands: [Point; 2], tilt: i8) -> Stance {
    const fn at((x, y): Point) -> Vec2 {
        Vec2::new(x as f32, y as f32)
    }
    let (feet, hands) = ([at(feet[0]), at(feet[1])], [at(hands[0]), at(hands[1])]);
    Stance { hips: at(hips), lean: lean as f32, nod: nod as f32, feet, hands, tilt: tilt as f32 }
}

pub use keys::*;

#[rustfmt::skip]
mod keys {
    use super::{Stance, key};

    //                                     hips      lean, nod   feet                     hands                    tilt
    pub const IDLE: Stance       = key((-1, 2),  (5, 0),     [(-11, 0), (9, 0)],      [(-5, 12), (13, 6)],     0);
    pub const EXHALE: Stance     = key((-1, 4),  (8, 3),     [(-11, 0), (9, 0)],      [(-4, 12), (13, 7)],     4);
    pub const RUN: Stance        = key((1, 3),   (28, 10),   [(-2, 0), (2, 0)],       [(-5, 9), (9, 8)],       -6);
    pub const SKID: Stance       = key((-4, 6),  (-22, -8),  [(-5, 0), (14, 0)],      [(-14, -4), (13, 2)],    -18);
    pub const RISE: Stance       = key((0, -1),  (2, -12),   [(-6, 2), (7, -9)],      [(-9, 13), (13, 2)],     14);
    pub const FALL: Stance       = key((0, 0),   (6, 10),    [(-9, -5), (6, -1)],     [(-15, -6), (14, -3)],   -14);
    pub const PLUNGE: Stance     = key((0, -2),  (0, 20),    [(-3, 2), (2, 1)],       [(-10, -15), (12, -13)], -28);
    pub const TUCK: Stance       = key((-12, 3), (56, 76),   [(-7, -7), (0, -6)],     [(2, 12), (-2, 12)],     70);
    pub const CROUCH: Stance     = key((-3, 10), (30, 14),   [(-12, 0), (10, 0)],     [(-2, 16), (12, 6)],     20);
    pub const CLING: Stance      = key((5, 0),   (-6, -14),  [(12, -1), (14, -10)],   [(-13, 6), (9, -13)],    -45);
    pub const HANG: Stance       = key((-2, 6),  (6, -26),   [(-5, 9), (12, -1)],     [(-7, 16), (9, -13)],    -20);
    pub const SCRABBLE: Stance   = key((-3, 7),  (9, -20),   [(2, 7), (12, 3)],       [(-11, 13), (9, -13)],   -16);
    pub const SWAY: Stance       = key((-5, 7),  (-36, -20), [(-11, 0), (9, 0)],      [(-12, 9), (12, 3)],     -24);
    pub const SPREAD: Stance     = key((0, -2),  (-14, -10), [(-6, -9), (9, -11)],    [(9, 2), (5, 3)],        -26);
    pub const REEL: Stance       = key((2, 2),   (-32, -36), [(1, -1), (15, -7)],     [(-12, -9), (15, 3)],    48);
    pub const DANGLE: Stance     = key((0, -4),  (-12, -24), [(-6, -1), (5, -3)],     [(-4, 17), (6, 16)],     75);
    pub const SLUMP: Stance      = key((-2, 5),  (20, 22),   [(-7, 0), (7, 0)],       [(0, 17), (6, 16)],      50);
    pub const KNEEL: Stance      = key((-3, 11), (26, 34),   [(-16, 0), (9, 0)],      [(-1, 17), (10, 10)],    48);
    pub const CHEER: Stance      = key((0, 0),   (-7, -14),  [(-8, 0), (8, -2)],      [(-14, -11), (13, -13)], -18);
    pub const COIL: Stance       = key((-6, 5),  (-20, -4),  [(-13, 0), (9, 0)],      [(-11, 6), (6, 4)],      0);
    pub const JAB: Stance        = key((-4, 4),  (10, 2),    [(-17, 0), (10, 0)],     [(-13, 4), (12, 6)],     0);
    pub const LUNGE: Stance      = key((6, 6),   (26, 8),    [(-14, 0), (15, 0)],     [(-16, 2), (12, 6)],     0);
    pub const UPPERCUT: Stance   = key((4, 0),   (-10, -22), [(-7, 0), (8, -4)],      [(-11, 12), (12, 0)],    0);
    pub const STOOP: Stance      = key((-3, -2), (44, 40),   [(-16, -14), (-8, -7)],  [(-13, -8), (8, 12)],    0);
    pub const DASH: Stance       = key((6, 7),   (46, 12),   [(-20, -3), (10, 0)],    [(-17, -3), (12, 6)],    0);
    pub const AIM: Stance        = key((-2, 3),  (-3, 0),    [(-12, 0), (10, 0)],     [(-10, 8), (14, 2)],     0);
    pub const CONJURE: Stance    = key((-2, 1),  (-10, -16), [(-10, 0), (9, 0)],      [(-14, -10), (12, -6)],  0);
    pub const PARRY: Stance      = key((-4, 8),  (14, 8),    [(-15, 0), (11, 0)],     [(13, 3), (10, 4)],      0);
    pub const SEIZE: Stance      = key((6, 5),   (28, 6),    [(-13, 0), (14, 0)],     [(27, 0), (14, 2)],      0);
}

impl Stance {
    pub fn towards(&self, other: &Self, amount: f32) -> Self {
        let pair = |from: [Vec2; 2], to: [Vec2; 2]| [from[0].lerp(to[0], amount), from[1].lerp(to[1], amount)];
        Self {
            hips: self.hips.lerp(other.hips, amount),
            lean: lerp(self.lean, other.lean, amount),
            nod: lerp(self.nod, other.nod, amount),
            feet: pair(self.feet, other.feet),
            hands: pair(self.hands, other.hands),
            tilt: lerp(self.tilt, other.tilt, amount),
        }
    }

    /// `stride` radians through the cycle of a run.
    pub fn running(stride: f32) -> Self {
        let mut stance = RUN;
        for (foot, phase) in stance.feet.iter_mut().zip([stride, stride + PI]) {
            let step = Vec2::from_angle(phase);
            // A foot is planted as it goes back, and kicks up behind before it comes forwards.
            *foot += Vec2::new(20.0 * step.x, (12.0 * step.y + 3.0 * step.x - 5.0).min(0.0));
        }
        let swing = Vec2::from_angle(stride);
        stance.hands[0] -= Vec2::new(15.0 * swing.x, 6.0 * swing.x.abs());
        stance.hands[1].x += 4.0 * swing.x;
        stance.hips.y -= 4.5 * swing.x * swing.x;
        stance
    }

    /// The same above the waist, with the legs drawn up as they are in a jump.
    pub fn in_the_air(mut self) -> Self {
        self.hips.y = self.hips.y.min(1.0);
        self.feet[0].y = self.feet[0].y.min(-3.0);
        self.feet[1] = Vec2::new(self.feet[1].x * 0.8, self.feet[1].y.min(-8.0));
        self
    }
}
