//! A tile for each layout, with its plan, then the player's own stage and the way into the editor.

use skyforge_art::art::icons;
use skyforge_core::{BuiltInLayout, Stage};

use crate::context::Context;
use crate::dom::{El, el};
use crate::effect::{EditorStart, Effect, Route};
use crate::library::StageChoice;
use crate::screens::menu::{Command, Menu};
use crate::widgets::layout_tiles::{label_tile, layout_tiles};
use crate::widgets::parts::icon;
use crate::widgets::wiring::{Shown, Wiring};

pub struct Layouts {
    pub root: El,
    tiles: Vec<El>,
    own: El,
    stage: Shown<(StageChoice, Option<Stage>)>,
}

impl Layouts {
    pub fn new(wiring: &mut Wiring<Command>) -> Self {
        let (root, tiles) = layout_tiles(wiring, Command::PickLayout);
        let own = wiring.button("layout", Command::PickCustomStage);
        let editor = wiring.button("layout build", Effect::Open(Route::Editor(EditorStart::Draft)));
        let root =
            root.children([&own, &editor.children([&icon(icons::HAMMER), &el("span", "").text("Stage editor")])]);
        Self { root, tiles, own, stage: Shown::default() }
    }

    pub fn update(&mut self, menu: &Menu, context: &Context) {
        let shown = (context.library.picks.forge.stage.clone(), menu.custom_stage(context.draft).cloned());
        let Some((picked, own)) = self.stage.change(shown) else { return };
        for (tile, &stage) in self.tiles.iter().zip(BuiltInLayout::ALL) {
            tile.set_state("aria-pressed", *picked == StageChoice::BuiltIn(stage));
        }
        let own = own.as_ref();
        self.own.set_state("aria-pressed", picked.custom_stage().is_some());
        label_tile(&self.own, own.map_or(&[], |own| own.pieces()), own.map_or("Your own", |own| own.name()));
    }
}
