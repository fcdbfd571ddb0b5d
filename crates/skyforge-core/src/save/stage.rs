//! A stage's fields, in versions 1 and 2: a byte for each edge, in steps of the grid.

use glam::Vec2;

use super::wire::Wire;
use crate::{MOST_PLAYERS, Piece, PlayerId, Stage, Theme};

/// Version 2 has four starts, where version 1 leaves the later two to the rule.
pub(super) fn oldest_version(stage: &Stage) -> u8 {
    if stage.leaves_to_rule(PlayerId::Three) { 1 } else { 2 }
}

pub(super) fn walk(wire: &mut Wire, stage: &mut Stage) {
    wire.name(&mut stage.name);
    wire.part("theme").choice(&mut stage.theme, Theme::ALL);
    let placed = if wire.version >= 2 { MOST_PLAYERS } else { PlayerId::PAIR.len() };
    let spawn = |seat| point(wire.part("spawns"), stage.spawns.get(seat).copied().unwrap_or_default());
    stage.spawns = (0..placed).map(spawn).collect();
    wire.part("pieces").list(&mut stage.pieces, Stage::MOST_PIECES, Piece::platform(0.0, 0.0, 0.0), piece);
    let mut fitted = stage.clone();
    fitted.set_pieces(&stage.pieces);
    stage.spawns.players().for_each(|player| fitted.set_spawn(player, stage.spawns[player]));
    wire.require(fitted == *stage);
}

/// A platform is written as having no height.
fn piece(wire: &mut Wire, piece: &mut Piece) {
    let corner = point(wire, Vec2::new(piece.left, piece.top));
    let far = point(wire, Vec2::new(piece.right, if piece.solid { piece.bottom } else { piece.top }));
    *piece = if far.y == corner.y {
        Piece::platform(corner.x, far.x, corner.y)
    } else {
        Piece::block(corner.x, far.x, corner.y, far.y)
    };
}

fn point(wire: &mut Wire, point: Vec2) -> Vec2 {
    let mut steps = ((point - Stage::TOP_LEFT) / Stage::GRID).to_array().map(|steps| steps as u8);
    steps.iter_mut().for_each(|steps| wire.byte(steps, 0..=u8::MAX));
    Stage::TOP_LEFT + Vec2::from(steps.map(f32::from)) * Stage::GRID
}
