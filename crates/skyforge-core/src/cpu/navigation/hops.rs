//! Whether one jump or drop leads from one surface to another.

use super::surfaces::gap_between;
use crate::Fighter;
use crate::content::{Handling, Layout, Piece};

/// How far out from a block the CPU stands to get past its side.
pub(in crate::cpu) const CLEARANCE: f32 = 30.0;
/// The half width that it allows for its body.
const GIRTH: f32 = 19.0;
/// A route prefers fewer hops, and hops in the open, by this many pixels each.
const HOP_COST: f32 = 90.0;
const DETOUR_COST: f32 = 250.0;
/// How far around a hop must be free of other blocks for it to be in the open.
const ELBOW_ROOM: f32 = 90.0;
/// Across a wider one it must commit itself, as on a detour.
const WIDEST_OPEN_GAP: f32 = 190.0;
const WIDEST_OPEN_DROP: f32 = 60.0;
/// How far in under a ledge it can steer while falling.
const LONGEST_DRIFT: f32 = 180.0;

#[derive(Clone, Copy, Debug)]
pub(super) struct Hop {
    pub to: usize,
    pub cost: f32,
    pub detour: Option<Detour>,
}

/// A way between blocks: up at one `x`, across with the feet at `height`, and down at another.
#[derive(Clone, Copy, Debug)]
pub(in crate::cpu) struct Detour {
    pub rise_x: f32,
    pub height: f32,
    pub fall_x: f32,
    /// Where it drifts to once it is below whatever it came round.
    pub land_x: f32,
}

/// A place on or just beside a surface, and the highest that feet can go above it.
#[derive(Clone, Copy)]
struct Shaft {
    x: f32,
    ceiling: f32,
}

/// What a fighter's jumps can do on a layout.
pub(super) struct Mobility<'a> {
    layout: &'a Layout,
    jump_height: f32,
    climb: f32,
    span: f32,
}

impl<'a> Mobility<'a> {
    pub fn new(layout: &'a Layout, handling: &Handling, pace: f32) -> Self {
        let Handling { gravity, air_speed, jump_speed, air_jump_speed, .. } = *handling;
        let height = |speed: f32| speed * speed / (2.0 * gravity) - speed / 2.0;
        let distance = |speed: f32| air_speed * pace * 1.6 * speed / gravity;
        let (jump_height, air_jumps) = (height(jump_speed), f32::from(handling.air_jumps));
        let climb = jump_height + air_jumps * height(air_jump_speed) - 12.0;
        Self { layout, jump_height, climb, span: distance(jump_speed) + air_jumps * distance(air_jump_speed) }
    }

    /// From each surface to each, row by row.
    pub fn hops(&self, surfaces: &[Piece]) -> Vec<Option<Hop>> {
        let shafts: Vec<Vec<Shaft>> = surfaces.iter().map(|surface| self.shafts(surface)).collect();
        let hop = |cell: usize| {
            let (from, to) = (cell / surfaces.len(), cell % surfaces.len());
            let (start, end) = (&surfaces[from], &surfaces[to]);
            let cost = self.cost(start.top - end.top, gap_between(start, end))?;
            if from == to || self.is_in_the_open(start, end) {
                return Some(Hop { to, cost: if from == to { 0.0 } else { cost }, detour: None });
            }
            let (cost, detour) = self.best_detour([start, end], [&shafts[from], &shafts[to]])?;
            Some(Hop { to, cost: cost + DETOUR_COST, detour: Some(detour) })
        };
        (0..surfaces.len() * surfaces.len()).map(hop).collect()
    }

    /// `None` if it is too high or too far.
    fn cost(&self, rise: f32, gap: f32) -> Option<f32> {
        let (rise, drop, gap) = (rise.max(0.0), (-rise).max(0.0), gap.max(0.0));
        let can_reach = rise <= self.climb && gap <= self.span * (1.0 - 0.6 * rise / self.climb) + 0.4 * drop;
        can_reach.then_some(HOP_COST + gap + rise * rise / self.jump_height)
    }

    fn is_in_the_open(&self, from: &Piece, to: &Piece) -> bool {
        let (upper, lower) = if from.top < to.top { (from, to) } else { (to, from) };
        let is_roofed = upper.solid && upper.spans(lower.left, CLEARANCE) && upper.spans(lower.right, CLEARANCE);
        let ends = [from.right.min(to.right), from.left.max(to.left)];
        let (left, right) = (ends[0].min(ends[1]) - ELBOW_ROOM, ends[0].max(ends[1]) + ELBOW_ROOM);
        let way = Piece::block(left, right, upper.top - Fighter::HEIGHT - ELBOW_ROOM, lower.top).rect();
        let is_own = |block: &Piece| [from, to].iter().any(|end| end.top == block.top && gap_between(end, block) < 0.0);
        let is_between = |piece: &Piece| from.top < piece.top && piece.top < to.top && gap_between(piece, from) < 0.0;
        let widest = if from.top < to.top { WIDEST_OPEN_DROP } else { WIDEST_OPEN_GAP };
        !is_roofed
            && gap_between(from, to) < widest
            && !self.layout.pieces().iter().any(is_between)
            && self.layout.blocks().all(|block| is_own(block) || !block.rect().overlaps(way))
    }

    fn shafts(&self, surface: &Piece) -> Vec<Shaft> {
        let mut places = vec![(surface.left + surface.right) / 2.0, surface.left + 4.0, surface.right - 4.0];
        for piece in self.layout.pieces() {
            places.extend([piece.left - CLEARANCE, piece.right + CLEARANCE]);
        }
        let shaft = |x: f32| {
            let overhead = self.layout.blocks().filter(|block| block.top < surface.top && block.spans(x, GIRTH - 1.0));
            Shaft { x, ceiling: overhead.map(|block| block.bottom + Fighter::HEIGHT).fold(f32::MIN, f32::max) }
        };
        let near = places.into_iter().filter(|&x| surface.spans(x, LONGEST_DRIFT));
        near.map(shaft).filter(|shaft| shaft.ceiling <= surface.top).collect()
    }

    fn best_detour(&self, [from, to]: [&Piece; 2], [ups, downs]: [&[Shaft]; 2]) -> Option<(f32, Detour)> {
        let mut best: Option<(f32, Detour)> = None;
        for (up, down) in ups
            .iter()
            .filter(|up| from.spans(up.x, 2.0 * CLEARANCE))
            .flat_map(|up| downs.iter().map(move |down| (up, down)))
        {
            // Not `clamp`, which would panic on the slivers that a replay may bring.
            let land_x = down.x.max(to.left + 4.0).min(to.right - 4.0);
            let (across, drift) = ((down.x - up.x).abs(), (land_x - down.x).abs());
            let cost_from = |top: f32| self.cost(from.top - top, across).map(|cost| cost + 3.0 * drift);
            let is_better = |cost: &f32| best.is_none_or(|(known, _)| *cost < known);
            if cost_from(to.top).filter(is_better).is_none() {
                continue;
            }
            let height = self.height_to_cross(up.x, down.x, from.top.min(to.top));
            let detour = Detour { rise_x: up.x, height, fall_x: down.x, land_x };
            if let Some(cost) = cost_from(if height < from.top { height } else { to.top }).filter(is_better)
                && height - headroom(across) >= up.ceiling.max(down.ceiling)
                && self.can_come_down(detour, from, to)
            {
                best = Some((cost, detour));
            }
        }
        best
    }

    /// Nothing else catches the fall, and there is room at the bottom to drift in.
    fn can_come_down(&self, Detour { height, fall_x, land_x, .. }: Detour, from: &Piece, to: &Piece) -> bool {
        let is_left_behind = |piece: &Piece| piece.top == from.top && height == from.top && !from.solid;
        let catches = |piece: &Piece| (height..to.top).contains(&piece.top) && piece.spans(fall_x, GIRTH);
        let drift_from = to.top - 0.8 * (land_x - fall_x).abs();
        let way_in = Piece::block(fall_x.min(land_x), fall_x.max(land_x), drift_from - Fighter::HEIGHT, to.top).rect();
        let can_drift = land_x == fall_x || drift_from > height && self.layout.has_room_for(way_in);
        can_drift && self.layout.pieces().iter().all(|piece| !catches(piece) || is_left_behind(piece))
    }

    /// The lowest height, from `lowest` up, at which no block lies between two places.
    fn height_to_cross(&self, one: f32, other: f32, lowest: f32) -> f32 {
        let (left, right, room) = (one.min(other), one.max(other), Fighter::HEIGHT + headroom((one - other).abs()));
        let mut height = lowest;
        loop {
            let band = Piece::block(left - GIRTH + 1.0, right + GIRTH - 1.0, height - room, height).rect();
            match self.layout.blocks().find(|block| block.rect().overlaps(band)) {
                Some(block) => height = block.top,
                None => return height,
            }
        }
    }
}

/// A longer leap needs a higher arc.
fn headroom(across: f32) -> f32 {
    ((across - 90.0) / 3.0).clamp(0.0, 70.0)
}
