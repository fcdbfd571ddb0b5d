//! A shot that is drawn as a picture: thrown toast, or summoned bees.

use glam::Vec2;
use skyforge_core::{Design, ShotKind};

use super::forge::Seen;
use super::tails;
use crate::canvas::painter::Painter;
use crate::canvas::sprite::Sprite;
use crate::color::Color;
use crate::draw::marks::neon;
use crate::draw::picture::Painting;
use crate::ease::{out_back, wave};

const RADIUS: f32 = 16.0;
/// However small the shot, its picture can be made out.
const LEAST_RADIUS: f32 = 11.0;

pub struct ThrownPicture {
    sprite: Sprite,
    /// A creature flies face first, and a thing tumbles.
    is_alive: bool,
}

#[derive(Clone, Copy)]
pub enum Manner {
    Flying,
    Sitting,
    /// Several, which mill about.
    Swarming,
}

impl Manner {
    /// `None` for a shot that is no object, and keeps its own look.
    pub fn of(kind: ShotKind) -> Option<Self> {
        use ShotKind::*;
        match kind {
            Bolt | Shard | Blade | Bomb | Orb | Lightning | Phantom | Wave => Some(Self::Flying),
            Mine | Snare | Turret => Some(Self::Sitting),
            Cloud => Some(Self::Swarming),
            Blast | Hook | Well | Beam | Shock => None,
        }
    }
}

impl ThrownPicture {
    pub fn new(design: &Design, player: Color, pixel_scale: f32) -> Option<Self> {
        let painting = Painting::new(design.skin().body.pictures.thrown.as_ref()?, 2.0 * RADIUS, None, player)?;
        Some(Self { sprite: painting.sprite(pixel_scale * 1.5), is_alive: !painting.drawing.eyes.is_empty() })
    }

    /// `way` is 1 for a shot that goes right, and -1 for one that goes left.
    pub(super) fn draw(&self, painter: &Painter, seen: &Seen, manner: Manner, way: f32) {
        let radius = seen.radius.max(LEAST_RADIUS) * (0.6 + 0.5 * out_back(seen.age / 6.0));
        painter.steady_glow(0.0, 0.0, radius * 2.4, seen.style.color.faded(0.7));
        match manner {
            Manner::Flying => {
                let length = (seen.velocity.length() * seen.age.min(7.0)).min(80.0);
                painter.scoped(|| {
                    tails::draw(painter.rotate(seen.velocity.to_angle()), seen.style, radius * 0.6, length, seen.clock);
                });
                let turn = if self.is_alive { 0.2 * wave(seen.clock, 0.25) } else { seen.age * 0.15 };
                self.draw_one(painter.scale(way, 1.0).rotate(turn), radius);
            }
            Manner::Sitting => {
                neon(painter.ellipse(0.0, seen.radius, radius * 1.35, 4.0), seen.player, 2.2);
                self.draw_one(painter.scale(way, 1.0 + 0.05 * wave(seen.clock, 0.6)), radius);
            }
            Manner::Swarming => {
                painter.circle(0.0, 0.0, seen.radius).stroke(seen.player.faded(0.6), 2.0);
                for member in 0..5_u8 {
                    let turn = seen.clock * 3.0 + f32::from(member) * 1.26;
                    let at = Vec2::from_angle(turn) * seen.radius * (0.55 + 0.15 * (turn * 2.7).sin());
                    painter.scoped(|| self.draw_one(painter.translate(at.x, at.y), LEAST_RADIUS));
                }
            }
        }
    }

    fn draw_one(&self, painter: &Painter, radius: f32) {
        self.sprite.draw(painter.scale(radius / RADIUS, radius / RADIUS));
    }
}
