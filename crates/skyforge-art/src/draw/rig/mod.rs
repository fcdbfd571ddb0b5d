//! A Forge fighter: a jointed figure of cut-out parts, or a picture brought to life.

pub(super) mod cutout;
mod face;
mod jointed;
mod limb;
mod pictured;
mod slices;
mod weapon;

use skyforge_core::{Design, Fighter};

use self::cutout::Coat;
use self::jointed::Jointed;
use self::pictured::Pictured;
use self::weapon::HeldWeapon;
use crate::animator::Pose;
use crate::canvas::painter::Painter;
use crate::color::Color;
use crate::rig::Rig;

/// The sprites of one body.
pub struct Figure {
    body: Form,
    weapon: HeldWeapon,
    size: f32,
}

enum Form {
    Jointed(Box<Jointed>),
    Pictured(Box<Pictured>),
}

/// What a figure is drawn from in one frame.
struct Scene<'a> {
    pose: &'a Pose,
    rig: &'a Rig,
    weapon: &'a HeldWeapon,
    clock: f32,
}

impl Figure {
    /// While its picture is absent, a fighter is jointed.
    pub fn new(design: &Design, player: Color, pixel_scale: f32) -> Self {
        let (size, pixel_scale) = (design.size(), pixel_scale * design.size());
        let body = match Pictured::new(design, player, pixel_scale) {
            Some(pictured) => Form::Pictured(Box::new(pictured)),
            None => Form::Jointed(Box::new(Jointed::new(&design.skin().body, player, pixel_scale))),
        };
        Self { body, weapon: HeldWeapon::new(design, pixel_scale), size }
    }

    #[must_use]
    pub fn without_halo(self) -> Self {
        Self { weapon: self.weapon.without_halo(), ..self }
    }

    /// Only a jointed figure has a neck to tie one round.
    pub fn wears_scarf(&self) -> bool {
        matches!(self.body, Form::Jointed(_))
    }

    pub fn draw(&self, painter: &Painter, pose: &Pose, rig: &Rig, clock: f32) {
        let side_on = pose.turn.signum() * pose.turn.abs().max(0.45);
        let scene = &Scene { pose, rig, weapon: &self.weapon, clock };
        let draw_coat = |painter: &Painter, coat| match &self.body {
            Form::Jointed(body) => body.draw(painter, coat, scene),
            Form::Pictured(body) => body.draw(painter, coat, scene),
        };
        painter.scoped(|| {
            painter.fade(pose.opacity).translate(pose.feet.x, pose.feet.y - self.size * Fighter::HEIGHT / 2.0);
            painter.scale(side_on * pose.presence * self.size, pose.presence * self.size);
            // Without a scarf, the rim alone says whose it is.
            if !painter.quality.is_lean || !self.wears_scarf() {
                draw_coat(painter, Coat::Rim);
            }
            draw_coat(painter, Coat::Paint);
            if pose.blanch > 0.02 {
                draw_coat(painter.fade(pose.blanch * 0.7), Coat::Flash);
            }
        });
    }
}
