//! Start fight, between the buttons that sum up the stage and the rules and open their drawers.

use skyforge_art::art::icons;
use skyforge_core::Theme;

use crate::dom::{El, el};
use crate::effect::{Effect, MatchKind};
use crate::library::rules::{are_usual, summary};
use crate::library::{Picks, StageChoice};
use crate::screens::menu::{Command, Drawer, Menu};
use crate::widgets::parts::{icon, once, plan};
use crate::widgets::wiring::{Shown, Wiring};

pub struct Footer {
    pub root: El,
    pub start: El,
    pub stage: El,
    pub rules: El,
    shown_stage: Shown<(StageChoice, Theme)>,
    shown_rules: Shown<String>,
    /// The open drawer, and whether a match is waiting for its words.
    shown_state: Shown<(Option<Drawer>, bool)>,
}

impl Footer {
    pub fn new(wiring: &mut Wiring<Command>) -> Self {
        let [stage, rules] = [(Drawer::Stages, "Stage"), (Drawer::Rules, "Rules")].map(|(drawer, name)| {
            once(wiring.button("opener", Command::ToggleDrawer(drawer))).attr("aria-label", name)
        });
        let start = wiring.button("action primary", Effect::StartMatch(MatchKind::Versus)).text("Start fight");
        let dice = wiring.button("action dice", Command::Randomize).child(&icon(icons::DICE));
        let dice = dice.attr("aria-label", "Randomize both").attr("title", "Random fighters");
        let root = el("footer", "").children([&stage, &rules, &dice, &start]);
        let (shown_stage, shown_rules, shown_state) = Default::default();
        Self { root, start, stage, rules, shown_stage, shown_rules, shown_state }
    }

    pub fn update(&mut self, menu: &Menu, Picks { forge, theme, .. }: &Picks) {
        if let Some((stage, theme)) = self.shown_stage.change((forge.stage.clone(), *theme)) {
            let caption = format!("Stage · {}", theme.name());
            label(&self.stage, &plan(stage.layout().pieces()), &caption, stage.name());
        }
        if let Some(summary) = self.shown_rules.change(summary(forge)) {
            let is_usual = are_usual(forge);
            label(&self.rules, &icon(icons::SETTINGS), if is_usual { "Rules" } else { "Rules · changed" }, summary);
            self.rules.set_class("unusual", !is_usual);
        }
        if let Some(&(drawer, is_waiting)) = self.shown_state.change((menu.drawer, menu.postponed.is_some())) {
            self.stage.set_state("aria-expanded", drawer == Some(Drawer::Stages));
            self.rules.set_state("aria-expanded", drawer == Some(Drawer::Rules));
            self.start.set_state("aria-busy", is_waiting);
        }
    }
}

fn label(opener: &El, picture: &El, caption: &str, value: &str) {
    opener.fill(picture);
    opener.append(&el("div", "").children([&el("small", "").text(caption), &el("strong", "").text(value)]));
    opener.set_attr("aria-description", value);
}
