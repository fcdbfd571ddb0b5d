use glam::Vec2;

use super::Entry;
use crate::Piece;

pub(super) static ENTRY: Entry = Entry {
    name: "Citadel",
    summary: "A tower that blocks shots and splits the floor",
    pieces: &[
        Piece::block(-460.0, 460.0, 580.0, 670.0),
        Piece::block(-90.0, 90.0, 470.0, 580.0),
        Piece::platform(230.0, 400.0, 400.0),
    ],
    spawns: [Vec2::new(290.0, 580.0), Vec2::new(70.0, 470.0)],
};
