//! An arm or a leg: lines along its bones, and a hand or foot.

use glam::Vec2;
use skyforge_core::skin::{Anchor, Body};

use super::cutout::{Coat, Cutout, OUTLINE, Pattern, RIM};
use crate::art::wardrobe::limbs::{Anatomy, Limb, WHEEL_RADIUS};
use crate::canvas::painter::Painter;
use crate::color::{Color, NAVY, WHITE};
use crate::ease::wave;
use crate::rig::{ANKLE_HEIGHT, Bones, Physique, Skeleton};

const TENTACLE_LINKS: usize = 8;

pub struct Sleeve {
    colors: [Color; 2],
    player: Color,
    width: f32,
    anatomy: Anatomy,
    end: Cutout,
    end_scale: f32,
}

impl Sleeve {
    pub fn new(limb: &Limb, body: &Body, anchor: Anchor, player: Color, pixel_scale: f32) -> Self {
        let thickness = Physique::of(body.build).thickness;
        let scale = Vec2::splat(0.42 + thickness * 0.11);
        let extent = if limb.anatomy == Anatomy::Coil { 24.0 } else { 16.0 };
        let pattern = Pattern { body, parts: &[limb.end.into()], anchor: Some(anchor), scale, extent };
        Self {
            colors: [limb.upper, limb.lower].map(|dye| dye.color(&body.palette)),
            player,
            width: thickness * limb.girth,
            anatomy: limb.anatomy,
            end: Cutout::new(&pattern, player, pixel_scale, &|_| {}),
            end_scale: scale.x,
        }
    }

    pub fn draw_legs(&self, painter: &Painter, coat: Coat, skeleton: &Skeleton, clock: f32) {
        let Skeleton { torso, legs, toes, .. } = skeleton;
        let (hips, feet) = (torso.at, legs[0].end.midpoint(legs[1].end));
        let tilt = toes[0].midpoint(toes[1]);
        let down = Vec2::from_angle(tilt).perp();
        match self.anatomy {
            Anatomy::Tail => {
                let points =
                    writhing([hips, feet + down * 2.0 - down.perp() * 10.0, feet + down.perp() * self.width], clock);
                let [.., last_joint, tip] = points;
                self.stroke(painter, coat, &points, 0.1);
                self.draw_end(painter, coat, tip, (tip - last_joint).to_angle());
            }
            Anatomy::Coil => {
                self.stroke(painter, coat, &[hips, feet - down * 5.0], 0.0);
                self.draw_end(painter, coat, feet, tilt);
            }
            Anatomy::Wheel => {
                let axle = feet - down * (f32::from(WHEEL_RADIUS) * self.end_scale - ANKLE_HEIGHT);
                self.stroke(painter, coat, &[hips, axle], 0.0);
                // The feet circle each other in a run, so the line between them turns as a wheel would.
                self.draw_end(painter, coat, axle, (legs[1].end - legs[0].end).to_angle());
            }
            Anatomy::Spider => {
                self.draw_spider_legs(painter, coat, &legs[1], -down.perp());
                self.draw_spider_legs(painter, coat, &legs[0], down.perp());
            }
            Anatomy::Jointed | Anatomy::Tentacles | Anatomy::Vapour => {
                for index in [1, 0] {
                    self.draw(painter, coat, &legs[index], clock + 0.5 * index as f32);
                    self.draw_end(painter, coat, legs[index].end, toes[index]);
                }
            }
        }
    }

    /// One of a pair, without its end.
    pub fn draw(&self, painter: &Painter, coat: Coat, bones: &Bones, clock: f32) {
        let Bones { root, joint, end, .. } = *bones;
        match self.anatomy {
            Anatomy::Vapour => {
                let tail = [root, root + Vec2::new(0.0, 16.0), root.midpoint(end) + Vec2::new(-16.0, 7.0)];
                self.stroke(painter, coat, &writhing(tail, clock), 0.13);
            }
            Anatomy::Tentacles => {
                let outwards = Vec2::new(15.0_f32.copysign(root.x), 0.0);
                let raised = root.lerp(end, 0.3) + outwards * 1.3 - Vec2::new(0.0, 6.0);
                self.draw_tentacle(painter, coat, writhing([root, joint + outwards, raised], clock + 0.4));
                self.draw_tentacle(painter, coat, writhing([root, joint, end], clock));
            }
            Anatomy::Jointed | Anatomy::Spider | Anatomy::Tail | Anatomy::Coil | Anatomy::Wheel => {
                self.stroke(painter, coat, &[root, joint, end], 0.0)
            }
        }
    }

    pub fn draw_hand(&self, painter: &Painter, coat: Coat, arm: &Bones) {
        self.draw_end(painter, coat, arm.end, (arm.end - arm.joint).to_angle());
    }

    fn draw_end(&self, painter: &Painter, coat: Coat, at: Vec2, radians: f32) {
        painter.scoped(|| self.end.draw(painter.translate(at.x, at.y).rotate(radians), coat));
    }

    fn draw_spider_legs(&self, painter: &Painter, coat: Coat, leg: &Bones, outwards: Vec2) {
        for (spread, drop) in [(21.0, -0.45), (11.0, 0.0), (0.0, 0.45)] {
            let knee = leg.root.lerp(leg.end, drop) + outwards * (6.0 + spread * 0.75);
            self.stroke(painter, coat, &[leg.root, knee, leg.end + outwards * spread], 0.2);
        }
    }

    fn draw_tentacle(&self, painter: &Painter, coat: Coat, points: [Vec2; TENTACLE_LINKS]) {
        self.stroke(painter, coat, &points, 0.1);
        if coat == Coat::Paint {
            for sucker in &points[2..6] {
                painter.circle(sucker.x, sucker.y, self.width * 0.14).fill(self.colors[0].darkened(0.4));
            }
        }
    }

    /// Each link is thinner than the first by `taper` more of its width.
    fn stroke(&self, painter: &Painter, coat: Coat, points: &[Vec2], taper: f32) {
        let links = |colors: [Color; 2], margin: f32| {
            if let ([root, joint, end], 0.0, true) = (points, taper, colors[0] == colors[1]) {
                painter.line(root.x, root.y, joint.x, joint.y).line_to(end.x, end.y);
                painter.stroke(colors[0], self.width + margin);
                return;
            }
            for (index, link) in points.windows(2).enumerate() {
                let width = self.width * (1.0 - taper * index as f32) + margin;
                painter.line(link[0].x, link[0].y, link[1].x, link[1].y).stroke(colors[index.min(1)], width);
            }
        };
        match coat {
            Coat::Rim => links([self.player; 2], RIM),
            Coat::Paint | Coat::Flash => {
                links([NAVY; 2], OUTLINE);
                links(if coat == Coat::Flash { [WHITE; 2] } else { self.colors }, 0.0);
            }
        }
    }
}

/// A curve from `root` towards `joint` and through `end`, where it curls up.
fn writhing([root, joint, end]: [Vec2; 3], clock: f32) -> [Vec2; TENTACLE_LINKS] {
    let across = (end - root).normalize_or_zero().perp();
    std::array::from_fn(|link| {
        let along = link as f32 / (TENTACLE_LINKS as f32 - 2.0);
        let (ripple, curl) = (3.0 * along * wave(clock - along, 1.1), 30.0 * (along - 1.0).max(0.0));
        root.lerp(joint, along).lerp(joint.lerp(end, along), along) + across * ripple - Vec2::new(0.0, curl)
    })
}
