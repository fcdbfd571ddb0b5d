//! A Forge fighter: cut-out parts and drawn limbs on the joints of its rig.

pub(super) mod cutout;
mod face;
mod limb;
mod weapon;

use glam::Vec2;
use skyforge_core::skin::{Anchor, Body};
use skyforge_core::{Fighter, WeaponClass};

use self::cutout::{Coat, Cutout, Pattern};
use self::limb::Sleeve;
use self::weapon::HeldWeapon;
use crate::animator::Pose;
use crate::art::wardrobe::faces::{self, Features};
use crate::art::wardrobe::torsos::{self, Appendage, SASH};
use crate::art::wardrobe::{heads, headwear, limbs};
use crate::canvas::painter::Painter;
use crate::color::{Color, NAVY, rgb};
use crate::ease::wave;
use crate::rig::{Armament, Bones, Physique, Placement, Rig, Skeleton};

/// The pictures of one body.
pub struct Figure {
    physique: &'static Physique,
    features: Features,
    appendage: Appendage,
    glow: Color,
    /// The light round the weapon.
    halo: Color,
    head: Cutout,
    torso: Cutout,
    back: Cutout,
    arms: Sleeve,
    legs: Sleeve,
    weapon: HeldWeapon,
}

impl Figure {
    pub fn new(body: &Body, class: WeaponClass, player: Color, pixel_scale: f32) -> Self {
        let physique = Physique::of(body.build);
        let (features, appendage) = (faces::face(body.face), torsos::back(body.back));
        let cutout = |parts, anchor, scale, extent, finish: &dyn Fn(&Painter)| {
            Cutout::new(&Pattern { body, parts, anchor, scale, extent }, player, pixel_scale, finish)
        };
        let tie_sash = |painter: &Painter| {
            painter.stroke_svg(SASH, NAVY, 1.6);
            painter.fill_svg(SASH, player);
        };
        let lift = heads::hat_lift(body.head);
        let head = [(heads::head(body.head), 0.0), (features.part, 0.0), (headwear::headwear(body.headwear), lift)];
        let torso = [(torsos::torso(body.torso), 0.0), (torsos::accessory(body.accessory), 0.0)];
        let back = [(appendage.part, 0.0)];
        Self {
            physique,
            features,
            appendage,
            glow: rgb(body.palette.glow),
            halo: rgb(body.palette.glow),
            head: cutout(&head[..], Anchor::Head, Vec2::splat(physique.head), 36.0 + lift, &|_| {}),
            torso: cutout(&torso[..], Anchor::Torso, physique.torso, 33.0, &tie_sash),
            back: cutout(&back[..], Anchor::Back, Vec2::ONE, 46.0, &|_| {}),
            arms: Sleeve::new(&limbs::arms(body.arms), body, Anchor::Hands, player, pixel_scale),
            legs: Sleeve::new(&limbs::legs(body.legs), body, Anchor::Feet, player, pixel_scale),
            weapon: HeldWeapon::new(Armament::new(class, body.weapon), rgb(body.palette.primary), pixel_scale),
        }
    }

    #[must_use]
    pub fn without_halo(self) -> Self {
        Self { halo: self.halo.faded(0.0), ..self }
    }

    pub fn draw(&self, painter: &Painter, pose: &Pose, rig: &Rig, clock: f32) {
        let side_on = pose.turn.signum() * pose.turn.abs().max(0.45);
        painter.scoped(|| {
            painter.fade(pose.opacity).translate(pose.feet.x, pose.feet.y - Fighter::HEIGHT / 2.0);
            painter.scale(side_on * pose.presence, pose.presence);
            if !painter.quality.is_lean {
                self.draw_coat(painter, Coat::Rim, pose, rig, clock);
            }
            self.draw_coat(painter, Coat::Paint, pose, rig, clock);
            if pose.blanch > 0.02 {
                self.draw_coat(painter.fade(pose.blanch * 0.7), Coat::Flash, pose, rig, clock);
            }
        });
    }

    /// From the far side forwards. The weapon passes behind the head, so that it never covers the face.
    fn draw_coat(&self, painter: &Painter, coat: Coat, pose: &Pose, rig: &Rig, clock: f32) {
        let Skeleton { torso, head, arms: [rear_arm, leading_arm], squash, .. } = &rig.skeleton;
        let is_paint = coat == Coat::Paint;
        placed(painter, torso, *squash, || self.draw_back(painter, coat, rig.sway.value));
        self.arms.draw(painter, coat, leading_arm, clock);
        self.legs.draw_legs(painter, coat, &rig.skeleton, clock);
        placed(painter, torso, *squash, || self.torso.draw(painter, coat));
        if is_paint {
            let flare = pose.smear.map_or(0.0, |smear| 1.0 - smear.fade).max(pose.arm.charge);
            self.weapon.draw(painter, rig, self.halo.faded(0.25 + 0.12 * wave(clock, 1.5) + 0.6 * flare));
        }
        self.draw_hand(painter, coat, leading_arm);
        placed(painter, head, *squash, || {
            self.head.draw(painter, coat);
            if coat != Coat::Rim {
                face::draw(painter.scale(self.physique.head, self.physique.head), &self.features, self.glow, pose);
            }
        });
        self.arms.draw(painter, coat, rear_arm, clock + 0.3);
        if is_paint {
            self.weapon.draw_in_off_hand(painter, rear_arm);
        }
        self.draw_hand(painter, coat, rear_arm);
    }

    fn draw_back(&self, painter: &Painter, coat: Coat, sway: f32) {
        let root = Vec2::new(-5.0, -self.appendage.height) * self.physique.torso;
        self.back.draw(painter.translate(root.x, root.y).rotate(sway * self.appendage.looseness), coat);
    }

    fn draw_hand(&self, painter: &Painter, coat: Coat, arm: &Bones) {
        self.arms.draw_end(painter, coat, arm.end, (arm.end - arm.joint).to_angle());
    }
}

fn placed(painter: &Painter, placement: &Placement, squash: Vec2, draw: impl FnOnce()) {
    painter.scoped(|| {
        painter.translate(placement.at.x, placement.at.y).rotate(placement.radians).scale(squash.x, squash.y);
        draw();
    });
}
