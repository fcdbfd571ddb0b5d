//! The strokes that effects share.

use std::f32::consts::TAU;

use glam::Vec2;

use crate::canvas::painter::Painter;
use crate::color::{Color, WHITE};

/// Calls `draw` with each of `count` even shares from 0 up to, but not including, 1.
pub fn each_share(count: u8, draw: &dyn Fn(f32)) {
    (0..count).for_each(|index| draw(f32::from(index) / f32::from(count)));
}

/// The direction `turns` of a circle clockwise from the right.
pub fn around(turns: f32) -> Vec2 {
    Vec2::from_angle(turns * TAU)
}

/// Fills an SVG path of radius 1.
pub fn stamp(painter: &Painter, path: &'static str, at: Vec2, radius: f32, radians: f32, color: Color) {
    painter.scoped(|| painter.translate(at.x, at.y).rotate(radians).scale(radius, radius).fill_svg(path, color));
}

/// The path of a star about the origin, or of a regular polygon when `inner` is close to `outer`.
pub fn star(painter: &Painter, points: u8, inner: f32, outer: f32) -> &Painter {
    painter.begin();
    each_share(points, &|share| {
        let (tip, notch) = (around(share) * outer, around(share + 0.5 / f32::from(points)) * inner);
        painter.line_to(tip.x, tip.y).line_to(notch.x, notch.y);
    });
    painter.close()
}

/// The path of a regular polygon about `centre`, turned by `turns`.
pub fn polygon(painter: &Painter, sides: u8, centre: Vec2, radius: f32, turns: f32) -> &Painter {
    painter.begin();
    each_share(sides, &|share| {
        let corner = centre + around(share + turns) * radius;
        painter.line_to(corner.x, corner.y);
    });
    painter.close()
}

/// Strokes the current path as a white-hot line in a haze of `color`.
pub fn neon(painter: &Painter, color: Color, width: f32) {
    painter.stroke(color.faded(0.28), width * 3.0).stroke(color, width);
    painter.stroke(WHITE.faded(color.opacity), width * 0.4);
}

/// From -1 to 1, unrelated for each `seed`, and changing twenty times a second.
pub fn flicker(seed: f32, clock: f32) -> f32 {
    ((seed * 12.99 + (clock * 20.0).floor() % 64.0).sin() * 437.58).sin()
}

pub fn lightning(painter: &Painter, from: Vec2, to: Vec2, color: Color, clock: f32) {
    painter.begin();
    each_share(6, &|along| {
        let kink =
            from.lerp(to, along) + (to - from).perp() * 0.16 * flicker(along + to.x * 0.01, clock) * along.ceil();
        painter.line_to(kink.x, kink.y);
    });
    neon(painter.line_to(to.x, to.y), color, 3.0);
}

/// A band along `points` that is widest at the first and comes to a point at the last.
pub fn ribbon(painter: &Painter, points: &[Vec2], half_width: f32, color: Color) {
    let last = points.len() - 1;
    for (share, color) in [(1.0, color.faded(0.3)), (0.6, color.faded(0.6)), (0.22, WHITE.faded(color.opacity))] {
        let edge = |index: usize, way: f32| {
            let across = (points[index] - points[index + 1]).normalize_or_zero().perp();
            let point = points[index] + across * way * half_width * share * (1.0 - index as f32 / last as f32);
            painter.line_to(point.x, point.y);
        };
        painter.begin();
        (0..last).for_each(|index| edge(index, 1.0));
        painter.line_to(points[last].x, points[last].y);
        (0..last).rev().for_each(|index| edge(index, -1.0));
        painter.fill(color);
    }
}
