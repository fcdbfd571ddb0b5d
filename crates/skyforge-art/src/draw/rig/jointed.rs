//! A jointed figure: cut-out parts and drawn limbs on the joints of its rig.

use glam::Vec2;
use skyforge_core::skin::{Anchor, Body};

use super::cutout::{Coat, Cutout, Pattern, Worn};
use super::limb::Sleeve;
use super::{Scene, face};
use crate::art::wardrobe::faces::{self, Features};
use crate::art::wardrobe::torsos::{self, Appendage, SASH};
use crate::art::wardrobe::{heads, headwear, limbs};
use crate::canvas::painter::Painter;
use crate::color::{Color, NAVY, rgb};
use crate::rig::{Physique, Placement, Rig, Skeleton};

pub struct Jointed {
    physique: &'static Physique,
    features: Features,
    appendage: Appendage,
    glow: Color,
    head: Cutout,
    torso: Cutout,
    back: Cutout,
    arms: Sleeve,
    legs: Sleeve,
}

impl Jointed {
    pub fn new(body: &Body, player: Color, pixel_scale: f32) -> Self {
        let physique = Physique::of(body.build);
        let (features, appendage) = (faces::face(body.face), torsos::back(body.back));
        let cutout = |parts, anchor, scale, extent, finish: &dyn Fn(&Painter)| {
            Cutout::new(&Pattern { body, parts, anchor: Some(anchor), scale, extent }, player, pixel_scale, finish)
        };
        let tie_sash = |painter: &Painter| {
            painter.stroke_svg(SASH, NAVY, 1.6);
            painter.fill_svg(SASH, player);
        };
        let lift = heads::hat_lift(body.head);
        let colors = body.part_colors;
        let hat = Worn { lift, ..Worn::dyed(headwear::headwear(body.headwear), colors.headwear) };
        let head = [heads::head(body.head).into(), features.part.into(), hat];
        let torso = [torsos::torso(body.torso).into(), Worn::dyed(torsos::accessory(body.accessory), colors.accessory)];
        let back = [Worn::dyed(appendage.part, colors.back)];
        Self {
            physique,
            features,
            appendage,
            glow: rgb(body.palette.glow),
            head: cutout(&head[..], Anchor::Head, Vec2::splat(physique.head), 36.0 + lift, &|_| {}),
            torso: cutout(&torso[..], Anchor::Torso, physique.torso, 33.0, &tie_sash),
            back: cutout(&back[..], Anchor::Back, Vec2::ONE, 46.0, &|_| {}),
            arms: Sleeve::new(&limbs::arms(body.arms), body, Anchor::Hands, player, pixel_scale),
            legs: Sleeve::new(&limbs::legs(body.legs), body, Anchor::Feet, player, pixel_scale),
        }
    }

    /// From the far side forwards. The weapon passes behind the head, so that it never covers the face.
    pub fn draw(&self, painter: &Painter, coat: Coat, scene: &Scene) {
        let Scene { pose, rig, weapon, clock } = *scene;
        let Skeleton { torso, head, arms: [rear_arm, leading_arm], squash, .. } = &rig.skeleton;
        let is_paint = coat == Coat::Paint;
        placed(painter, torso, *squash, || self.draw_back(painter, coat, rig));
        self.arms.draw(painter, coat, leading_arm, clock);
        self.legs.draw_legs(painter, coat, &rig.skeleton, clock);
        placed(painter, torso, *squash, || self.torso.draw(painter, coat));
        if is_paint {
            weapon.draw(painter, scene);
        }
        self.arms.draw_hand(painter, coat, leading_arm);
        placed(painter, head, *squash, || {
            self.head.draw(painter, coat);
            if coat != Coat::Rim {
                face::draw(painter.scale(self.physique.head, self.physique.head), &self.features, self.glow, pose);
            }
        });
        self.arms.draw(painter, coat, rear_arm, clock + 0.3);
        if is_paint {
            weapon.draw_in_off_hand(painter, rear_arm);
        }
        self.arms.draw_hand(painter, coat, rear_arm);
    }

    fn draw_back(&self, painter: &Painter, coat: Coat, rig: &Rig) {
        let root = Vec2::new(-5.0, -self.appendage.height) * self.physique.torso;
        self.back
            .draw(painter.translate(root.x, root.y).rotate(rig.sway.value * self.appendage.looseness + rig.flap), coat);
    }
}

fn placed(painter: &Painter, placement: &Placement, squash: Vec2, draw: impl FnOnce()) {
    painter.scoped(|| {
        painter.translate(placement.at.x, placement.at.y).rotate(placement.radians).scale(squash.x, squash.y);
        draw();
    });
}
