//! The drawer under the seats. It covers nothing, so the tabs and Start fight work while it is open.

use skyforge_art::art::icons;

use super::roster::Roster;
use super::rules::RulesPanel;
use super::stages::Stages;
use crate::context::Context;
use crate::dom::{El, el, focused};
use crate::screens::menu::{Command, Drawer, Menu};
use crate::widgets::parts::{hint_at_more, icon, once};
use crate::widgets::wiring::Wiring;

pub struct Drawers {
    pub root: El,
    heading: El,
    contents: El,
    roster: Roster,
    stages: Stages,
    rules: RulesPanel,
    open: Option<Drawer>,
}

impl Drawers {
    pub fn new(wiring: &mut Wiring<Command>) -> Self {
        let (roster, stages, rules) = (Roster::new(wiring), Stages::new(wiring), RulesPanel::new(wiring));
        let contents =
            el("div", "tray-contents").attr("data-scrolls", "").children([&roster.root, &stages.root, &rules.root]);
        let close = once(wiring.button("tray-close", Command::CloseDrawer)).attr("aria-label", "Close");
        let heading = el("h2", "");
        let root =
            el("div", "tray").attr("hidden", "").children([&heading, &contents, &close.child(&icon(icons::CLOSE))]);
        Self { root, heading, contents, roster, stages, rules, open: None }
    }

    /// Returns the drawer that has just closed with the focus in it.
    pub fn update(&mut self, menu: &Menu, context: &Context) -> Option<Drawer> {
        let mut left = None;
        if self.open != menu.drawer {
            let had_focus = focused().is_some_and(|focus| self.root.0.contains(Some(&focus.0)));
            left = std::mem::replace(&mut self.open, menu.drawer).filter(|_| had_focus);
            self.show_open();
        }
        match menu.drawer {
            Some(Drawer::Roster) => self.roster.update(menu, context),
            Some(Drawer::Stages) => self.stages.update(menu, context),
            Some(Drawer::Rules) => self.rules.update(&context.library.picks.forge),
            None => return left,
        }
        hint_at_more(&self.root, &self.contents);
        left
    }

    fn show_open(&self) {
        self.root.set_hidden(self.open.is_none());
        for (drawer, part, heading) in [
            (Drawer::Roster, &self.roster.root, "Roster"),
            (Drawer::Stages, &self.stages.root, "Stage"),
            (Drawer::Rules, &self.rules.root, "Rules"),
        ] {
            part.set_hidden(self.open != Some(drawer));
            if self.open == Some(drawer) {
                self.heading.set_text(heading);
            }
        }
        self.contents.0.set_scroll_top(0);
    }
}
