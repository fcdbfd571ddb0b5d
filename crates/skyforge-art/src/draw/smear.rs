//! The streak of a strike. Its outer edge is the strike's reach, in its player's colour.

use glam::Vec2;

use crate::animator::Smear;
use crate::canvas::painter::Painter;
use crate::color::{Color, WHITE};
use crate::ease::{lerp, out_quad};

/// Draws around the centre of a fighter who faces right.
pub fn draw(painter: &Painter, smear: Smear, color: Color, player: Color) {
    let (swing, fade) = (smear.swing, out_quad(smear.fade));
    let (from, to) = (swing.from_degrees.to_radians(), swing.to_degrees.to_radians());
    painter.fade(1.0 - smear.fade * smear.fade);
    if smear.is_thrust() {
        painter.rotate((from + to) / 2.0);
        for (width, color) in [(17.0, player.faded(0.8)), (10.0, color.faded(0.8)), (4.0, WHITE)] {
            dart(painter, lerp(0.0, swing.reach * 0.7, fade), swing.reach + 3.0, width * (1.0 - fade)).fill(color);
        }
        painter
            .begin()
            .arc(0.0, 0.0, swing.reach, (from - to) / 2.0, (to - from) / 2.0)
            .stroke(player, 3.0 * (1.0 - fade) + 0.5);
    } else {
        let tail = lerp(from, to, fade * 0.8);
        for (depth, color) in [(0.62, color.faded(0.28)), (0.4, color.faded(0.6)), (0.26, WHITE), (0.2, player)] {
            crescent(painter, tail, to, swing.reach, swing.reach * depth * (1.0 - 0.6 * fade)).fill(color);
        }
    }
}

/// Pointed at both ends and thickest near its leading one.
fn crescent(painter: &Painter, from: f32, to: f32, radius: f32, depth: f32) -> &Painter {
    let span = (to - from).abs();
    // A spin is long enough for its corners to show.
    let steps = 10 + (span * if span > 4.0 { 7.0 } else { 3.0 }) as u8;
    painter.begin().arc(0.0, 0.0, radius, from, to);
    for step in (0..steps).rev() {
        let along = f32::from(step) / f32::from(steps);
        let thickness = depth * along * (1.0 - along.powi(6)).sqrt() * 1.4;
        let point = Vec2::from_angle(lerp(from, to, along)) * (radius - thickness);
        painter.line_to(point.x, point.y);
    }
    painter
}

fn dart(painter: &Painter, tail: f32, tip: f32, half_width: f32) -> &Painter {
    let shoulder = lerp(tail, tip, 0.72);
    painter.polyline(&[(tail, 0.0), (shoulder, -half_width), (tip, 0.0), (shoulder, half_width)])
}
