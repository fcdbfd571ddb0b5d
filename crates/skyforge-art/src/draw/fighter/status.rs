//! What is drawn around a fighter: the shield, and the stars of a broken one.

use std::f32::consts::{FRAC_PI_2, TAU};

use glam::Vec2;
use skyforge_core::{Action, Fighter};

use super::Costume;
use crate::animator::{Animator, Pose};
use crate::art::bits;
use crate::canvas::painter::Painter;
use crate::color::{DAMAGE, REWARD, SHIELD, WHITE};

const SHIELD_RADIUS: f32 = 43.0;
const WEAK_SHIELD: f32 = 0.25;

impl Costume {
    pub fn draw_status(&self, painter: &Painter, animator: &Animator, fighter: &Fighter, clock: f32) {
        let pose = &animator.pose;
        let centre = animator.centre();
        if pose.shield > 0.03 {
            painter.scoped(|| {
                draw_shield(painter.translate(centre.x, centre.y), pose, fighter.shield() / Fighter::FULL_SHIELD)
            });
        }
        if fighter.action() == Action::Dazed {
            draw_stars(painter, centre - Vec2::new(0.0, animator.half_height() + 4.0), clock);
        }
    }
}

/// The bright part of the rim is the energy left.
fn draw_shield(painter: &Painter, pose: &Pose, energy: f32) {
    let radius = SHIELD_RADIUS * (0.55 + 0.45 * pose.shield + 0.12 * pose.shield_flare);
    painter.fade(pose.shield);
    painter.circle(0.0, 0.0, radius).fill(SHIELD.faded(0.14 + 0.35 * pose.shield_flare)).stroke(SHIELD.faded(0.2), 9.0);
    painter.stroke(SHIELD.faded(0.7), 1.5);
    let (half_arc, rim) = (energy * TAU / 2.0, if energy < WEAK_SHIELD { DAMAGE } else { SHIELD.lightened(0.4) });
    painter.begin().arc(0.0, 0.0, radius, -FRAC_PI_2 - half_arc, -FRAC_PI_2 + half_arc).stroke(rim, 3.5);
    painter.begin().arc(0.0, 0.0, radius - 8.0, -2.7, -2.0).stroke(WHITE.faded(0.5), 2.5);
}

fn draw_stars(painter: &Painter, above_head: Vec2, clock: f32) {
    for third in [0.0, 1.0, 2.0] {
        let orbit = Vec2::from_angle(clock * 7.0 + third * TAU / 3.0);
        let (at, size) = (above_head + orbit * Vec2::new(24.0, 6.0), 6.0 + 1.5 * orbit.y);
        painter.scoped(|| painter.translate(at.x, at.y).scale(size, size).fill_svg(bits::STAR, REWARD));
    }
}
