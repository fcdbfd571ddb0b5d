//! The surfaces of a layout, and the way from each to each.

mod hops;
mod surfaces;

use glam::Vec2;

pub(super) use self::hops::{CLEARANCE, Detour};
use self::hops::{Hop, Mobility};
use crate::Fighter;
use crate::content::{Handling, Layout, Ledge, Piece};

const NO_WAY: f32 = 50_000.0;

#[derive(Clone, Debug)]
pub(crate) struct NavGraph {
    pub(super) surfaces: Vec<Piece>,
    /// The first hop on the way, with the cost of the whole way. Indexed by `from * count + to`.
    routes: Vec<Option<Hop>>,
}

impl NavGraph {
    pub fn new(layout: &Layout, handling: &Handling, pace: f32) -> Self {
        let surfaces = surfaces::open(layout);
        let mut routes = Mobility::new(layout, handling, pace).hops(&surfaces);
        join_up(&mut routes, surfaces.len());
        Self { surfaces, routes }
    }

    /// Whether there is a surface that fighters at all `places` can get to.
    pub fn lets_meet(&self, places: &[Vec2]) -> bool {
        let starts: Vec<Option<usize>> = places.iter().map(|&feet| self.under(feet)).collect();
        (0..self.surfaces.len()).any(|to| starts.iter().all(|from| from.is_some_and(|from| self.leads(from, to))))
    }

    /// The surfaces that a fighter from one of `places` can get to, and from which it can still meet all the others.
    pub fn common_ground(&self, places: &[Vec2]) -> Vec<Piece> {
        let starts: Vec<usize> = places.iter().filter_map(|&feet| self.under(feet)).collect();
        // The highest meeting place, since a lower one may be a pit with no way out.
        let hub = self.best_by(|to, surface| starts.iter().all(|&from| self.leads(from, to)).then_some(surface.top));
        let is_common = |&index: &usize| {
            hub.is_some_and(|hub| self.leads(index, hub)) && starts.iter().any(|&from| self.leads(from, index))
        };
        (0..self.surfaces.len()).filter(is_common).map(|index| self.surfaces[index]).collect()
    }

    /// Whether there is a way from one surface to another.
    pub fn leads(&self, from: usize, to: usize) -> bool {
        self.route(from, to).is_some()
    }

    /// The surface under `feet`.
    pub(super) fn under(&self, feet: Vec2) -> Option<usize> {
        self.best_by(|_, surface| (surface.top >= feet.y && surface.spans(feet.x, 16.0)).then_some(surface.top))
    }

    /// The surface that is easiest to get back to from `feet`.
    pub(super) fn nearest(&self, feet: Vec2) -> usize {
        self.best_by(|_, surface| Some(effort(feet, surface))).unwrap_or(0)
    }

    /// `to`, or failing that the surface nearest to it that can be reached from `from`.
    pub(super) fn closest_to(&self, from: usize, to: usize) -> usize {
        if self.leads(from, to) {
            return to;
        }
        self.best_by(|index, _| self.route(from, index).map(|_| self.remoteness(index, to))).unwrap_or(from)
    }

    /// The cost of the way from one surface to another. With no way it is more than any, and grows with the distance.
    pub(super) fn remoteness(&self, from: usize, to: usize) -> f32 {
        let (start, goal) = (&self.surfaces[from], &self.surfaces[to]);
        let feet = Vec2::new((goal.left + goal.right) / 2.0, goal.top);
        let distance = || start.rect().nearest_to(feet).with_y(start.top).distance(feet);
        self.route(from, to).map_or_else(|| NO_WAY + distance(), |hop| hop.cost)
    }

    /// The surface that a fighter stands on, or hangs from.
    pub(super) fn holding(&self, fighter: &Fighter) -> Option<usize> {
        self.under(fighter.ledge().map_or(fighter.position, Ledge::standing_place))
    }

    /// The next surface on the way, or `from` when there is no way.
    pub(super) fn towards(&self, from: usize, to: usize) -> usize {
        self.route(from, to).map_or(from, |hop| hop.to)
    }

    /// How to get to that surface, if blocks are in the way.
    pub(super) fn detour(&self, from: usize, to: usize) -> Option<Detour> {
        self.route(from, to)?.detour
    }

    fn route(&self, from: usize, to: usize) -> Option<&Hop> {
        self.routes[from * self.surfaces.len() + to].as_ref()
    }

    fn best_by(&self, cost: impl Fn(usize, &Piece) -> Option<f32>) -> Option<usize> {
        let costs =
            self.surfaces.iter().enumerate().filter_map(|(index, surface)| Some((index, cost(index, surface)?)));
        costs.reduce(|best, other| if other.1 < best.1 { other } else { best }).map(|(index, _)| index)
    }
}

fn effort(feet: Vec2, surface: &Piece) -> f32 {
    (surface.left - feet.x).max(feet.x - surface.right).max(0.0) + 1.3 * (feet.y - surface.top).max(-60.0)
}

/// Floyd and Warshall's all-pairs search.
fn join_up(routes: &mut [Option<Hop>], count: usize) {
    for via in 0..count {
        for from in 0..count {
            let Some(first) = routes[from * count + via] else { continue };
            for to in 0..count {
                if let Some(second) = routes[via * count + to]
                    && routes[from * count + to].is_none_or(|known| first.cost + second.cost < known.cost)
                {
                    routes[from * count + to] = Some(Hop { cost: first.cost + second.cost, ..first });
                }
            }
        }
    }
}
