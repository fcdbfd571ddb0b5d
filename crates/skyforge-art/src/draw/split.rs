//! The two sides of a split screen, and the line between them.

use glam::Vec2;

use crate::camera::{Split, View};
use crate::canvas::painter::Painter;
use crate::color::{NAVY, PLAYERS};

/// Longer than any screen.
const FAR: f32 = 2000.0;
/// The line has its full weight once this much of the world is left out.
const FULLY_APART: f32 = 40.0;
/// In CSS pixels. A thinner gutter is taken for a pole that stands in the arena.
const HALF_WIDTH: f32 = 10.0;

pub fn draw(painter: &Painter, split: Split, draw_world: &dyn Fn(View)) {
    let (css_pixel, pixel_scale) = (1.0 / split.panes[0].1.viewport.css_scale, painter.pixel_scale());
    // A clip that keeps to whole device pixels costs next to nothing.
    let seam = (split.seam * pixel_scale).round() / pixel_scale;
    let band = |from: f32, to: f32| {
        let corner = |across: f32, along: f32| (seam + split.across.rotate(Vec2::new(across, along))).into();
        painter.polyline(&[corner(from, -FAR), corner(to, -FAR), corner(to, FAR), corner(from, FAR)])
    };
    let sides = || split.panes.into_iter().zip([-1.0, 1.0]);
    for ((_, view), side) in sides() {
        painter.scoped(|| {
            band(0.0, side * FAR).clip();
            draw_world(view);
        });
    }
    let weight = (split.distance / FULLY_APART).min(1.0);
    let edge = HALF_WIDTH * css_pixel * weight;
    band(-edge, edge).fill(NAVY.faded(weight));
    for ((player, _), side) in sides() {
        band(side * edge * 0.8, side * edge).fill(PLAYERS[player].faded(0.9 * weight));
        // Arrowheads point out of the gutter, to say that the two are further apart than they look.
        for along in [-5.0, 0.0, 5.0] {
            let point = |across: f32, down: f32| {
                (seam + split.across.rotate(Vec2::new(side * across, along + down) * edge)).into()
            };
            painter
                .polyline(&[point(0.1, -0.5), point(0.65, 0.0), point(0.1, 0.5)])
                .fill(PLAYERS[player].faded(weight));
        }
    }
}
