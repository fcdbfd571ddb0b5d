//! A tile for each layout, with its plan, then the player's own stage and the way into the editor.

use skyforge_core::{Piece, Stage};

use crate::app::editor::{Action, Request};
use crate::app::forge::Site;
use crate::app::{App, Command};
use crate::browser::dom::{El, el};
use crate::browser::ui::parts::{icon, plan};
use crate::browser::ui::wiring::{Shown, Wiring};
use crate::present::art::icons;

pub struct Layouts {
    pub root: El,
    tiles: Vec<El>,
    own: El,
    stage: Shown<Site>,
}

impl Layouts {
    pub fn new(wiring: &mut Wiring) -> Self {
        let (root, tiles) = layout_tiles(wiring, Command::PickLayout);
        let own = wiring.button("layout", Action::UseOwn.into());
        let editor = wiring.button("layout build", Command::Editor(Request::Open));
        let root =
            root.children([&own, &editor.children([&icon(icons::HAMMER), &el("span", "").text("Stage editor")])]);
        Self { root, tiles, own, stage: Shown::default() }
    }

    pub fn update(&mut self, app: &App) {
        let Some(picked) = self.stage.change(app.forge.stage.clone()) else { return };
        for (tile, &stage) in self.tiles.iter().zip(Stage::ALL) {
            tile.set_state("aria-pressed", *picked == Site::BuiltIn(stage));
        }
        let own = app.own_stage();
        self.own.set_state("aria-pressed", own.is_some_and(|own| app.is_picked(own)));
        label(&self.own, own.map_or(&[], |own| own.pieces()), own.map_or("Your own", |own| own.name()));
    }
}

/// The built-in layouts' group, and its tiles.
pub fn layout_tiles(wiring: &mut Wiring, command: fn(Stage) -> Command) -> (El, Vec<El>) {
    let tile = |&stage: &Stage| {
        let tile = wiring.button("layout", command(stage)).attr("title", stage.summary());
        label(&tile, stage.layout().pieces(), stage.name());
        tile
    };
    let tiles: Vec<El> = Stage::ALL.iter().map(tile).collect();
    (el("div", "layouts").attr("role", "group").attr("aria-label", "Layouts").children(&tiles), tiles)
}

fn label(tile: &El, pieces: &[Piece], name: &str) {
    tile.fill(&plan(pieces));
    tile.append(&el("span", "").text(name));
}
