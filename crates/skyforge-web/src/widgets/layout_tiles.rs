//! A tile for each built-in layout, with its plan.

use skyforge_core::{BuiltInLayout, Piece};

use super::parts::plan;
use super::wiring::Wiring;
use crate::dom::{El, el};
use crate::effect::ScreenCommand;

/// Returns their group, and the tiles.
pub fn layout_tiles<C: ScreenCommand>(wiring: &mut Wiring<C>, command: fn(BuiltInLayout) -> C) -> (El, Vec<El>) {
    let tile = |&stage: &BuiltInLayout| {
        let tile = wiring.button("layout", command(stage)).attr("title", stage.summary());
        label_tile(&tile, stage.layout().pieces(), stage.name());
        tile
    };
    let tiles: Vec<El> = BuiltInLayout::ALL.iter().map(tile).collect();
    (el("div", "layouts").attr("role", "group").attr("aria-label", "Layouts").children(&tiles), tiles)
}

pub fn label_tile(tile: &El, pieces: &[Piece], name: &str) {
    tile.fill(&plan(pieces));
    tile.append(&el("span", "").text(name));
}
