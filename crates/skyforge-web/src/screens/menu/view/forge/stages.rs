//! A tile for each layout, with its plan, then the player's own stage and the themes.

use skyforge_core::{BuiltInLayout, Stage};

use crate::context::Context;
use crate::dom::{El, el};
use crate::library::StageChoice;
use crate::mode::Mode;
use crate::play::stage_caption;
use crate::screens::menu::{Command, Menu};
use crate::widgets::layout_tiles::{label_tile, layout_tiles};
use crate::widgets::theme_picker::ThemePicker;
use crate::widgets::wiring::{Shown, Wiring};

pub struct Stages {
    pub root: El,
    tiles: Vec<El>,
    own: El,
    themes: ThemePicker,
    stage: Shown<(StageChoice, Option<Stage>)>,
}

impl Stages {
    pub fn new(wiring: &mut Wiring<Command>) -> Self {
        let (layouts, tiles) = layout_tiles(wiring, Command::PickLayout);
        let own = wiring.button("layout", Command::PickCustomStage);
        let themes = ThemePicker::new(wiring, Command::PickTheme);
        let root = el("div", "tray-stages").children([&layouts.child(&own), &themes.root]);
        Self { root, tiles, own, themes, stage: Shown::default() }
    }

    pub fn update(&mut self, menu: &Menu, context: &Context) {
        let picks = &context.library.picks;
        self.themes.update(picks.theme, stage_caption(Mode::Forge, picks.forge.stage.name(), picks.theme));
        let shown = (picks.forge.stage.clone(), menu.custom_stage(context.draft).cloned());
        let Some((picked, own)) = self.stage.change(shown) else { return };
        for (tile, &stage) in self.tiles.iter().zip(BuiltInLayout::ALL) {
            tile.set_state("aria-pressed", *picked == StageChoice::BuiltIn(stage));
        }
        let own = own.as_ref();
        self.own.set_state("aria-pressed", picked.custom_stage().is_some());
        label_tile(&self.own, own.map_or(&[], |own| own.pieces()), own.map_or("Your own", |own| own.name()));
    }
}
