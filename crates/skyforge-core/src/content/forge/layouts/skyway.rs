use glam::Vec2;

use super::Entry;
use crate::Piece;

pub(super) static ENTRY: Entry = Entry {
    name: "Skyway",
    summary: "A small floor and a long way down",
    pieces: &[
        Piece::block(-230.0, 230.0, 580.0, 630.0),
        Piece::platform(280.0, 500.0, 480.0),
        Piece::platform(50.0, 240.0, 370.0),
    ],
    spawns: [Vec2::new(170.0, 580.0), Vec2::new(145.0, 370.0)],
};
