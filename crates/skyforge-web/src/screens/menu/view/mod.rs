mod corner;
mod forge;
mod roster;

use skyforge_art::art::icons;
use skyforge_core::PlayerId;

use self::corner::Corner;
use self::forge::{ForgeChoices, makers};
use self::roster::Roster;
use super::{Command, Menu};
use crate::context::Context;
use crate::dom::{El, el};
use crate::effect::{Effect, MatchKind, Route};
use crate::mode::Mode;
use crate::play::stage_caption;
use crate::widgets::View;
use crate::widgets::parts::hint_at_more;
use crate::widgets::theme_picker::ThemePicker;
use crate::widgets::wiring::Wiring;

pub struct MenuView {
    root: El,
    start: El,
    choices: El,
    corners: [Corner; 2],
    roster: Roster,
    themes: ThemePicker,
    forge: Option<ForgeChoices>,
    _wiring: Wiring<Command>,
}

impl MenuView {
    pub fn new(mut wiring: Wiring<Command>, mode: Mode) -> Self {
        let corners = PlayerId::PAIR.map(Corner::new);
        let (roster, themes) = (Roster::new(&mut wiring, mode), ThemePicker::new(&mut wiring, Command::PickTheme));
        let forge = (mode == Mode::Forge).then(|| ForgeChoices::new(&mut wiring));
        let start = wiring.button("action primary", Effect::StartMatch(MatchKind::Versus)).text("Start fight");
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
                &el("div", "seats").children([&forge.controllers[0].root, &roster.tabs, &forge.controllers[1].root]),
                &roster.grid,
                &forge.loadout,
                &forge.layouts.root,
            ]),
        };
        choices.append(&themes.root);
        let panel = panel.children([&choices, &actions(&mut wiring, mode, &start)]);
        let root = el("div", &format!("screen menu {}", mode.name())).child(&panel);
        Self { root, start, choices, corners, roster, themes, forge, _wiring: wiring }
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

fn actions(wiring: &mut Wiring<Command>, mode: Mode, start: &El) -> El {
    let (footer, random) =
        (el("footer", "actions"), wiring.action("dice", Command::Randomize, icons::DICE, "Randomize both"));
    match mode {
        Mode::Clash => footer.children([
            &wiring.action("to-replays", Effect::Open(Route::Vault), icons::FILM, "Replays"),
            start,
            &random,
            &wiring
                .action("to-forge", Effect::OpenMenu(Mode::Forge), icons::HAMMER, "The Forge")
                .child(&el("small", "").attr("aria-hidden", "true").text("Type any fighter")),
        ]),
        Mode::Forge => footer.children([
            &wiring.action("to-clash", Effect::OpenMenu(Mode::Clash), icons::LEFT, "Clash"),
            &random,
            start,
            &wiring.action("", Effect::StartMatch(MatchKind::Training), icons::TARGET, "Training"),
            &wiring.action("", Effect::Open(Route::Moves), icons::LIST, "Move list"),
        ]),
    }
}

impl View for MenuView {
    type State = Menu;

    fn root(&self) -> &El {
        &self.root
    }

    fn update(&mut self, menu: &Menu, context: &Context, _seconds: f32) {
        let picks = &context.library.picks;
        self.corners.iter_mut().for_each(|corner| corner.update(&menu.previews));
        self.roster.update(PlayerId::PAIR.map(|player| picks.cards(menu.mode)[player]), menu.choosing);
        self.themes.update(picks.theme, stage_caption(menu.mode, picks.forge.stage.name(), picks.theme));
        self.forge.iter_mut().for_each(|forge| forge.update(menu, context));
        self.root.set_class("padded", context.has_pad());
        hint_at_more(&self.root, &self.choices);
    }

    fn first_focus(&self) -> &El {
        &self.start
    }
}
