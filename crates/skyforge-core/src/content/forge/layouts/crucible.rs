use glam::Vec2;

use super::Entry;
use crate::Piece;

pub(super) static ENTRY: Entry = Entry {
    name: "Crucible",
    summary: "Walls to jump from, and few ways out",
    pieces: &[
        Piece::block(-500.0, 500.0, 590.0, 670.0),
        Piece::block(410.0, 500.0, 400.0, 590.0),
        Piece::platform(-140.0, 140.0, 465.0),
    ],
    spawns: [Vec2::new(250.0, 590.0), Vec2::new(85.0, 590.0)],
};
