//! Light and air. Its gradients are too slow for every frame, so it is for cached layers only.

use super::{HEIGHT, WIDTH};
use crate::canvas::painter::Painter;
use crate::color::{Color, NAVY};
use crate::rng::Rng;

/// A soft oval light, smooth at any size.
pub fn bloom(painter: &Painter, [x, y, radius_x, radius_y]: [f32; 4], color: Color) {
    let falloff = [(0.0, color), (0.3, color.faded(0.55)), (0.65, color.faded(0.15)), (1.0, color.faded(0.0))];
    painter.scoped(|| {
        painter.translate(x, y).scale(radius_x, radius_y).circle(0.0, 0.0, 1.0).fill_radial((0.0, 0.0), 1.0, &falloff);
    });
}

/// Fills the current path with a vertical gradient.
pub fn shade(painter: &Painter, top: f32, bottom: f32, upper: Color, lower: Color) {
    painter.fill_linear((0.0, top), (0.0, bottom), &[(0.0, upper), (1.0, lower)]);
}

/// Air that thickens from `top` to `bottom`, pushing back whatever is already painted.
pub fn haze(painter: &Painter, top: f32, bottom: f32, color: Color) {
    shade(painter.rect(-20.0, top, WIDTH + 40.0, HEIGHT), top, bottom, color.faded(0.0), color);
}

/// Beams that fan out from a point and fade over `length`, up to `spread` radians either side of `heading`.
pub fn light_shafts(painter: &Painter, rng: &mut Rng, [x, y, length]: [f32; 3], fan: (f32, f32), color: Color) {
    let (heading, spread) = fan;
    for beam in -3..=3 {
        let angle = heading + spread * (beam as f32 + rng.spread(0.3)) / 3.0;
        let half_width = spread * rng.between(0.04, 0.12);
        // A narrow beam inside a wide one softens the edge.
        for half_width in [half_width * 0.6, half_width * 1.3] {
            painter.begin().move_to(x, y).arc(x, y, length, angle - half_width, angle + half_width);
            painter.fill_radial((x, y), length, &[(0.0, color.faded(0.45)), (1.0, color.faded(0.0))]);
        }
    }
}

/// Stars that dim towards `bottom`.
pub fn stars(painter: &Painter, rng: &mut Rng, bottom: f32, color: Color) {
    for _ in 0..130 {
        let (x, depth, size) = (rng.between(0.0, WIDTH), rng.between(0.0, 1.0), rng.between(0.6, 1.25));
        painter.circle(x, depth * bottom, size * size).fill(color.faded((1.0 - depth) * rng.between(0.3, 1.0)));
    }
}

/// A disc in its own glow, whose lower part melts into `horizon`.
pub fn sun(painter: &Painter, [x, y, radius]: [f32; 3], color: Color, horizon: Color) {
    bloom(painter, [x, y, radius * 2.8, radius * 2.6], color.faded(0.5));
    shade(painter.circle(x, y, radius), y - radius, y + radius, color, horizon);
}

pub fn moon(painter: &Painter, rng: &mut Rng, [x, y, radius]: [f32; 3], color: Color, shadow: Color) {
    sun(painter, [x, y, radius], color, shadow);
    painter.scoped(|| {
        painter.circle(x, y, radius).clip();
        for _ in 0..26 {
            let (x, y, size) = (x + rng.spread(radius), y + rng.spread(radius), rng.between(0.2, 0.5));
            painter.circle(x, y, radius * size * size).fill(shadow.faded(0.2));
        }
    });
}

/// Long thin clouds, scattered around the height `y`.
pub fn cloud_streaks(painter: &Painter, rng: &mut Rng, y: f32, color: Color) {
    for _ in 0..9 {
        let (x, y) = (rng.between(100.0, WIDTH - 100.0), y + rng.spread(90.0));
        for _ in 0..3 {
            painter.ellipse(x + rng.spread(70.0), y + rng.spread(8.0), rng.between(70.0, 170.0), 4.5).fill(color);
        }
    }
}

/// Darkens the edges, which sets off the HUD, and the ground level, where fighters most need to stand out.
pub fn vignette(painter: &Painter) {
    let falloff = [(0.5, NAVY.faded(0.0)), (1.0, NAVY.faded(0.55))];
    painter.rect(0.0, 0.0, WIDTH, HEIGHT).fill_radial((WIDTH / 2.0, 380.0), 800.0, &falloff);
    haze(painter, 470.0, 640.0, NAVY.faded(0.25));
}
