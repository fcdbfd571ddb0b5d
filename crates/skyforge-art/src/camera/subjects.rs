//! What the camera has to show.

use glam::Vec2;
use skyforge_core::{Bounds, MOST_PLAYERS, Match, PerPlayer, Piece, PlayerId};

/// Over the void the camera looks this far ahead of a fighter, whose fall would outrun it.
const FALL_LEAD_TICKS: f32 = 20.0;
/// A close shot looks this far ahead of a run or a launch.
const RUN_LEAD_TICKS: f32 = 7.0;

#[derive(Clone, Copy)]
pub struct Subject {
    pub player: PlayerId,
    pub at: Vec2,
    /// How far it will soon have gone across, and down into the void.
    pub lead: Vec2,
}

pub struct Subjects {
    /// Never empty, and without those who are out of the match.
    pub fighters: PerPlayer<Subject>,
    /// What they would land on.
    pub ground: Vec2,
    pub bounds: Bounds,
}

impl Subjects {
    /// A player with a `held` place is shown there, wherever the fighter is.
    pub fn of(fight: &Match, held: [Option<Vec2>; MOST_PLAYERS]) -> Self {
        let (pieces, bounds) = (fight.setup().layout().pieces(), fight.setup().bounds());
        let subject = |player| match held[player] {
            Some(at) => Some(Subject { player, at, lead: Vec2::ZERO }),
            None => moving(fight, player),
        };
        let mut fighters: PerPlayer<_> = fight.players().filter_map(subject).collect();
        if fighters.is_empty() {
            fighters =
                [Subject { player: PlayerId::One, at: nearest_ground(pieces, Vec2::ZERO), lead: Vec2::ZERO }].into();
        }
        let middle = fighters.iter().map(|subject| subject.at).sum::<Vec2>() / fighters.len() as f32;
        Self { fighters, ground: nearest_ground(pieces, middle), bounds }
    }
}

fn moving(fight: &Match, player: PlayerId) -> Option<Subject> {
    let fighter = Some(fight.fighter(player)).filter(|fighter| !fighter.is_defeated())?;
    let (at, velocity) = (fighter.centre(), fighter.velocity());
    let is_below = |piece: &Piece| (piece.left..=piece.right).contains(&at.x) && piece.top > at.y;
    let depth =
        if fight.setup().layout().pieces().iter().any(is_below) { 0.0 } else { fight.setup().bounds().bottom - at.y };
    let fall = (velocity.y * FALL_LEAD_TICKS).min(depth).max(0.0);
    Some(Subject { player, at, lead: Vec2::new(velocity.x * RUN_LEAD_TICKS, fall) })
}

/// A block if there is one, else a platform, and something overhead only as a last resort.
pub fn nearest_ground(pieces: &[Piece], to: Vec2) -> Vec2 {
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
