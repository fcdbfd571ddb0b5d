//! Fighters who are out of view or under the HUD, each in a bubble that points to where it is.

use std::f32::consts::{FRAC_PI_2, TAU};

use glam::Vec2;
use skyforge_core::{PerPlayer, PlayerId};

use super::fighter::Costume;
use super::{MatchScene, edges};
use crate::camera::Viewport;
use crate::canvas::painter::Painter;
use crate::color::{DAMAGE, NAVY, PLAYERS, WHITE};

const RADIUS: f32 = 30.0;
/// With its gauge and pointer.
const REACH: f32 = 54.0;
const POINTER: &str = "M53 0 37-12V12z";
/// However small the arena is on the page.
const LEAST_CSS_RADIUS: f32 = 21.0;

/// On the screen.
struct Marker {
    player: PlayerId,
    at: Vec2,
    towards: Vec2,
    size: f32,
    opacity: f32,
}

/// Draws in the screen's coordinates.
pub fn draw(painter: &Painter, scene: MatchScene, costumes: &PerPlayer<&Costume>) {
    let mut markers: PerPlayer<_> = scene.fight.players().filter_map(|player| Marker::of(scene, player)).collect();
    let Some(view) = scene.presentation.view() else { return };
    for index in 1..markers.len() {
        let (placed, rest) = markers.split_at_mut(index);
        rest[0].step_clear_of(placed, view.viewport);
    }
    for marker in markers.iter() {
        painter.scoped(|| marker.draw(painter, scene, costumes[marker.player]));
    }
}

impl Marker {
    fn of(MatchScene { presentation, .. }: MatchScene, player: PlayerId) -> Option<Self> {
        let (view, centre) = (presentation.view_of(player)?, presentation.centre(player));
        let beyond = view.nearest_seen(centre, 0.0).distance(centre);
        let opacity = (beyond / 20.0).min(presentation.animators[player].pose.label_opacity);
        let size = (LEAST_CSS_RADIUS / RADIUS / view.viewport.css_scale).max(1.0);
        let at = view.to_screen(view.nearest_seen(centre, REACH * size));
        (opacity > 0.05).then(|| Self { player, at, towards: view.to_screen(centre), size, opacity })
    }

    /// Slides along its edge of the screen, towards the middle, past any that are in its way.
    fn step_clear_of(&mut self, placed: &[Self], viewport: Viewport) {
        let (room, outwards) = (2.0 * (RADIUS + 10.0) * self.size, (self.towards - self.at).abs());
        let axis = if outwards.x > outwards.y { Vec2::Y } else { Vec2::X };
        let along = axis * (viewport.size / 2.0 - self.at).dot(axis).signum();
        for other in placed.iter().cycle().take(placed.len() * placed.len()) {
            let gap = other.at - self.at;
            if gap.length() < room - 0.1 {
                self.at += along * (gap.dot(along) + (room * room - gap.perp_dot(along).powi(2)).sqrt());
            }
        }
    }

    fn draw(&self, painter: &Painter, MatchScene { fight, presentation }: MatchScene, costume: &Costume) {
        let (animator, color) = (&presentation.animators[self.player], PLAYERS[self.player]);
        let (centre, way) = (animator.centre(), (self.towards - self.at).normalize_or_zero());
        let danger = edges::danger(fight.setup().bounds(), centre);
        painter.translate(self.at.x, self.at.y).scale(self.size, self.size).fade(self.opacity);
        painter.scoped(|| painter.rotate(way.to_angle()).fill_svg(POINTER, color));
        painter.circle(0.0, 0.0, RADIUS + 8.0).fill(NAVY.mixed(DAMAGE, 0.6 * danger * danger).faded(0.92));
        draw_gauge(painter, danger);
        painter.scoped(|| {
            painter.circle(0.0, 0.0, RADIUS - 1.0).stroke(color, 4.0).clip();
            let size = 0.66 / animator.size();
            costume.draw(painter.scale(size, size).translate(-centre.x, -centre.y), animator, presentation.clock);
        });
        let badge = way * -(RADIUS + 8.0);
        costume.label.draw_badge(painter.translate(badge.x, badge.y).scale(1.15, 1.15));
    }
}

/// A ring that closes as the fighter nears a blast line. It is white, which is no player's colour.
fn draw_gauge(painter: &Painter, danger: f32) {
    if danger > 0.0 {
        painter.begin().arc(0.0, 0.0, RADIUS + 5.0, -FRAC_PI_2, TAU * danger - FRAC_PI_2).stroke(WHITE, 4.0);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn markers_at_one_place_line_up_along_their_edge() {
        let mut placed = Vec::new();
        for player in PlayerId::ALL {
            let (at, towards) = (Vec2::new(1226.0, 600.0), Vec2::new(1400.0, 600.0));
            let mut marker = Marker { player, at, towards, size: 1.0, opacity: 1.0 };
            marker.step_clear_of(&placed, Viewport::WIDE);
            placed.push(marker);
        }
        assert!(placed.iter().map(|marker| marker.at.y).eq([600.0, 520.0, 440.0, 360.0]));
    }
}
