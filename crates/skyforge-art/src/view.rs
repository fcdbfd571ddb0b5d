//! Which part of the world is on the screen, and how the Forge's camera chooses it.

use glam::Vec2;
use skyforge_core::{Action, Bounds, Match, Piece, PlayerId};

use super::ARENA;
use super::ease::approach;
use super::lens::Lens;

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
/// Over the void the camera looks this far ahead of a fighter, whose fall would outrun it.
const LEAD_TICKS: f32 = 20.0;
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
    lens: Lens,
    /// Where each fighter was last knocked out, and the seconds for which that still matters.
    knockouts: [(Vec2, f32); 2],
}

impl Follower {
    /// `None` for a walled arena, which always fits the screen.
    pub fn new(fight: &Match) -> Option<Self> {
        let subject = Subject::new(PlayerId::ALL.map(|player| [fight.fighter(player).centre(); 2]), fight, 1.0);
        let (scale, bounds) = (subject.fitting_scale().clamp(WIDEST, CLOSEST), fight.setup().bounds());
        let view = View { centre: subject.centre_at(scale, bounds), scale };
        (!bounds.walled).then(|| Self { view, lens: Lens::new(scale), knockouts: Default::default() })
    }

    pub fn linger(&mut self, player: PlayerId, at: Vec2) {
        self.knockouts[player] = (at, LINGER_SECONDS);
    }

    pub fn advance(&mut self, fight: &Match, seconds: f32, small_screen: bool) {
        self.knockouts.iter_mut().for_each(|(_, left)| *left -= seconds);
        let tightness = if small_screen { SMALL_SCREEN_ZOOM } else { 1.0 };
        let subject = Subject::new(PlayerId::ALL.map(|player| self.path_of(fight, player)), fight, tightness);
        self.view.scale = self.lens.advance(subject.fitting_scale(), WIDEST..=CLOSEST * tightness, seconds);
        let wanted = subject.centre_at(self.view.scale, fight.setup().bounds());
        self.view.centre = self.view.centre.lerp(wanted, approach(0.0, 1.0, 0.13, seconds));
    }

    /// Where a fighter is, and where it is falling to.
    fn path_of(&self, fight: &Match, player: PlayerId) -> [Vec2; 2] {
        let (fighter, centre) = (fight.fighter(player), fight.fighter(player).centre());
        let is_below = |piece: &Piece| (piece.left..=piece.right).contains(&centre.x) && piece.top > centre.y;
        match self.knockouts[player] {
            (at, seconds_left) if seconds_left > 0.0 => [at; 2],
            _ if fighter.action() == Action::Defeated => [fight.fighter(player.other()).centre(); 2],
            _ if fight.setup().layout().pieces().iter().any(is_below) => [centre; 2],
            _ => {
                let depth = centre.y + fighter.velocity().y.max(0.0) * LEAD_TICKS;
                [centre, centre.with_y(depth.min(fight.setup().bounds().bottom))]
            }
        }
    }
}

/// The corners of the part of the world that has to be seen.
struct Subject([Vec2; 2]);

impl Subject {
    fn new([[one, one_ahead], [two, two_ahead]]: [[Vec2; 2]; 2], fight: &Match, tightness: f32) -> Self {
        let ground = nearest_ground(fight.setup().layout().pieces(), one.midpoint(two));
        let (least, most) = (one.min(two).min(ground), one_ahead.max(two_ahead).max(ground));
        Self([least - ROOM[0] / tightness, most + ROOM[1] / tightness])
    }

    fn fitting_scale(&self) -> f32 {
        ((ARENA - Vec2::Y * HUD_HEIGHT) / (self.0[1] - self.0[0])).min_element()
    }

    fn centre_at(&self, scale: f32, bounds: Bounds) -> Vec2 {
        let centre = self.0[0].midpoint(self.0[1]) - Vec2::Y * HUD_HEIGHT / 2.0 / scale;
        let half = ARENA / 2.0 / scale - OVERSHOOT;
        let pan = (bounds.half_width - half.x).max(0.0);
        centre.max(Vec2::new(-pan, bounds.top)).min(Vec2::new(pan, bounds.bottom - half.y))
    }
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
