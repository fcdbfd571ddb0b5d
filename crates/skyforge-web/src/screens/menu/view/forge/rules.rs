//! The rules panel: stocks, time, teams and handicaps.

use skyforge_art::art::icons;
use skyforge_core::{MOST_PLAYERS, MatchRules, PlayerId};

use crate::dom::{El, el};
use crate::library::ForgePicks;
use crate::library::rules::{handicap_in_words, sides_in_words, teams_in_words};
use crate::screens::menu::{Command, RuleChange};
use crate::widgets::limits::Limits;
use crate::widgets::parts::{once, player_class};
use crate::widgets::stepper::StepperView;
use crate::widgets::wiring::{Shown, Wiring};

const ABOUT_HANDICAPS: &str = "Give a younger or newer player some help: they hit harder and last longer.";

pub struct RulesPanel {
    pub root: El,
    limits: Limits,
    teams: StepperView,
    friends: El,
    friendly_fire: El,
    handicaps: [StepperView; MOST_PLAYERS],
    usual: El,
    shown: Shown<ForgePicks>,
}

impl RulesPanel {
    pub fn new(wiring: &mut Wiring<Command>) -> Self {
        let limits = Limits::new(wiring, |limit, direction| Command::Rule(RuleChange::Limit(limit, direction)));
        let teams = StepperView::new(wiring, "Teams", &|direction| Command::Rule(RuleChange::Teams(direction)));
        let friends =
            wiring.button("action", Command::Rule(RuleChange::FriendsAgainstCpu)).text("Friends against the CPU");
        let friendly_fire =
            wiring.button("switch", Command::Rule(RuleChange::ToggleFriendlyFire)).attr("role", "switch");
        let friendly_fire = friendly_fire.attr("aria-label", "Friendly fire").text("Friendly fire");
        friendly_fire.append(&el("small", "").text("Teammates can hurt each other"));
        let handicaps = PlayerId::ALL.map(|player| {
            let step = |direction| Command::Rule(RuleChange::Handicap(player, direction));
            let stepper = StepperView::new(wiring, &format!("P{} handicap", player.number()), &step);
            stepper.root.set_attr("class", &player_class("stepper", player));
            stepper
        });
        let usual = once(wiring.action("", Command::Rule(RuleChange::Usual), icons::RESTART, "Usual rules"));
        let root = el("div", "tray-rules").attr("role", "group").attr("aria-label", "Match rules").children([
            &limits.root,
            &el("div", "sides").children([&teams.root, &friends, &friendly_fire]),
            &el("p", "").text(ABOUT_HANDICAPS),
            &el("div", "handicaps").children(handicaps.iter().map(|stepper| &stepper.root)),
            &usual,
        ]);
        Self { root, limits, teams, friends, friendly_fire, handicaps, usual, shown: Shown::default() }
    }

    pub fn update(&mut self, forge: &ForgePicks) {
        let Some(forge) = self.shown.change(forge.clone()) else { return };
        let is_duel = forge.seats == PlayerId::PAIR.len();
        self.limits.show(&forge.rules);
        let alone = if is_duel { "Teams need three players" } else { "Everyone for themselves" };
        self.teams.show(&teams_in_words(forge.teams()), &forge.teams().map_or(alone.into(), sides_in_words));
        self.teams.set_available(!is_duel);
        self.friends.set_state("aria-pressed", forge.is_friends_against_cpu());
        self.friends.set_state("aria-disabled", !forge.can_be_friends_against_cpu());
        self.friendly_fire.set_state("aria-checked", forge.rules.friendly_fire);
        for (seat, stepper) in self.handicaps.iter_mut().enumerate() {
            stepper.root.set_hidden(seat >= forge.seats);
            stepper.show(handicap_in_words(forge.rules.handicaps[seat]), "");
        }
        self.usual.set_state("aria-disabled", forge.rules == MatchRules::USUAL);
    }
}
