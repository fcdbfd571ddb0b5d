//! What warns of the edges of an open layout.

use glam::Vec2;
use skyforge_core::Bounds;

use crate::camera::View;
use crate::canvas::painter::Painter;
use crate::color::DAMAGE;

/// A blast line begins to glow when a fighter is this near.
const WARNING_DISTANCE: f32 = 300.0;
const GLOW_SIZE: Vec2 = Vec2::new(190.0, 380.0);

/// Lights the stretch of each blast line that a fighter at `centre` is near, or the screen's edge if that is nearer.
pub fn draw_blast_lines(painter: &Painter, bounds: Bounds, view: View, centre: Vec2) {
    let lines =
        [centre.with_x(bounds.half_width.copysign(centre.x)), centre.with_y(bounds.top), centre.with_y(bounds.bottom)];
    for (nearest, size) in lines.into_iter().zip([GLOW_SIZE, GLOW_SIZE.perp().abs(), GLOW_SIZE.perp().abs()]) {
        let danger = 1.0 - nearest.distance(centre) / WARNING_DISTANCE;
        if danger > 0.0 {
            let seen = view.nearest_seen(nearest, 0.0);
            painter.oval_glow(seen.x, seen.y, size.x, size.y, DAMAGE.faded(danger * 1.4));
            let line = if size == GLOW_SIZE { size.with_x(7.0) } else { size.with_y(7.0) };
            painter.oval_glow(nearest.x, nearest.y, line.x, line.y, DAMAGE.lightened(0.6).faded(danger * 2.0));
        }
    }
}

/// From 0, at a safe distance from every blast line, to 1 on one.
pub fn danger(bounds: Bounds, centre: Vec2) -> f32 {
    let distance = (bounds.half_width - centre.x.abs()).min(centre.y - bounds.top).min(bounds.bottom - centre.y);
    (1.0 - distance / WARNING_DISTANCE).clamp(0.0, 1.0)
}
