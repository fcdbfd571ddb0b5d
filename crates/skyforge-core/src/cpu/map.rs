//! The surfaces of a stage, and the way from each to each.

use glam::Vec2;

use crate::content::{Piece, Setup};

/// A route prefers fewer hops by this many pixels each.
const HOP_COST: f32 = 90.0;

#[derive(Clone, Debug)]
pub(super) struct Map {
    pub surfaces: Vec<Piece>,
    /// The first surface on the way, indexed by `from * count + to`.
    next: Vec<Option<usize>>,
}

impl Map {
    pub fn new(setup: &Setup, pace: f32) -> Self {
        let physics = &setup.rules.physics;
        let surfaces = open_surfaces(setup.layout.pieces());
        let jump_height = physics.jump_speed * physics.jump_speed / (2.0 * physics.gravity) - physics.jump_speed / 2.0;
        let jumps = f32::from(physics.air_jumps + 1);
        let (climb, span) =
            (jump_height * jumps - 12.0, physics.run_speed * pace * jumps * 1.6 * physics.jump_speed / physics.gravity);
        let hop = |from: &Piece, to: &Piece| {
            let (rise, gap) = (from.top - to.top, (to.left - from.right).max(from.left - to.right).max(0.0));
            let is_buried = from.solid && rise < 0.0 && from.left <= to.left && to.right <= from.right;
            let (low, high) = (from.right.min(to.right), from.left.max(to.left));
            let is_walled_off = setup.layout.blocks().any(|block| {
                let is_between = low <= block.left && block.right <= high;
                is_between && block.top < from.top.min(to.top) && block.bottom > from.top.min(to.top) - jump_height
            });
            let can_reach =
                rise <= climb && gap <= span * (1.0 - 0.6 * rise.max(0.0) / climb) && !is_buried && !is_walled_off;
            can_reach.then_some(HOP_COST + gap + rise.max(0.0) * rise.max(0.0) / jump_height)
        };
        Self { next: first_hops(&surfaces, hop), surfaces }
    }

    /// The surface under `feet`.
    pub fn under(&self, feet: Vec2) -> Option<usize> {
        self.best_by(|surface| (surface.top >= feet.y && surface.spans(feet.x, 15.0)).then_some(surface.top))
    }

    /// The surface that is easiest to get back to from `feet`.
    pub fn nearest(&self, feet: Vec2) -> usize {
        let effort = |surface: &Piece| {
            let gap = (surface.left - feet.x).max(feet.x - surface.right).max(0.0);
            Some(gap + 1.3 * (feet.y - surface.top).max(-60.0))
        };
        self.best_by(effort).unwrap_or(0)
    }

    /// The next surface on the way, or `from` when there is no way.
    pub fn towards(&self, from: usize, to: usize) -> usize {
        self.next[from * self.surfaces.len() + to].unwrap_or(from)
    }

    fn best_by(&self, cost: impl Fn(&Piece) -> Option<f32>) -> Option<usize> {
        let costs = self.surfaces.iter().enumerate().filter_map(|(index, surface)| Some((index, cost(surface)?)));
        costs.reduce(|best, other| if other.1 < best.1 { other } else { best }).map(|(index, _)| index)
    }
}

/// The tops of the pieces, less the stretches that a block stands on or leaves no headroom over.
fn open_surfaces(pieces: &[Piece]) -> Vec<Piece> {
    let mut surfaces = pieces.to_vec();
    for block in pieces.iter().filter(|piece| piece.solid) {
        let split = |surface: Piece| {
            let is_covered = block.top < surface.top && block.bottom > surface.top - crate::Fighter::HEIGHT;
            let left =
                Piece { right: if is_covered { surface.right.min(block.left) } else { surface.right }, ..surface };
            [Some(left), is_covered.then_some(Piece { left: surface.left.max(block.right), ..surface })]
        };
        surfaces =
            surfaces.into_iter().flat_map(split).flatten().filter(|surface| surface.left < surface.right).collect();
    }
    surfaces
}

/// Floyd and Warshall's all-pairs search.
fn first_hops(surfaces: &[Piece], hop: impl Fn(&Piece, &Piece) -> Option<f32>) -> Vec<Option<usize>> {
    let count = surfaces.len();
    let direct = |cell: usize| {
        if cell / count == cell % count { Some(0.0) } else { hop(&surfaces[cell / count], &surfaces[cell % count]) }
    };
    let mut routes: Vec<Option<(f32, usize)>> =
        (0..count * count).map(|cell| direct(cell).map(|cost| (cost, cell % count))).collect();
    for via in 0..count {
        for cell in 0..count * count {
            if let (Some(first), Some(second)) =
                (routes[cell / count * count + via], routes[via * count + cell % count])
                && routes[cell].is_none_or(|known| first.0 + second.0 < known.0)
            {
                routes[cell] = Some((first.0 + second.0, first.1));
            }
        }
    }
    routes.into_iter().map(|route| route.map(|(_, first)| first)).collect()
}
