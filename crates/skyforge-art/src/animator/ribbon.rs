//! The tail of a fighter's headband or scarf, which trails behind every movement.

use glam::Vec2;
use skyforge_core::Fighter;

use super::Pose;
use crate::ease::{approach, wave};
use crate::rig::Rig;

const LONGEST_LINK: f32 = 8.0;

pub struct Ribbon {
    /// From the knot to the tip.
    pub points: [Vec2; 6],
}

impl Ribbon {
    pub(super) fn hanging_from(point: Vec2) -> Self {
        Self { points: [point; 6] }
    }

    pub(super) fn follow(&mut self, pose: &Pose, rig: Option<&Rig>, clock: f32, seconds: f32) {
        self.points[0] = pose.feet + rig.map_or_else(|| headband_knot(pose), |rig| scarf_knot(pose, rig));
        let catch_up = approach(0.0, 1.0, 0.022, seconds);
        for link in 1..self.points.len() {
            let flutter = wave(clock - link as f32 * 0.13, 0.85);
            let ahead = self.points[link - 1];
            let at_rest = ahead + Vec2::new(-pose.turn * 4.2, 2.2 + 2.2 * flutter);
            self.points[link] =
                ahead + (self.points[link].lerp(at_rest, catch_up) - ahead).clamp_length_max(LONGEST_LINK);
        }
    }
}

fn headband_knot(pose: &Pose) -> Vec2 {
    let knot = Vec2::new(-pose.turn * (Fighter::WIDTH / 2.0 - 3.0), 9.0 - Fighter::HEIGHT) * pose.scale;
    let middle = Vec2::new(0.0, -Fighter::HEIGHT / 2.0);
    let spun = middle + Vec2::from_angle(pose.spin).rotate(knot - middle);
    Vec2::from_angle(pose.lean).rotate(spun)
}

fn scarf_knot(pose: &Pose, rig: &Rig) -> Vec2 {
    let neck = rig.skeleton.head.at.lerp(rig.skeleton.arms[0].root, 0.7);
    (neck - Vec2::new(0.0, Fighter::HEIGHT / 2.0)) * Vec2::new(pose.turn, 1.0) * rig.size
}
