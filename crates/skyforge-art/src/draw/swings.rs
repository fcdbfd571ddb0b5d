//! What a skin's swing style adds to the streak of a strike. It keeps to the sector that hits.

use glam::Vec2;
use skyforge_core::skin::SwingStyle;

use super::marks::{each_share, flicker, neon, stamp};
use crate::animator::Smear;
use crate::art::bits;
use crate::canvas::painter::Painter;
use crate::color::WHITE;
use crate::ease::lerp;
use crate::style::Style;

/// Draws around the centre of a fighter who faces right.
pub fn draw(painter: &Painter, smear: Smear, swing_style: SwingStyle, style: &Style, clock: f32) {
    let (reach, color) = (smear.swing.reach, style.color);
    let (from, to) = (smear.swing.from_degrees.to_radians(), smear.swing.to_degrees.to_radians());
    // The point `along` the way that the blow travels, `inset` pixels in from its edge.
    let edge = |along: f32, inset: f32| match smear.is_thrust() {
        true => Vec2::from_angle(from.midpoint(to)).rotate(Vec2::new(reach * lerp(0.3, 1.0, along), inset - 10.0)),
        false => Vec2::from_angle(lerp(from, to, along)) * (reach - inset),
    };
    let trace = |start: f32, inset: &dyn Fn(f32) -> f32| {
        painter.begin();
        each_share(17, &|share| {
            let point = edge(lerp(start, 1.06, share), inset(share));
            painter.line_to(point.x, point.y);
        });
        painter
    };
    painter.fade(1.0 - smear.fade);
    match swing_style {
        SwingStyle::Crushing => {
            painter.begin().move_to(0.0, 0.0).arc(0.0, 0.0, reach, from, to).fill(color.faded(0.2));
            trace(0.1, &|_| 8.0).stroke(color.faded(0.55), 16.0);
        }
        SwingStyle::Claws => each_share(3, &|claw| neon(trace(0.3 * claw, &|_| 33.0 * claw), color, 3.0)),
        SwingStyle::Jagged => neon(trace(0.0, &|share| 14.0 + 14.0 * flicker(share, clock)), color, 3.0),
        SwingStyle::Blazing => each_share(8, &|along| {
            let (at, size) = (edge(along + 0.1, 10.0), 7.0 + 11.0 * along + 2.0 * flicker(along, clock));
            let backwards = (edge(along, 10.0) - at).perp().to_angle();
            stamp(painter, bits::FLAME, at, size, backwards, color);
            stamp(painter, bits::FLAME, at, size * 0.5, backwards, style.debris.accent);
        }),
        SwingStyle::Scattered => each_share(7, &|along| {
            let at = edge(along + 0.1, 6.0 + 14.0 * (along * 3.5).fract());
            stamp(painter, style.mote(), at, 4.0 + 6.0 * along, along * 9.0, style.debris.accent);
        }),
        SwingStyle::Keen => each_share(2, &|line| {
            trace(0.5 * line, &|_| 40.0 * line).stroke(WHITE.faded(0.9 - line), 1.3);
        }),
    }
}
