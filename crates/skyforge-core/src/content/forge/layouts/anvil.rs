use glam::Vec2;

use super::Entry;
use crate::Piece;

pub(super) static ENTRY: Entry = Entry {
    name: "Anvil",
    summary: "Flat and wide, with nowhere to hide",
    pieces: &[Piece::block(-500.0, 500.0, 560.0, 650.0)],
    spawns: [Vec2::new(260.0, 560.0), Vec2::new(85.0, 560.0)],
};
