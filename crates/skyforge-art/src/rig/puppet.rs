//! A picture as a body: how large it is drawn, and where it and its limbs are in one frame.

use glam::{Affine2, Vec2};
use skyforge_core::{Fighter, Plan};

use super::skeleton::{ANKLE_HEIGHT, Bones, Placement, Skeleton};
use super::{Carriage, Rig};
use crate::pictures::Drawing;

const FLOOR: f32 = Fighter::HEIGHT / 2.0;
const ARM_LENGTH: f32 = 15.0;
/// Stances are drawn up for the athletic build's longer limbs.
const LIMB_SCALE: f32 = 0.8;

/// A drawing's size and place when it stands at rest.
#[derive(Clone, Copy)]
pub struct Proportions {
    pub drawing: &'static Drawing,
    /// Pixels to each of the drawing's units.
    pub scale: f32,
    /// From the floor to the bottom of the drawing.
    clearance: f32,
    /// The length of the legs or wheels that it is given, if it needs any.
    pub legs: Option<f32>,
}

/// A pictured body in one frame.
pub struct Puppet {
    /// From the middle of the drawing to the middle of the fighter.
    pub body: Affine2,
    pub limbs: Skeleton,
    /// A carried weapon follows the picture's hand, and a swung one follows the hitbox.
    pub weapon_shift: Vec2,
}

impl Proportions {
    pub fn new(drawing: &'static Drawing, plan: Plan) -> Self {
        let is_bare = drawing.hips.is_none();
        let (room, least_legs) = match plan {
            Plan::Upright if is_bare => (Vec2::new(62.0, 55.0), Some(12.0)),
            Plan::Hopper if is_bare && drawing.eyes.is_empty() => (Vec2::new(60.0, 54.0), Some(5.0)),
            Plan::FourLegged | Plan::ManyLegged if is_bare && !drawing.suits(plan) => {
                (Vec2::new(70.0, 50.0), Some(12.0))
            }
            Plan::Vehicle if !drawing.suits(plan) => (Vec2::new(70.0, 52.0), Some(11.0)),
            Plan::Upright | Plan::Hopper | Plan::Flier | Plan::ManyLegged => (Vec2::new(68.0, 63.0), None),
            Plan::FourLegged | Plan::Serpent | Plan::Vehicle => (Vec2::new(78.0, 65.0), None),
        };
        // A slender thing needs more length to look as large.
        let slenderness = (1.0 - f32::from(drawing.cover) / 40.0).max(0.0);
        let scale = (room / drawing.size).min_element() * (1.0 + 0.25 * slenderness);
        // A flat thing stands or floats higher, to fill its hurtbox.
        let spare = (Fighter::HEIGHT - drawing.size.y * scale).max(0.0);
        let legs = least_legs.map(|least: f32| spare.clamp(least, least + 10.0));
        let floats = matches!(plan, Plan::Flier | Plan::Serpent);
        Self { drawing, scale, clearance: legs.unwrap_or(if floats { spare / 2.0 } else { 0.0 }), legs }
    }

    pub fn half_size(&self) -> Vec2 {
        self.drawing.size * self.scale / 2.0
    }

    /// A point of the drawing, in pixels from its middle.
    pub fn at(&self, point: Vec2) -> Vec2 {
        point * self.scale - self.half_size()
    }

    /// It squashes towards its base, and rises as it tips so that no corner goes through the floor.
    fn placed(&self, carriage: &Carriage, squash: Vec2, spin: f32) -> Affine2 {
        let half_size = self.half_size() * squash;
        let own_legs = self.drawing.hips.map_or(0.0, |hips| self.half_size().y - self.at(hips).y);
        let sinking = own_legs * (1.0 - carriage.leg_length) * squash.y;
        let half_height = (half_size * Vec2::from_angle(carriage.pitch).perp()).length();
        let middle = carriage.shift + Vec2::new(0.0, FLOOR - self.clearance - half_height + sinking);
        let middle = middle.with_y(middle.y.min(FLOOR - half_height + sinking));
        Affine2::from_angle(spin) * Affine2::from_scale_angle_translation(squash, carriage.pitch, middle)
    }
}

impl Puppet {
    /// Its limbs again, moved forwards, for a body that stands on more than one pair.
    pub fn limbs_moved(&self, forwards: f32) -> Skeleton {
        let shift = Vec2::from_angle(self.limbs.torso.radians) * forwards;
        let mut limbs = self.limbs;
        limbs.torso.at += shift;
        for leg in &mut limbs.legs {
            [&mut leg.root, &mut leg.joint, &mut leg.end].into_iter().for_each(|point| *point += shift);
        }
        limbs
    }

    pub fn new(proportions: &Proportions, rig: &Rig) -> Self {
        let Rig { carriage, stance, spin, skeleton, hold, .. } = rig;
        let (drawing, turned) = (proportions.drawing, Vec2::from_angle(*spin));
        let body = proportions.placed(carriage, carriage.squash * skeleton.squash, *spin);
        let on_body = |point: Vec2| body.transform_point2(point);

        let mut arms = [0, 1].map(|side| {
            let shoulder = on_body(proportions.at(drawing.shoulders[side]) + Vec2::X * [2.0, -2.0][side]);
            let hand = stance.hands[side] * LIMB_SCALE - Vec2::X * [4.0, 0.0][side];
            Bones::new(shoulder, shoulder + turned.rotate(hand), ARM_LENGTH)
        });
        let weapon_shift = (rig.on_ledge(arms[1].end) - rig.resting_hand) * (1.0 - hold.effort);
        arms[1].reach_for(hold.hand + weapon_shift);

        let length = proportions.legs.unwrap_or_default();
        let legs = [0, 1].map(|side| {
            let root = proportions.at(drawing.seat[side]);
            let (hip, x) = (on_body(root - Vec2::Y * 2.0), root.x + [-1.5, 1.5][side]);
            let step = stance.feet[side] * (length / 20.0).min(LIMB_SCALE);
            // Feet stay on the floor while the body leans, and leave it when the body does.
            let foot = step + Vec2::new(x + carriage.shift.x / 2.0, FLOOR - ANKLE_HEIGHT + carriage.shift.y.min(0.0));
            let foot =
                hip + (turned.rotate(foot) - hip).clamp_length_max(length + 12.0 + proportions.half_size().y - root.y);
            Bones::new(hip, foot, -length - 4.0)
        });
        let torso = Placement { at: legs[0].root.midpoint(legs[1].root), radians: spin + carriage.pitch };
        Self { body, limbs: Skeleton { torso, arms, legs, ..*skeleton }, weapon_shift }
    }
}
