//! A button for each layout, with its plan.

use skyforge_core::Stage;

use crate::app::{App, Command};
use crate::browser::dom::{El, el, svg};
use crate::browser::ui::parts::picture;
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
            button.children([&plan(stage), &el("span", "").text(stage.name())])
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

fn plan(stage: Stage) -> El {
    let plan = picture("plan", "-540 290 1080 460");
    for piece in stage.layout().pieces() {
        let [left, top, right, bottom] = [piece.left, piece.top, piece.right, piece.bottom].map(|edge| edge as i32);
        let outline = svg("path").attr("d", &format!("M{left} {top}H{right}V{bottom}H{left}z"));
        plan.append(&outline.attr("class", if piece.solid { "block" } else { "platform" }));
    }
    plan
}
