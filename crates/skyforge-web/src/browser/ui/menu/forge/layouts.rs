//! A button for each layout, with its plan.

use skyforge_core::Stage;

use crate::app::{App, Command};
use crate::browser::dom::{El, el};
use crate::browser::ui::parts::plan;
use crate::browser::ui::wiring::{Shown, Wiring};

pub struct Layouts {
    pub root: El,
    buttons: Vec<El>,
    stage: Shown<Stage>,
}

impl Layouts {
    pub fn new(wiring: &mut Wiring) -> Self {
        let button = |&stage: &Stage| {
            let button = wiring.button("layout", Command::PickLayout(stage)).attr("title", stage.summary());
            button.children([&plan(stage.layout().pieces()), &el("span", "").text(stage.name())])
        };
        let buttons: Vec<El> = Stage::ALL.iter().map(button).collect();
        let root = el("div", "layouts").attr("role", "group").attr("aria-label", "Layouts").children(&buttons);
        Self { root, buttons, stage: Shown::default() }
    }

    pub fn update(&mut self, app: &App) {
        let Some(&picked) = self.stage.change(app.forge.stage) else { return };
        for (button, &stage) in self.buttons.iter().zip(Stage::ALL) {
            button.set_state("aria-pressed", stage == picked);
        }
    }
}
