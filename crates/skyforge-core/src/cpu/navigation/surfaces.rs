//! Where a fighter can stand.

use crate::Fighter;
use crate::content::{Layout, Piece};

/// A fighter needs this much floor between two blocks.
const NARROWEST: f32 = 34.0;

/// The tops of the pieces, joined where they are level and touch, less the stretches with no headroom.
pub(super) fn open(layout: &Layout) -> Vec<Piece> {
    let mut surfaces: Vec<Piece> = Vec::new();
    for &(mut piece) in layout.pieces() {
        let touches = |piece: &Piece, other: &Piece| other.top == piece.top && gap_between(piece, other) <= 10.0;
        while let Some(index) = surfaces.iter().position(|other| touches(&piece, other)) {
            let other = surfaces.remove(index);
            (piece.left, piece.right) = (piece.left.min(other.left), piece.right.max(other.right));
            (piece.bottom, piece.solid) = (piece.bottom.max(other.bottom), piece.solid || other.solid);
        }
        surfaces.push(piece);
    }
    for block in layout.blocks() {
        for surface in std::mem::take(&mut surfaces) {
            if block.top < surface.top && block.bottom > surface.top - Fighter::HEIGHT {
                surfaces.push(Piece { right: surface.right.min(block.left), ..surface });
                surfaces.push(Piece { left: surface.left.max(block.right), ..surface });
            } else {
                surfaces.push(surface);
            }
        }
        surfaces.retain(|surface| surface.right - surface.left >= NARROWEST);
    }
    if surfaces.is_empty() { layout.pieces().to_vec() } else { surfaces }
}

/// Side to side, and below zero where they overlap.
pub(super) fn gap_between(one: &Piece, other: &Piece) -> f32 {
    (other.left - one.right).max(one.left - other.right)
}
