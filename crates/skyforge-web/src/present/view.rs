//! Which part of the world is on the screen, and how the Forge's camera chooses it.

use glam::Vec2;
use skyforge_core::{Action, Match, Piece, Side};

use super::ARENA;
use super::ease::approach;

pub const WIDEST: f32 = 0.75;
pub const CLOSEST: f32 = 1.5;
/// On a small screen the camera may come this much closer, and keeps this much less room.
const SMALL_SCREEN_ZOOM: f32 = 1.5;
/// The HUD covers this much of the top of the screen.
const HUD_HEIGHT: f32 = 110.0;
/// Room kept round each fighter: to its left and above, then to its right and below.
const ROOM: [Vec2; 2] = [Vec2::new(210.0, 190.0), Vec2::new(210.0, 70.0)];
/// How far past a blast line the camera may look.
const OVERSHOOT: f32 = 30.0;
/// How long the place of a knockout stays in the picture.
const LINGER_SECONDS: f32 = 0.55;
/// Further than any two points of a stage are apart.
const FAR: f32 = 1e4;

/// The world's point `centre` is in the middle of the screen, magnified by `scale`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct View {
    pub centre: Vec2,
    pub scale: f32,
}

impl View {
    pub fn to_screen(self, point: Vec2) -> Vec2 {
        (point - self.centre) * self.scale + ARENA / 2.0
    }

    /// The nearest point to `point` that is below the HUD and `inset` screen pixels inside the picture.
    pub fn nearest_seen(self, point: Vec2, inset: f32) -> Vec2 {
        let on_screen = self.to_screen(point).max(Vec2::new(inset, HUD_HEIGHT + inset)).min(ARENA - inset);
        (on_screen - ARENA / 2.0) / self.scale + self.centre
    }

    /// Magnified further, with `focus` staying where it is on the screen.
    pub fn zoomed(self, focus: Vec2, zoom: f32) -> Self {
        Self { centre: focus + (self.centre - focus) / zoom, scale: self.scale * zoom }
    }
}

/// Keeps both fighters, and the ground that they need, in the picture.
pub struct Follower {
    pub view: View,
    /// Where each fighter was last knocked out, and the seconds for which that still matters.
    knockouts: [(Vec2, f32); 2],
}

impl Follower {
    /// `None` for a walled arena, which always fits the screen.
    pub fn new(fight: &Match) -> Option<Self> {
        let centres = Side::BOTH.map(|side| fight.fighter(side).centre());
        (!fight.setup().bounds().walled)
            .then(|| Self { view: frame(centres, fight, 1.0), knockouts: Default::default() })
    }

    pub fn linger(&mut self, side: Side, at: Vec2) {
        self.knockouts[side] = (at, LINGER_SECONDS);
    }

    pub fn advance(&mut self, fight: &Match, seconds: f32, small_screen: bool) {
        self.knockouts.iter_mut().for_each(|(_, left)| *left -= seconds);
        let tightness = if small_screen { SMALL_SCREEN_ZOOM } else { 1.0 };
        let wanted = frame(Side::BOTH.map(|side| self.subject(fight, side)), fight, tightness);
        // It opens quickly, so that nobody is lost, and closes slowly, so that it does not pump.
        let half_life = if wanted.scale < self.view.scale { 0.09 } else { 0.5 };
        self.view.scale = approach(self.view.scale, wanted.scale, half_life, seconds);
        self.view.centre = self.view.centre.lerp(wanted.centre, approach(0.0, 1.0, 0.13, seconds));
    }

    fn subject(&self, fight: &Match, side: Side) -> Vec2 {
        match self.knockouts[side] {
            (at, seconds_left) if seconds_left > 0.0 => at,
            _ if fight.fighter(side).action() == Action::Defeated => fight.fighter(side.other()).centre(),
            _ => fight.fighter(side).centre(),
        }
    }
}

fn frame([one, two]: [Vec2; 2], fight: &Match, tightness: f32) -> View {
    let ground = nearest_ground(fight.setup().layout().pieces(), one.midpoint(two));
    let (low, high) = (one.min(two).min(ground) - ROOM[0] / tightness, one.max(two).max(ground) + ROOM[1] / tightness);
    // Not `clamp`, whose panic would link float formatting.
    let scale = ((ARENA - Vec2::Y * HUD_HEIGHT) / (high - low)).min_element().max(WIDEST).min(CLOSEST * tightness);
    let centre = low.midpoint(high) - Vec2::Y * HUD_HEIGHT / 2.0 / scale;
    let (bounds, half) = (fight.setup().bounds(), ARENA / 2.0 / scale - OVERSHOOT);
    let pan = (bounds.half_width - half.x).max(0.0);
    View { centre: centre.max(Vec2::new(-pan, bounds.top)).min(Vec2::new(pan, bounds.bottom - half.y)), scale }
}

/// A block if there is one, else a platform, and something overhead only as a last resort.
fn nearest_ground(pieces: &[Piece], to: Vec2) -> Vec2 {
    let tops = pieces.iter().map(|piece| {
        let top = Vec2::new(to.x.max(piece.left).min(piece.right), piece.top);
        let rank = 2 * u8::from(piece.bottom < to.y) + u8::from(!piece.solid);
        (top, top.distance(to) + FAR * f32::from(rank))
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
