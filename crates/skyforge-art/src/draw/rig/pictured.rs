//! A picture as a fighter, with the game's eyes, limbs, hat and wings.

use glam::{Affine2, Vec2};
use skyforge_core::skin::{Anchor, Back, Build, Legs};
use skyforge_core::{Design, Plan};

use super::cutout::{Coat, Cutout, Pattern, SHADE, Worn};
use super::limb::Sleeve;
use super::slices::Slices;
use super::{Scene, face};
use crate::art::wardrobe::faces::{self, Features};
use crate::art::wardrobe::limbs::Limb;
use crate::art::wardrobe::{headwear, limbs, torsos};
use crate::canvas::painter::Painter;
use crate::color::{Color, rgb};
use crate::draw::picture::Painting;
use crate::rig::{Proportions, Puppet};

/// From a face to the middle of the head, and to the hips, that its parts were drawn for.
const TO_HEAD: Vec2 = Vec2::new(-5.0, 0.0);
const TO_HIPS: Vec2 = Vec2::new(-2.0, 30.0);
/// How far below the crown the middle of that head is.
const HEAD_RADIUS: f32 = 10.0;

pub struct Pictured {
    proportions: Proportions,
    slices: Slices,
    features: Features,
    glow: Color,
    /// A creature's head is smaller than the face that a thing is given.
    face_scale: f32,
    mask: Cutout,
    hat: Cutout,
    accessory: Cutout,
    back: Cutout,
    back_root: Vec2,
    /// How freely what is on its back swings.
    looseness: f32,
    has_wings: bool,
    arms: Sleeve,
    /// Otherwise it has an arm only to hold a weapon with.
    has_arms: bool,
    legs: Option<Sleeve>,
    /// How far forwards each pair of those legs is.
    pairs: &'static [f32],
}

impl Pictured {
    /// `None` if it has no picture, or that is absent.
    pub fn new(design: &Design, player: Color, pixel_scale: f32) -> Option<Self> {
        let body = &design.skin().body;
        let dye = body.pictures.is_dyed.then_some(rgb(body.palette.flesh));
        let drawing = crate::pictures::find(body.pictures.body.as_ref()?)?;
        let proportions = Proportions::new(drawing, design.plan());
        let painting = Painting { drawing, scale: proportions.scale, dye, rim: player };
        // A picture is lent whatever its plan needs and it lacks.
        let plan = design.plan();
        let back = if plan == Plan::Flier && body.back == Back::None && !drawing.suits(plan) {
            Back::Wings
        } else {
            body.back
        };
        let (legs, pairs): (_, &[f32]) = match plan {
            Plan::FourLegged => (body.legs, &[-7.0, 7.0]),
            Plan::ManyLegged => (Legs::Spider, &[0.0]),
            Plan::Vehicle => (Legs::Wheel, &[-15.0, 15.0]),
            Plan::Upright | Plan::Hopper | Plan::Serpent | Plan::Flier => (body.legs, &[0.0]),
        };
        let (features, appendage) = (faces::on_picture(body.face), torsos::back(back));
        let face_scale = if drawing.eyes.is_empty() { 1.05 } else { 0.8 };
        let cutout = |part, color, anchor, scale: f32| {
            let pattern =
                Pattern { body, parts: &[Worn::dyed(part, color)], anchor, scale: Vec2::splat(scale), extent: 46.0 };
            Cutout::new(&pattern, player, pixel_scale, &|_| {})
        };
        let colors = body.part_colors;
        // Its limbs are slight and dark, so that they are not taken for a part of the picture.
        let mut slight = body.clone();
        (slight.build, slight.palette.flesh) = (Build::Lean, rgb(body.palette.flesh).mixed(SHADE, 0.45).rgb);
        let sleeve = |limb: Limb, anchor| {
            Sleeve::new(&Limb { girth: 0.7 * limb.girth, ..limb }, &slight, anchor, player, pixel_scale)
        };
        Some(Self {
            proportions,
            slices: Slices::new(&painting, &proportions, plan, pixel_scale),
            glow: rgb(body.palette.glow),
            face_scale,
            mask: cutout(features.part, None, None, face_scale),
            hat: cutout(headwear::headwear(body.headwear), colors.headwear, Some(Anchor::Head), face_scale),
            accessory: cutout(torsos::accessory(body.accessory), colors.accessory, Some(Anchor::Torso), face_scale),
            back: cutout(appendage.part, colors.back, Some(Anchor::Back), 1.15),
            back_root: back_root(&proportions, back),
            looseness: appendage.looseness,
            has_wings: torsos::is_wings(back),
            arms: sleeve(limbs::arms(body.arms), Anchor::Hands),
            legs: proportions.legs.map(|_| sleeve(limbs::legs(legs), Anchor::Feet)),
            pairs,
            has_arms: proportions.legs.is_some() && matches!(plan, Plan::Upright | Plan::Hopper),
            features,
        })
    }

    /// From the far side forwards. A carried weapon stays behind the picture, so that it hides none of it.
    pub fn draw(&self, painter: &Painter, coat: Coat, scene: &Scene) {
        let Scene { rig, weapon, clock, .. } = *scene;
        let puppet = Puppet::new(&self.proportions, rig);
        let Puppet { body, limbs, weapon_shift } = puppet;
        let [rear_arm, leading_arm] = &limbs.arms;
        let is_swung = scene.pose.wielding && rig.hold.effort > 0.5;
        let shows_arm = self.has_arms || weapon.needs_arm(is_swung);
        let draw_weapon = || {
            if coat == Coat::Paint && (shows_arm || is_swung) {
                painter.scoped(|| weapon.draw(painter.translate(weapon_shift.x, weapon_shift.y), scene));
            }
            if self.has_arms || shows_arm && !weapon.is_natural() {
                self.arms.draw_hand(painter, coat, leading_arm);
            }
        };
        on(painter, &body, self.back_root, || self.draw_back(painter, coat, scene));
        if shows_arm {
            self.arms.draw(painter, coat, leading_arm, clock);
        }
        if !is_swung {
            draw_weapon();
        }
        if let Some(legs) = &self.legs {
            self.pairs.iter().for_each(|&forwards| legs.draw_legs(painter, coat, &puppet.limbs_moved(forwards), clock));
        }
        if self.has_arms {
            self.arms.draw(painter, coat, rear_arm, clock + 0.3);
            self.arms.draw_hand(painter, coat, rear_arm);
        }
        on(painter, &body, Vec2::ZERO, || self.slices.draw(painter, coat, &rig.carriage));
        self.draw_head(painter, coat, &body, scene);
        if is_swung {
            draw_weapon();
        }
    }

    fn draw_back(&self, painter: &Painter, coat: Coat, scene: &Scene) {
        let turn = scene.rig.sway.value * self.looseness;
        if self.has_wings {
            // A broad body hides a low wing, so both are raised.
            painter.scoped(|| self.back.draw(painter.rotate(turn + 1.15 + 0.6 * scene.rig.flap), coat));
            painter.rotate(0.35 + scene.rig.flap);
        }
        self.back.draw(painter.rotate(turn), coat);
    }

    fn draw_head(&self, painter: &Painter, coat: Coat, body: &Affine2, scene: &Scene) {
        let (drawing, scale) = (self.proportions.drawing, self.face_scale);
        let face = self.proportions.at(drawing.face);
        on(painter, body, face + TO_HIPS * scale, || self.accessory.draw(painter, coat));
        on(painter, body, face + TO_HEAD * scale, || self.mask.draw(painter, coat));
        if coat != Coat::Rim && drawing.eyes.is_empty() {
            on(painter, body, face + TO_HEAD * scale, || {
                face::draw(painter.scale(scale, scale), &self.features, self.glow, scene.pose);
            });
        } else if coat != Coat::Rim && !self.features.eyes.is_empty() {
            for &eye in &drawing.eyes {
                let way = if eye.x <= drawing.face.x { -1.0 } else { 1.0 };
                on(painter, body, self.proportions.at(eye), || {
                    face::draw_eye(painter.scale(scale, scale), self.features.iris, self.glow, scene.pose, way);
                });
            }
        }
        // However low the crown is, the brim stays clear of the eyes.
        let crown = self.proportions.at(drawing.crown) + Vec2::new(-1.0, HEAD_RADIUS) * scale;
        on(painter, body, crown.with_y(crown.y.min(face.y)), || self.hat.draw(painter, coat));
    }
}

/// Wings and fins grow from the top of the back, tails from low down, and the rest hangs from the shoulders.
fn back_root(proportions: &Proportions, back: Back) -> Vec2 {
    let [withers, shoulder] =
        [proportions.drawing.withers, proportions.drawing.shoulders[0]].map(|at| proportions.at(at));
    match torsos::back(back).height {
        _ if torsos::is_wings(back) => withers + Vec2::new(0.0, 6.0),
        ..5.0 => shoulder + Vec2::new(5.0, 6.0),
        _ => shoulder + Vec2::new(5.0, -8.0),
    }
}

/// Draws at a point of the body.
fn on(painter: &Painter, body: &Affine2, at: Vec2, draw: impl FnOnce()) {
    painter.scoped(|| {
        painter.transform(body).translate(at.x, at.y);
        draw();
    });
}
