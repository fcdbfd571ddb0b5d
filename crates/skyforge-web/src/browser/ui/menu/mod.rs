//! The character-select menu of either game.

mod corner;
mod forge;
mod roster;
mod stages;

use skyforge_core::Side;

use self::corner::Corner;
use self::forge::{ForgeChoices, makers};
pub use self::forge::{layout_tiles, profile};
use self::roster::Roster;
pub use self::stages::StagePicker;
use super::View;
use super::parts::hint_at_more;
use super::wiring::{Inbox, Wiring};
use crate::app::{App, Command, Mode, vault};
use crate::browser::dom::{El, el};
use crate::present::art::icons;

pub struct Menu {
    root: El,
    start: El,
    choices: El,
    corners: [Corner; 2],
    roster: Roster,
    stages: StagePicker,
    forge: Option<ForgeChoices>,
    _wiring: Wiring,
}

impl Menu {
    pub fn new(inbox: &Inbox, mode: Mode) -> Self {
        let mut wiring = Wiring::new(inbox);
        let corners = Side::BOTH.map(Corner::new);
        let (roster, stages) = (Roster::new(&mut wiring, mode), StagePicker::new(&mut wiring, Command::PickStage));
        let forge = (mode == Mode::Forge).then(|| ForgeChoices::new(&mut wiring));
        let start = wiring.button("action primary", Command::Fight).text("Start fight");
        let panel =
            el("div", "panel").child(&el("header", "").children([&corners[0].root, &title(mode), &corners[1].root]));
        let choices = el("div", "choices").attr("data-scrolls", "");
        let choices = match &forge {
            None => {
                panel.append(&roster.tabs);
                choices.child(&roster.grid)
            }
            Some(forge) => choices.children([
                &makers(&mut wiring),
                &el("div", "seats").children([&forge.pilots[0].root, &roster.tabs, &forge.pilots[1].root]),
                &roster.grid,
                &forge.loadout,
                &forge.layouts.root,
            ]),
        };
        choices.append(&stages.root);
        let panel = panel.children([&choices, &actions(&mut wiring, mode, &start)]);
        let root = el("div", &format!("screen menu {}", mode.name())).child(&panel);
        Self { root, start, choices, corners, roster, stages, forge, _wiring: wiring }
    }
}

fn title(mode: Mode) -> El {
    let [eyebrow, name, copy] = match mode {
        Mode::Clash => [
            "LOCAL PLATFORM FIGHTER",
            "SKYFORGE CLASH",
            "Choose your fighters and battle a friend across fifteen stages.",
        ],
        Mode::Forge => ["SKYFORGE CLASH", "THE FORGE", "Type anything, and fight as it."],
    };
    el("div", "title").children([
        &el("p", "eyebrow").text(eyebrow),
        &el("h1", "").text(name),
        &el("p", "copy").text(copy),
    ])
}

fn actions(wiring: &mut Wiring, mode: Mode, start: &El) -> El {
    let (footer, random) =
        (el("footer", "actions"), wiring.action("dice", Command::Randomize, icons::DICE, "Randomize both"));
    match mode {
        Mode::Clash => footer.children([
            &wiring.action("to-replays", Command::Vault(vault::Request::Open), icons::FILM, "Replays"),
            start,
            &random,
            &wiring
                .action("to-forge", Command::Enter(Mode::Forge), icons::HAMMER, "The Forge")
                .child(&el("small", "").attr("aria-hidden", "true").text("Type any fighter")),
        ]),
        Mode::Forge => footer.children([
            &wiring.action("to-clash", Command::Enter(Mode::Clash), icons::LEFT, "Clash"),
            &random,
            start,
            &wiring.action("", Command::Train, icons::TARGET, "Training"),
            &wiring.action("", Command::OpenMoves, icons::LIST, "Move list"),
        ]),
    }
}

impl View for Menu {
    fn root(&self) -> &El {
        &self.root
    }

    fn update(&mut self, app: &App, _seconds: f32) {
        self.corners.iter_mut().for_each(|corner| corner.update(app));
        self.roster.update(app);
        self.stages.update(app);
        self.forge.iter_mut().for_each(|forge| forge.update(app));
        self.root.set_class("padded", app.has_pad());
        hint_at_more(&self.root, &self.choices);
    }

    fn first_focus(&self) -> Option<&El> {
        Some(&self.start)
    }
}
