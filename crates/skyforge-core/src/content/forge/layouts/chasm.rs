use glam::Vec2;

use super::Entry;
use crate::Piece;

pub(super) static ENTRY: Entry = Entry {
    name: "Chasm",
    summary: "Two islands and a drop between them",
    pieces: &[Piece::block(90.0, 500.0, 560.0, 720.0), Piece::platform(-130.0, 130.0, 445.0)],
    spawns: [Vec2::new(300.0, 560.0), Vec2::new(85.0, 445.0)],
};
