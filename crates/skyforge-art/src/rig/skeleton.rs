//! Joints, found from a stance and a build.

use glam::Vec2;
use skyforge_core::Fighter;
use skyforge_core::skin::Build;

use super::stance::Stance;

pub const ANKLE_HEIGHT: f32 = 4.0;

/// Lengths are pixels; the torso and head are multiples of their drawings.
pub struct Physique {
    /// The height of the hips.
    pub leg: f32,
    pub arm: f32,
    pub thickness: f32,
    pub torso: Vec2,
    pub head: f32,
}

impl Physique {
    pub fn of(build: Build) -> &'static Self {
        match build {
            Build::Athletic => {
                &const { Physique { leg: 21.0, arm: 18.0, thickness: 5.4, torso: Vec2::new(1.0, 0.98), head: 1.0 } }
            }
            Build::Lean => {
                &const { Physique { leg: 23.0, arm: 19.0, thickness: 4.4, torso: Vec2::new(0.82, 0.92), head: 0.96 } }
            }
            Build::Burly => {
                &const { Physique { leg: 18.0, arm: 20.0, thickness: 7.2, torso: Vec2::new(1.32, 1.18), head: 0.98 } }
            }
            Build::Slab => {
                &const { Physique { leg: 16.0, arm: 25.0, thickness: 9.6, torso: Vec2::new(1.75, 1.6), head: 0.82 } }
            }
            Build::Small => {
                &const { Physique { leg: 15.0, arm: 15.0, thickness: 4.6, torso: Vec2::new(0.88, 0.78), head: 1.12 } }
            }
            Build::Round => {
                &const { Physique { leg: 14.0, arm: 17.0, thickness: 6.2, torso: Vec2::new(1.5, 1.22), head: 1.05 } }
            }
        }
    }
}

/// A limb of two equal bones.
#[derive(Clone, Copy, Debug)]
pub struct Bones {
    pub root: Vec2,
    pub joint: Vec2,
    pub end: Vec2,
    /// Negative for a knee, which bends the other way from an elbow.
    length: f32,
}

impl Bones {
    pub(super) fn new(root: Vec2, end: Vec2, length: f32) -> Self {
        // Beyond its length it straightens and stretches, so that it always arrives.
        let span = end - root;
        let bend = (length * length - span.length_squared()).max(0.0).sqrt() / 2.0;
        let joint = root.midpoint(end) + span.normalize_or_zero().perp() * bend.copysign(length);
        Self { root, joint, end, length }
    }

    pub(super) fn reach_for(&mut self, end: Vec2) {
        *self = Self::new(self.root, end, self.length);
    }
}

/// Where a rigid part is.
#[derive(Clone, Copy, Debug)]
pub struct Placement {
    pub at: Vec2,
    pub radians: f32,
}

/// Pairs are the rear limb, then the leading one.
#[derive(Clone, Copy, Debug)]
pub struct Skeleton {
    /// At the hips.
    pub torso: Placement,
    pub head: Placement,
    pub arms: [Bones; 2],
    pub legs: [Bones; 2],
    /// How far each foot's toe points down, in radians.
    pub toes: [f32; 2],
    pub squash: Vec2,
}

impl Skeleton {
    /// `spin` turns the whole figure about its centre.
    pub(super) fn new(physique: &Physique, stance: &Stance, stretch: f32, spin: f32) -> Self {
        let squash = Vec2::new(1.0 - 0.7 * stretch, 1.0 + stretch);
        // Stances are drawn up for the athletic build.
        let usual = Physique::of(Build::Athletic);
        let (leg_scale, arm_scale) = (physique.leg / usual.leg, physique.arm / usual.arm);
        let spun = |point: Vec2| Vec2::from_angle(spin).rotate(point);
        let above_floor = |point: Vec2| spun(point + Vec2::new(0.0, Fighter::HEIGHT / 2.0));
        let hips = above_floor(stance.hips * leg_scale - Vec2::new(0.0, physique.leg * squash.y));
        let torso = Placement { at: hips, radians: spin + stance.lean.to_radians() };
        let on_torso = |x, y| hips + Vec2::from_angle(torso.radians).rotate(Vec2::new(x, y) * physique.torso * squash);
        let nod = spin + stance.nod.to_radians();
        let neck = Vec2::from_angle(nod).rotate(Vec2::new(0.0, -10.0 * physique.head * squash.y));
        let arm = |index: usize| {
            let shoulder = on_torso([-8.5, 7.0][index], -15.0);
            Bones::new(shoulder, shoulder + spun(stance.hands[index] * arm_scale), physique.arm)
        };
        let leg = |index: usize| {
            let side = [-4.0, 4.0][index];
            let foot = stance.feet[index] * leg_scale + Vec2::new(side * (physique.torso.x - leg_scale), -ANKLE_HEIGHT);
            Bones::new(on_torso(side, 0.0), above_floor(foot), ANKLE_HEIGHT - physique.leg - 1.0)
        };
        Self {
            torso,
            head: Placement { at: on_torso(1.0, -19.5) + neck, radians: nod },
            arms: [arm(0), arm(1)],
            legs: [leg(0), leg(1)],
            toes: stance.feet.map(|foot| spin + (foot.y.abs() * 0.2).min(1.0) * (0.45 - foot.x * 0.05)),
            squash,
        }
    }
}
