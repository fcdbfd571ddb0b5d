//! A held weapon, with the shaft, chain or flash that takes it to its reach.

use glam::Vec2;
use skyforge_core::Design;
use skyforge_core::look::{Extension, OffHand, Tone};
use skyforge_core::skin::WeaponVariant;

use super::Scene;
use super::cutout::{Coat, OUTLINE};
use crate::canvas::painter::Painter;
use crate::canvas::sprite::Sprite;
use crate::color::{Color, NAVY, WHITE, rgb};
use crate::draw::picture::Painting;
use crate::ease::wave;
use crate::rig::{Armament, Bones, Hold};

const LINK_LENGTH: f32 = 4.5;

pub struct HeldWeapon {
    armament: Armament,
    color: Color,
    /// The light round it.
    halo: Color,
    sprite: Sprite,
}

impl HeldWeapon {
    pub fn new(design: &Design, pixel_scale: f32) -> Self {
        let (body, armament) = (&design.skin().body, Armament::of(design));
        let usual = if armament.natural.is_some() { body.palette.flesh } else { body.palette.primary };
        let color = rgb(body.part_colors.weapon.unwrap_or(usual));
        let (length, dye) = (armament.weapon.length + 4.0, body.part_colors.weapon.map(rgb));
        let sprite = match body.pictures.held.as_ref().and_then(|name| Painting::new(name, length, dye, NAVY)) {
            Some(painting) => {
                Sprite::new(Vec2::splat(-length), Vec2::splat(length * 2.5), pixel_scale * 1.5, &|painter| {
                    // It is upright while it is carried.
                    painter.translate(length * 0.4, 0.0).rotate(-armament.degrees.to_radians());
                    painting.paint(painter, Coat::Paint);
                })
            }
            None => Sprite::of_weapon(armament.weapon, color, OUTLINE / armament.size, pixel_scale),
        };
        Self { armament, color, halo: rgb(body.palette.glow), sprite }
    }

    pub fn without_halo(self) -> Self {
        Self { halo: self.halo.faded(0.0), ..self }
    }

    pub fn is_natural(&self) -> bool {
        self.armament.natural.is_some()
    }

    /// Whether something must join it to a body that has no arms.
    pub fn needs_arm(&self, is_swung: bool) -> bool {
        use WeaponVariant::{Paws, Tail, Tongue, Wingbeat};
        match self.armament.natural {
            Some(part) => is_swung && matches!(part, Paws | Tail | Tongue | Wingbeat),
            None => is_swung || !self.armament.weapon.art.is_empty(),
        }
    }

    pub fn draw(&self, painter: &Painter, scene: &Scene) {
        if !self.is_natural() {
            self.draw_held(painter, scene);
        } else if scene.pose.wielding && scene.rig.hold.effort > 0.5 {
            painter.scoped(|| self.draw_held(painter.fade(2.0 * scene.rig.hold.effort - 1.0), scene));
        }
    }

    fn draw_held(&self, painter: &Painter, &Scene { pose, rig, clock, .. }: &Scene) {
        let (hold, sway) = (&rig.hold, rig.sway.value);
        let ((origin, direction), tip) = (self.armament.head(hold, sway), self.armament.tip(hold, sway));
        let heart = origin.lerp(tip, 0.7);
        let flare = pose.smear.map_or(0.0, |smear| 1.0 - smear.fade).max(pose.arm.charge);
        painter.steady_glow(
            heart.x,
            heart.y,
            36.0 * hold.size,
            self.halo.faded(0.25 + 0.12 * wave(clock, 1.5) + 0.6 * flare),
        );
        match self.armament.extension {
            Extension::Arm => {}
            Extension::Shaft => self.draw_shaft(painter, hold.hand - direction * 15.0, origin, hold.size),
            Extension::Chain => self.draw_chain(painter, hold, origin, sway),
            Extension::Flame => self.draw_flame(painter, tip, direction * hold.slack),
        }
        let edge = hold.edge.signum() * hold.edge.abs().max(0.4);
        self.draw_at(painter, origin, direction, Vec2::new(1.0, edge) * hold.size);
    }

    /// The second of a pair, if there is one.
    pub fn draw_in_off_hand(&self, painter: &Painter, arm: &Bones) {
        if self.armament.off_hand == OffHand::Armed {
            // The wrist cocks it forwards, clear of the floor.
            let direction = (arm.end - arm.joint).normalize_or_zero() + Vec2::new(0.6, -0.5);
            self.draw_at(painter, arm.end, direction, Vec2::splat(self.armament.size * 0.85));
        }
    }

    fn draw_at(&self, painter: &Painter, origin: Vec2, direction: Vec2, size: Vec2) {
        painter.scoped(|| {
            self.sprite.draw(painter.translate(origin.x, origin.y).rotate(direction.to_angle()).scale(size.x, size.y));
        });
    }

    fn draw_shaft(&self, painter: &Painter, from: Vec2, to: Vec2, size: f32) {
        painter.line(from.x, from.y, to.x, to.y).stroke(NAVY, 7.4 * size);
        painter.stroke(self.color.toned(Tone::Grip), 5.0 * size).stroke(self.color, 1.4 * size);
    }

    fn draw_chain(&self, painter: &Painter, hold: &Hold, head: Vec2, sway: f32) {
        let start = self.armament.handle_end(hold);
        self.draw_shaft(painter, hold.hand - hold.direction() * 5.0, start, 0.9);
        let belly = start.midpoint(head) + Vec2::new(-6.0 * sway, 0.3 * hold.slack) * (1.0 - hold.effort);
        let links = (hold.slack / LINK_LENGTH).ceil().max(1.0);
        for link in 0..=links as u8 {
            let along = f32::from(link) / links;
            let at = start.lerp(belly, along).lerp(belly.lerp(head, along), along);
            let radius = [2.3, 1.3][usize::from(link % 2)];
            painter.circle(at.x, at.y, radius).stroke(NAVY, 3.4).stroke(self.color.toned(Tone::Steel), 1.6);
        }
    }

    fn draw_flame(&self, painter: &Painter, tip: Vec2, flame: Vec2) {
        let muzzle = tip - flame;
        for (spread, color) in [(0.32, self.color), (0.14, WHITE)] {
            let [left, right] = [spread, -spread].map(|spread| muzzle + flame * 0.3 + flame.perp() * spread);
            painter.polyline(&[muzzle, left, tip, right].map(Into::into)).fill(color);
        }
    }
}
