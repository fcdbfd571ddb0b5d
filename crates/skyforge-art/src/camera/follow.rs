//! How the camera follows the fighters on an open layout.

use glam::Vec2;
use skyforge_core::{Action, Bounds, MOST_PLAYERS, Match, PerPlayer, Piece, PlayerId};

use super::auto_zoom::AutoZoom;
use super::view::{HUD_HEIGHT, View};
use crate::ARENA;
use crate::ease::approach;

pub const MIN_SCALE: f32 = 0.75;
pub const MAX_SCALE: f32 = 1.5;
/// On a small screen the camera may come this much closer, and keeps this much less room.
const SMALL_SCREEN_ZOOM: f32 = 1.5;
/// Room kept round each fighter: to its left and above, then to its right and below.
const MARGIN: [Vec2; 2] = [Vec2::new(210.0, 190.0), Vec2::new(210.0, 70.0)];
/// How far past a blast line the camera may look.
const OVERSHOOT: f32 = 30.0;
/// How long the place of a knockout stays in the picture.
const LINGER_SECONDS: f32 = 0.55;
/// Over the void the camera looks this far ahead of a fighter, whose fall would outrun it.
const LEAD_TICKS: f32 = 20.0;

/// Keeps every fighter, and the ground that they need, in the picture.
pub struct Follow {
    pub view: View,
    auto_zoom: AutoZoom,
    /// Where each fighter was last knocked out, and the seconds for which that still matters.
    knockouts: [(Vec2, f32); MOST_PLAYERS],
}

impl Follow {
    /// `None` for a walled arena, which always fits the screen.
    pub fn new(fight: &Match) -> Option<Self> {
        let target = Target::new(&fight.per_player(|player| [fight.fighter(player).centre(); 2]), fight, 1.0);
        let (scale, bounds) = (target.fitting_scale().clamp(MIN_SCALE, MAX_SCALE), fight.setup().bounds());
        let view = View { centre: target.centre_at(scale, bounds), scale };
        (!bounds.walled).then(|| Self { view, auto_zoom: AutoZoom::new(scale), knockouts: Default::default() })
    }

    pub fn linger(&mut self, player: PlayerId, at: Vec2) {
        self.knockouts[player] = (at, LINGER_SECONDS);
    }

    pub fn advance(&mut self, fight: &Match, seconds: f32, small_screen: bool) {
        self.knockouts.iter_mut().for_each(|(_, left)| *left -= seconds);
        let tightness = if small_screen { SMALL_SCREEN_ZOOM } else { 1.0 };
        let target = Target::new(&fight.per_player(|player| self.path_of(fight, player)), fight, tightness);
        self.view.scale = self.auto_zoom.advance(target.fitting_scale(), MIN_SCALE..=MAX_SCALE * tightness, seconds);
        let wanted = target.centre_at(self.view.scale, fight.setup().bounds());
        self.view.centre = self.view.centre.lerp(wanted, approach(0.0, 1.0, 0.13, seconds));
    }

    /// Where a fighter is, and where it is falling to.
    fn path_of(&self, fight: &Match, player: PlayerId) -> [Vec2; 2] {
        let (fighter, centre) = (fight.fighter(player), fight.fighter(player).centre());
        let is_below = |piece: &Piece| (piece.left..=piece.right).contains(&centre.x) && piece.top > centre.y;
        match self.knockouts[player] {
            (at, seconds_left) if seconds_left > 0.0 => [at; 2],
            _ if fighter.action() == Action::Defeated => [fight.fighter(fight.nearest_foe(player)).centre(); 2],
            _ if fight.setup().layout().pieces().iter().any(is_below) => [centre; 2],
            _ => {
                let depth = centre.y + fighter.velocity().y.max(0.0) * LEAD_TICKS;
                [centre, centre.with_y(depth.min(fight.setup().bounds().bottom))]
            }
        }
    }
}

/// The corners of the part of the world that has to be seen.
struct Target([Vec2; 2]);

impl Target {
    fn new(paths: &PerPlayer<[Vec2; 2]>, fight: &Match, tightness: f32) -> Self {
        let middle = paths.iter().map(|[now, _]| now).sum::<Vec2>() / paths.len() as f32;
        let ground = nearest_ground(fight.setup().layout().pieces(), middle);
        let (least, most) =
            paths.iter().fold((ground, ground), |(least, most), &[now, ahead]| (least.min(now), most.max(ahead)));
        Self([least - MARGIN[0] / tightness, most + MARGIN[1] / tightness])
    }

    fn fitting_scale(&self) -> f32 {
        ((ARENA - Vec2::Y * HUD_HEIGHT) / (self.0[1] - self.0[0])).min_element()
    }

    fn centre_at(&self, scale: f32, bounds: Bounds) -> Vec2 {
        let centre = self.0[0].midpoint(self.0[1]) - Vec2::Y * HUD_HEIGHT / 2.0 / scale;
        let half = ARENA / 2.0 / scale - OVERSHOOT;
        let pan = (bounds.half_width - half.x).max(0.0);
        // Not `clamp`: on a low layout the limits cross, and the bottom one wins.
        centre.max(Vec2::new(-pan, bounds.top)).min(Vec2::new(pan, bounds.bottom - half.y))
    }
}

/// A block if there is one, else a platform, and something overhead only as a last resort.
fn nearest_ground(pieces: &[Piece], to: Vec2) -> Vec2 {
    let tops = pieces.iter().map(|piece| {
        let top = Vec2::new(to.x.clamp(piece.left, piece.right), piece.top);
        (top, (piece.bottom < to.y, !piece.solid, top.distance(to)))
    });
    tops.reduce(|best, top| if top.1 < best.1 { top } else { best }).map_or(to, |(top, _)| top)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_ground_is_what_the_fighters_would_land_on() {
        let (floor, roof) = (Piece::block(-400.0, 400.0, 560.0, 640.0), Piece::block(-60.0, 60.0, 200.0, 240.0));
        let ledge = Piece::platform(-100.0, 100.0, 400.0);
        let ground = |pieces: &[Piece], y| nearest_ground(pieces, Vec2::new(0.0, y)).y;
        assert_eq!([150.0, 280.0, 700.0].map(|y| ground(&[roof, ledge, floor], y)), [200.0, 560.0, 560.0]);
        assert_eq!(ground(&[roof, ledge], 280.0), 400.0);
    }
}
