//! Where a drag puts things, with snap and mirror.

use glam::Vec2;
use skyforge_core::{MOST_PLAYERS, Piece, PlayerId, Stage};

use super::parts::{Grip, Part};

pub(super) struct Drag {
    pub grip: Grip,
    pub from: Vec2,
    /// The stage when the grip was taken.
    pub base: Stage,
    /// Its starts, with those that the rule gave.
    pub spawns: [Vec2; MOST_PLAYERS],
    /// What undoing gives, which lacks a piece that the same press placed.
    pub before: Stage,
}

impl Drag {
    /// The stage with the cursor at `to`.
    pub fn result(&self, to: Vec2, step: f32, mirrors: bool) -> Stage {
        let (mut stage, shift) = (self.base.clone(), to - self.from);
        match self.grip.part {
            Part::Spawn(player) => {
                let start = self.spawns[player];
                let feet = Vec2::new(shifted(start.x, shift.x, step), shifted(start.y, shift.y, step));
                if feet == start {
                    return stage;
                }
                if stage.leaves_to_rule(player) {
                    stage.set_later_spawns(Some([self.spawns[PlayerId::Three], self.spawns[PlayerId::Four]]));
                }
                stage.set_spawn(player, feet);
                if mirrors {
                    // Starts are mirrored in pairs.
                    let twin = PlayerId::ALL[player.index() ^ 1];
                    stage.set_spawn(twin, feet.with_x(-feet.x));
                }
            }
            Part::Piece(index) => {
                let mut pieces = stage.pieces().to_vec();
                let (was, twin, handle) = (pieces[index], twin_of(&pieces, index), self.grip.handle);
                let piece = dragged(was, handle, shift, step);
                pieces[index] = piece;
                if let Some(twin) = twin.filter(|_| mirrors) {
                    pieces[twin] = mirrored(piece);
                } else if mirrors && was == mirrored(was) {
                    let edge = if handle.x < 0.0 { -piece.left } else { piece.right };
                    pieces[index] = centred(piece, if handle == Vec2::ZERO { was.right } else { edge });
                }
                stage.set_pieces(&pieces);
            }
        }
        stage
    }
}

/// `value` moved by `shift` on to a multiple of `step`. A shift of under half a step leaves it where it is.
fn shifted(value: f32, shift: f32, step: f32) -> f32 {
    if shift.abs() < step / 2.0 { value } else { snapped(value + shift, step) }
}

pub(super) fn snapped(value: f32, step: f32) -> f32 {
    (value / step).round() * step
}

/// An edge stops at the bounds, and short of the opposite edge.
fn dragged(mut piece: Piece, handle: Vec2, shift: Vec2, step: f32) -> Piece {
    let Piece { left, right, top, bottom, .. } = &mut piece;
    for (axis, low, high) in [(0, left, right), (1, top, bottom)] {
        let (least, most, size) = (Stage::TOP_LEFT[axis], Stage::BOTTOM_RIGHT[axis], Stage::SMALLEST[axis]);
        let moved = |edge: f32| shifted(edge, shift[axis], step).clamp(least, most);
        if handle == Vec2::ZERO {
            (*low, *high) = (moved(*low), moved(*low) + *high - *low);
        } else if handle[axis] < 0.0 {
            *low = moved(*low).min(*high - size);
        } else if handle[axis] > 0.0 {
            *high = moved(*high).max(*low + size);
        }
    }
    piece
}

pub fn mirrored(mut piece: Piece) -> Piece {
    (piece.left, piece.right) = (-piece.right, -piece.left);
    piece
}

pub(super) fn centred(mut piece: Piece, half_width: f32) -> Piece {
    let half_width = half_width.max(Stage::SMALLEST.x / 2.0);
    (piece.left, piece.right) = (-half_width, half_width);
    piece
}

/// Another piece that is the mirror image of this one.
pub(super) fn twin_of(pieces: &[Piece], index: usize) -> Option<usize> {
    (0..pieces.len()).find(|&other| other != index && pieces[other] == mirrored(pieces[index]))
}
