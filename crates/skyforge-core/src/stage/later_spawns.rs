//! Where P3 and P4 start on a stage that places only P1 and P2.

use glam::Vec2;

use super::{Stage, on_grid};
use crate::{BuiltInLayout, Fighter, Layout, Piece, PlayerId};

/// Starts are kept this far from each other, and from the end of their ground, where there is room.
const ELBOW_ROOM: f32 = 140.0;
const EDGE_ROOM: f32 = 45.0;
/// What a pixel less of either room costs, in pixels from the ideal place.
const CRAMPING_COST: f32 = 4.0;
/// More than any other costs can add up to.
const OVERLAP_COST: f32 = 10_000.0;

/// A place to stand.
#[derive(Clone, Copy)]
struct Spot {
    feet: Vec2,
    /// By how much it is too near an edge.
    exposure: f32,
}

/// The places that space the four evenly, with P3 on P1's side. There may be no ground at them.
pub(super) fn ideal([first, second]: [Vec2; 2]) -> [Vec2; 2] {
    let third = (second - first) / 3.0;
    [first + third, second - third].map(|feet| on_grid(feet, Stage::TOP_LEFT, Stage::BOTTOM_RIGHT))
}

/// `duel` is playable, and `ground` is where its two players can go and still meet. This never fails: with no room
/// for four, the starts overlap and the fighters jostle apart.
pub(super) fn choose(duel: &Layout, ground: &[Piece]) -> [Vec2; 2] {
    let taken = PlayerId::PAIR.map(|player| duel.spawns[player]);
    if let Some(own) = of_built_in(&duel.pieces, taken) {
        return own;
    }
    let (spots, ideal) = (spots(duel, ground), ideal(taken));
    mirrored_pair(&spots, taken, ideal[0]).unwrap_or_else(|| {
        let [first, second] = taken;
        let third = cheapest(&spots, &|spot| Some(cost(spot, ideal[0], &taken))).unwrap_or(first);
        let fourth = cheapest(&spots, &|spot| Some(cost(spot, ideal[1], &[first, second, third])));
        [third, fourth.unwrap_or(second)]
    })
}

/// A copy of a built-in layout plays as that layout does.
fn of_built_in(pieces: &[Piece], taken: [Vec2; 2]) -> Option<[Vec2; 2]> {
    let mut layouts = BuiltInLayout::ALL.iter().map(|built_in| built_in.layout());
    let Layout { spawns, .. } = layouts.find(|layout| layout.pieces == pieces && layout.spawns.starts_with(&taken))?;
    Some([spawns[PlayerId::Three], spawns[PlayerId::Four]])
}

fn spots(layout: &Layout, ground: &[Piece]) -> Vec<Spot> {
    let mut spots = Vec::new();
    for surface in ground {
        for step in 1..((surface.right - surface.left) / Stage::GRID) as u32 {
            let feet = Vec2::new(surface.left + step as f32 * Stage::GRID, surface.top);
            // A surface runs on over the small gaps between its pieces.
            if layout.floor_below(feet, 0.0) == Some(feet.y) && layout.has_room_for(Fighter::body_at(feet)) {
                let to_edge = (feet.x - surface.left).min(surface.right - feet.x);
                spots.push(Spot { feet, exposure: (EDGE_ROOM - to_edge).max(0.0) });
            }
        }
    }
    spots
}

/// Two starts that mirror each other as the first two do, if those are level and there is room.
fn mirrored_pair(spots: &[Spot], [first, second]: [Vec2; 2], ideal: Vec2) -> Option<[Vec2; 2]> {
    let image = |feet: Vec2| feet.with_x(first.x + second.x - feet.x);
    let third = cheapest(spots, &|spot| {
        let twin = image(spot.feet);
        let is_fair = first.y == second.y && (spot.feet.x < twin.x) == (first.x < second.x);
        let twin = spots.iter().find(|other| is_fair && other.feet == twin)?;
        let spot = Spot { exposure: spot.exposure.max(twin.exposure), ..spot };
        Some(cost(spot, ideal, &[first, second, twin.feet])).filter(|&cost| cost < OVERLAP_COST)
    })?;
    Some([third, image(third)])
}

fn cost(Spot { feet, exposure }: Spot, ideal: Vec2, others: &[Vec2]) -> f32 {
    let nearest = others.iter().map(|other| other.distance(feet)).fold(ELBOW_ROOM, f32::min);
    let overlaps = others.iter().any(|&other| Fighter::body_at(other).overlaps(Fighter::body_at(feet)));
    feet.distance(ideal) + CRAMPING_COST * (ELBOW_ROOM - nearest + exposure) + if overlaps { OVERLAP_COST } else { 0.0 }
}

fn cheapest(spots: &[Spot], cost: &dyn Fn(Spot) -> Option<f32>) -> Option<Vec2> {
    let costs = spots.iter().filter_map(|&spot| Some((spot.feet, cost(spot)?)));
    costs.reduce(|best, other| if other.1 < best.1 { other } else { best }).map(|(feet, _)| feet)
}
