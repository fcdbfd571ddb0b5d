//! Clash's menu: both picks, the roster and the stages, all at once.

mod corner;
mod roster;

use skyforge_art::art::icons;
use skyforge_core::PlayerId;

use self::corner::Corner;
use self::roster::Roster;
use super::title;
use crate::context::Context;
use crate::dom::{El, el};
use crate::effect::{Effect, MatchKind, Route};
use crate::mode::Mode;
use crate::play::theme_caption;
use crate::screens::menu::{Command, Menu};
use crate::widgets::View;
use crate::widgets::parts::hint_at_more;
use crate::widgets::theme_picker::ThemePicker;
use crate::widgets::wiring::Wiring;

pub struct ClashMenuView {
    root: El,
    start: El,
    choices: El,
    corners: [Corner; 2],
    roster: Roster,
    themes: ThemePicker,
    _wiring: Wiring<Command>,
}

impl ClashMenuView {
    pub fn new(mut wiring: Wiring<Command>) -> Self {
        let corners = PlayerId::PAIR.map(Corner::new);
        let (roster, themes) = (Roster::new(&mut wiring), ThemePicker::new(&mut wiring, Command::PickTheme));
        let start = wiring.button("action primary", Effect::StartMatch(MatchKind::Versus)).text("Start fight");
        let copy = "Choose your fighters and battle a friend across fifteen stages.";
        let title = title("LOCAL PLATFORM FIGHTER", "SKYFORGE CLASH", copy);
        let choices = el("div", "choices").attr("data-scrolls", "").children([&roster.grid, &themes.root]);
        let panel = el("div", "panel").children([
            &el("header", "").children([&corners[0].root, &title, &corners[1].root]),
            &roster.tabs,
            &choices,
            &actions(&mut wiring, &start),
        ]);
        let root = el("div", "screen menu clash").child(&panel);
        Self { root, start, choices, corners, roster, themes, _wiring: wiring }
    }
}

fn actions(wiring: &mut Wiring<Command>, start: &El) -> El {
    el("footer", "actions").children([
        &wiring.action("to-replays", Effect::Open(Route::Vault), icons::FILM, "Replays"),
        start,
        &wiring.action("dice", Command::Randomize, icons::DICE, "Randomize both"),
        &wiring
            .action("to-forge", Effect::OpenMenu(Mode::Forge), icons::HAMMER, "The Forge")
            .child(&el("small", "").attr("aria-hidden", "true").text("Type any fighter")),
    ])
}

impl View for ClashMenuView {
    type State = Menu;

    fn root(&self) -> &El {
        &self.root
    }

    fn update(&mut self, menu: &Menu, context: &Context, _seconds: f32) {
        let picks = &context.library.picks;
        self.corners.iter_mut().for_each(|corner| corner.update(picks.characters, &menu.previews));
        self.roster.update(picks.characters, menu.choosing);
        self.themes.update(picks.theme, theme_caption(picks.theme));
        hint_at_more(&self.root, &self.choices);
    }

    fn first_focus(&self) -> &El {
        &self.start
    }
}
