//! Finding a way to a foe when the routes have none, or the one that they have keeps failing.

use glam::Vec2;

use super::Situation;
use super::navigation::CLEARANCE;
use super::planner::Rng;
use super::stunt::{Course, Start};
use crate::content::Piece;

/// A route is given this long to bring it to the foe.
const PATIENCE_TICKS: u32 = 240;
/// It rehearses one stunt this often, which keeps a tick cheap.
const IDEA_TICKS: u32 = 3;
/// With no stunt found in this long, it goes to look from another surface.
const VANTAGE_TICKS: u32 = 210;
/// A stunt must bring it this many pixels nearer.
const PROGRESS: f32 = 40.0;

#[derive(Clone, Debug, Default)]
pub(super) struct Stuck {
    /// Since it last stood on the foe's surface, or either of them was hurt.
    ticks: u32,
    healths: [f32; 2],
    /// The surface that it is going to look from.
    pub vantage: Option<usize>,
}

impl Stuck {
    /// Call it on every tick. It gives a stunt that is known to bring it nearer, when it needs one and has found one.
    pub fn way_out(&mut self, situation: &Situation, rng: &mut Rng) -> Option<Course> {
        let (graph, foe) = (situation.graph, situation.observation.foe);
        let (there, healths) = (graph.under(foe.position), [situation.me.health, foe.health]);
        if healths != self.healths || situation.me.grounded && situation.footing == there {
            *self = Self { healths, ..Self::default() };
            return None;
        }
        self.ticks += 1;
        if self.ticks > PATIENCE_TICKS && self.ticks.is_multiple_of(VANTAGE_TICKS) {
            let any = rng.below(graph.surfaces.len() as u32) as usize;
            self.vantage = self.vantage.is_none().then_some(any);
        }
        let (here, there) = (situation.footing?, there?);
        let is_stuck = self.ticks > PATIENCE_TICKS || foe.grounded && !graph.leads(here, there);
        if !(is_stuck && situation.me.grounded && situation.is_free() && self.ticks.is_multiple_of(IDEA_TICKS)) {
            return None;
        }
        let course = any_course(situation, [here, there], rng);
        let end = situation.rehearse(course).and_then(|me| graph.holding(&me))?;
        let is_progress = graph.remoteness(end, there) < graph.remoteness(here, there) - PROGRESS;
        if is_progress && graph.leads(end, there) {
            self.vantage = None;
        }
        is_progress.then_some(course)
    }
}

/// Half are for the foe's surface, and half for any.
fn any_course(situation: &Situation, [here, there]: [usize; 2], rng: &mut Rng) -> Course {
    let surfaces = &situation.graph.surfaces;
    let (from, feet) = (&surfaces[here], situation.me.position);
    let to = if rng.unit() < 0.5 { &surfaces[there] } else { rng.pick(surfaces) };
    let obstacle = if rng.unit() < 0.6 { to } else { rng.pick(situation.setup.layout.pieces()) };
    let via = Vec2::new(*rng.pick(&[obstacle.left - CLEARANCE, obstacle.right + CLEARANCE]), obstacle.top);
    let anywhere = from.left + rng.unit() * (from.right - from.left);
    let take_off_x = on(from, *rng.pick(&[via.x, via.x, anywhere, feet.x]));
    let starts = if to.top < from.top { &[Start::Jump][..] } else { &[Start::Jump, Start::Fall, Start::DropThrough] };
    Course {
        take_off_x,
        start: *rng.pick(starts),
        via,
        via_ticks: *rng.pick(&[0, 15, 30, 50, 80, 200, 200]),
        goal: Vec2::new(on(to, *rng.pick(&[via.x, via.x, (to.left + to.right) / 2.0])), to.top),
        patience: *rng.pick(&[-1.0, -1.0, 3.0, 7.0, 11.0]),
        slope: *rng.pick(&[0.2, 0.6, 2.0]),
        lunges: rng.unit() < 0.3,
    }
}

/// The place on `surface` that is nearest to `x`.
fn on(surface: &Piece, x: f32) -> f32 {
    x.max(surface.left + 4.0).min(surface.right - 4.0)
}
