//! The character-select menu.

mod corner;
mod roster;
mod stages;

use skyforge_core::Side;

use self::corner::Corner;
use self::roster::Roster;
use self::stages::StagePicker;
use super::View;
use super::parts::icon;
use super::wiring::{Inbox, Wiring};
use crate::app::{App, Command};
use crate::browser::dom::{El, el};
use crate::present::art::icons;

pub struct Menu {
    root: El,
    start: El,
    corners: [Corner; 2],
    roster: Roster,
    stages: StagePicker,
    _wiring: Wiring,
}

impl Menu {
    pub fn new(inbox: &Inbox) -> Self {
        let mut wiring = Wiring::new(inbox);
        let corners = Side::BOTH.map(Corner::new);
        let (roster, stages) = (Roster::new(&mut wiring), StagePicker::new(&mut wiring));
        let title = el("div", "title").children([
            &el("p", "eyebrow").text("LOCAL PLATFORM FIGHTER"),
            &el("h1", "").text("SKYFORGE CLASH"),
            &el("p", "copy").text("Choose your fighters and battle a friend across fifteen stages."),
        ]);
        let start = wiring.button("action primary", Command::Fight).text("Start fight");
        let random = wiring.button("action", Command::Randomize).child(&icon(icons::DICE));
        let panel = el("div", "panel").children([
            &el("header", "").children([&corners[0].root, &title, &corners[1].root]),
            &roster.tabs,
            &el("div", "choices").attr("data-scrolls", "").children([&roster.grid, &stages.root]),
            &el("footer", "actions").children([&start, &random.child(&el("span", "").text("Randomize both"))]),
        ]);
        Self { root: el("div", "screen menu").child(&panel), start, corners, roster, stages, _wiring: wiring }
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
    }

    fn first_focus(&self) -> Option<&El> {
        Some(&self.start)
    }
}
