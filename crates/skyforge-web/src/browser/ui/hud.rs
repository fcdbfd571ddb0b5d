//! The two player cards, the timer, the messages and the help panel.

use skyforge_core::{Side, Theme};

use super::messages::Messages;
use super::parts::{emblem, side_class, stage_label};
use super::wiring::Shown;
use crate::app::bindings::Bindings;
use crate::app::{App, Screen};
use crate::browser::dom::{El, el};
use crate::present::cast::Contender;
use crate::present::hud::{Gauges, LAST_SECONDS};

pub struct Hud {
    pub root: El,
    cards: [Card; 2],
    timer: El,
    stage: El,
    help: El,
    messages: Messages,
    seconds_left: Shown<u32>,
    theme: Shown<Theme>,
    keys: Option<Bindings>,
}

impl Hud {
    pub fn new() -> Self {
        let (cards, messages) = (Side::BOTH.map(Card::new), Messages::new());
        let (timer, stage, help) =
            (el("div", "timer").attr("role", "timer"), el("div", "stage-label"), el("p", "help"));
        let clock = el("div", "clock").children([&timer, &stage]);
        let top = el("div", "hud-top").children([&cards[0].root, &clock, &cards[1].root]);
        let root = el("div", "hud").children([&top, &messages.root, &help]);
        let (seconds_left, theme) = Default::default();
        Self { root, cards, timer, stage, help, messages, seconds_left, theme, keys: None }
    }

    pub fn update(&mut self, app: &App) {
        let Some(bout) = app.bout.as_ref().filter(|_| app.screen != Screen::Results) else {
            return self.messages.update(&Default::default());
        };
        for side in Side::BOTH {
            self.cards[side].update(&bout.show.cast[side], Gauges::read(&bout.fight, side));
        }
        if let Some(&seconds) = self.seconds_left.change(bout.fight.seconds_left()) {
            self.timer
                .fill(&el("span", if seconds <= LAST_SECONDS { "urgent" } else { "" }).text(&seconds.to_string()));
        }
        if let Some(&theme) = self.theme.change(app.picks.theme) {
            self.stage.set_text(&stage_label(theme));
        }
        if self.keys.as_ref() != Some(&app.settings.keys) {
            let keys = self.keys.insert(app.settings.keys.clone());
            self.help.set_text(&keys.help());
            Side::BOTH.into_iter().for_each(|side| self.cards[side].hint.set_text(&keys.hint(side)));
        }
        self.messages.update(&bout.show.announcer.lines);
    }
}

struct Card {
    root: El,
    hint: El,
    name: El,
    weapon: El,
    health: El,
    status: El,
    pips: [El; 3],
    special: El,
    contender: Shown<Contender>,
    gauges: Option<Gauges>,
}

impl Card {
    fn new(side: Side) -> Self {
        let player = format!("P{}", side.number());
        let (hint, name, weapon) = (el("span", "hint"), el("strong", "name"), el("span", "weapon-name"));
        let (status, special) = (el("span", "status"), el("div", "special").attr("role", "img"));
        let pips = [(); 3].map(|()| el("i", "pip"));
        let health = el("div", "health").attr("role", "meter").attr("aria-label", &format!("{player} health"));
        let health = health.children([&el("i", "chunk"), &el("i", "fill")]);
        let details = el("div", "details").children([
            &el("div", "row who").children([&el("b", "badge").text(&player), &hint, &name, &weapon]),
            &health,
            &el("div", "row").children([&status, &el("span", "pips").children(&pips)]),
        ]);
        let root = el("section", &side_class("card", side)).attr("aria-label", &player).children([&special, &details]);
        Self { root, hint, name, weapon, health, status, pips, special, contender: Shown::default(), gauges: None }
    }

    fn update(&mut self, contender: &Contender, now: Gauges) {
        if self.contender.change(contender.clone()).is_some() {
            self.name.set_text(contender.name());
            self.weapon.set_text(contender.weapon_name());
            self.special.fill(&emblem(contender.emblem(), contender.color()));
        }
        let before = self.gauges.replace(now);
        let changed = |part: fn(Gauges) -> u8| before.map(part) != Some(part(now));
        if changed(|gauges| gauges.health) {
            self.health.set_attr("aria-valuenow", &now.health.to_string());
            self.health.set_style("--points", &now.health.to_string());
            self.health.set_class("low", now.is_low());
        }
        if changed(|gauges| gauges.stocks) || changed(|gauges| gauges.shield) {
            self.status.set_text(&now.status());
            (0..).zip(&self.pips).for_each(|(index, pip)| pip.set_class("lost", index >= now.stocks));
        }
        if changed(|gauges| gauges.special) {
            let ready = now.special == 100;
            self.special.set_style("--charge", &format!("{}%", now.special));
            self.special.set_class("ready", ready);
            self.special.set_attr("aria-label", if ready { "Special ready" } else { "Special charging" });
        }
    }
}
