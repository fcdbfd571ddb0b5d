//! What warns of the edges of an open layout.

use glam::Vec2;
use skyforge_core::{Bounds, PlayerId};

use super::fighter::Costume;
use crate::camera::View;
use crate::canvas::painter::Painter;
use crate::color::{DAMAGE, NAVY, PLAYERS};
use crate::presentation::Presentation;

/// A blast line begins to glow when a fighter is this near.
const WARNING_DISTANCE: f32 = 300.0;
const GLOW_SIZE: Vec2 = Vec2::new(190.0, 380.0);
const MARKER_RADIUS: f32 = 30.0;
const POINTER: &str = "M44 0 26-14V14z";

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

/// A fighter who is out of view or under the HUD, in a bubble that points to where it is.
pub fn draw_marker(painter: &Painter, view: View, presentation: &Presentation, player: PlayerId, costume: &Costume) {
    let (centre, animator) = (presentation.centre(player), &presentation.animators[player]);
    let beyond = view.nearest_seen(centre, 0.0).distance(centre);
    if beyond < 1.0 {
        return;
    }
    let at = view.nearest_seen(centre, MARKER_RADIUS + 18.0);
    painter.translate(at.x, at.y).scale(1.0 / view.scale, 1.0 / view.scale);
    painter.fade((beyond / 20.0).min(animator.pose.label_opacity));
    painter.scoped(|| painter.rotate((centre - at).to_angle()).fill_svg(POINTER, PLAYERS[player]));
    painter.circle(0.0, 0.0, MARKER_RADIUS).fill(NAVY.faded(0.9)).stroke(PLAYERS[player], 4.0).clip();
    let size = 0.66 / animator.size();
    costume.draw(painter.scale(size, size).translate(-centre.x, -centre.y), animator, presentation.clock);
}
