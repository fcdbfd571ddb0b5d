use glam::Vec2;

use super::Entry;
use crate::Piece;

pub(super) static ENTRY: Entry = Entry {
    name: "Summit",
    summary: "One island under three platforms",
    pieces: &[
        Piece::block(-420.0, 420.0, 560.0, 670.0),
        Piece::platform(140.0, 330.0, 440.0),
        Piece::platform(-95.0, 95.0, 320.0),
    ],
    spawns: [Vec2::new(240.0, 560.0), Vec2::new(80.0, 560.0)],
};
