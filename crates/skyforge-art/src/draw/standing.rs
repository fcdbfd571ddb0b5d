//! A Forge fighter standing alone, as a still picture.

use glam::Vec2;
use skyforge_core::Design;

use super::rig::Figure;
use crate::animator::Pose;
use crate::canvas::painter::Painter;
use crate::canvas::sprite::painted_part;
use crate::color::{Color, PLAYERS, rgb};
use crate::rig::Rig;

/// Light enough to show a dark outline, and dark enough to show a glow.
pub const BACKGROUND: Color = rgb(0x1F2452);
/// No fighter reaches further than this from its feet.
const REACH: Vec2 = Vec2::splat(200.0);
/// How much of the picture's width or height the fighter takes up.
const FILL: f32 = 0.92;

/// Covers a picture of `size`, with the fighter as large as fits in the middle.
pub fn draw(painter: &Painter, design: &Design, size: Vec2) {
    // The halo's faint rim would be cut by the edge, or else push the fighter off centre.
    let paint = |painter: &Painter, pixel_scale| stand(painter, design, &figure(design, pixel_scale).without_halo());
    let (corner, extent) =
        painted_part(-REACH, REACH * 2.0, &|trial| paint(trial, 1.0)).unwrap_or((-REACH, REACH * 2.0));
    let zoom = (size / extent).min_element() * FILL;
    let feet = size / 2.0 - (corner + extent / 2.0) * zoom;
    painter.rect(0.0, 0.0, size.x, size.y).fill(BACKGROUND);
    painter.scoped(|| {
        paint(painter.translate(feet.x, feet.y).scale(zoom, zoom), zoom * painter.pixel_scale());
    });
}

/// With its feet at the origin, facing right. `pixel_scale` is the device pixels to one of its units.
pub fn draw_at_origin(painter: &Painter, design: &Design, pixel_scale: f32) {
    stand(painter, design, &figure(design, pixel_scale));
}

fn figure(design: &Design, pixel_scale: f32) -> Figure {
    Figure::new(design, PLAYERS[0], pixel_scale)
}

fn stand(painter: &Painter, design: &Design, figure: &Figure) {
    let pose = Pose { feet: Vec2::ZERO, turn: 1.0, opacity: 1.0, presence: 1.0, ..Pose::default() };
    figure.draw(painter, &pose, &Rig::new(design), 0.0);
}
