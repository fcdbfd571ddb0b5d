//! The two player cards, the timer, the messages and the help panel.

use skyforge_art::announcer::Announcer;
use skyforge_art::contrast::legible;
use skyforge_art::hud::{Gauges, LAST_SECONDS};
use skyforge_art::lineup::FighterSpec;
use skyforge_art::standing::Standing;
use skyforge_core::{MatchInfo, PlayerId};

use super::messages::Messages;
use crate::context::Context;
use crate::dom::{El, el};
use crate::input::Device;
use crate::input::bindings::Bindings;
use crate::input::{Hints, Seating};
use crate::play::ActiveMatch;
use crate::widgets::parts::{emblem, player_class};
use crate::widgets::wiring::Shown;

/// A longer name is set in two small lines.
const SHORT_NAME_BYTES: usize = 12;
/// How long lost health stays on the bar. A transition's own delay would keep the browser compositing all the while.
const CHUNK_WAIT_SECONDS: f32 = 0.45;

pub struct Hud {
    pub root: El,
    cards: [Card; 2],
    timer: El,
    lead_mark: El,
    stage: El,
    help: El,
    messages: Messages,
    /// `None` in training, where the timer stands still.
    seconds_left: Shown<Option<u32>>,
    standing: Shown<Option<Standing>>,
    /// The screen, and each player's device with the name of one of its controls, which tells the sets of keys apart.
    players: Shown<(Seating, [(Device, PlayerId); 2])>,
    is_fresh: Shown<bool>,
    labelled: Option<(Bindings, MatchInfo)>,
}

impl Hud {
    pub fn new() -> Self {
        let (cards, messages) = (PlayerId::PAIR.map(Card::new), Messages::new());
        let (timer, stage, help) =
            (el("div", "timer").attr("role", "timer"), el("div", "stage-label"), el("p", "help"));
        let lead_mark = el("div", "lead-mark").attr("aria-live", "polite");
        let clock = el("div", "clock").children([&timer, &lead_mark, &stage]);
        let top = el("div", "hud-top").children([&cards[0].root, &clock, &cards[1].root]);
        let root = el("div", "hud").children([&top, &messages.root, &help]);
        let (seconds_left, standing, players, is_fresh) = Default::default();
        Self {
            root,
            cards,
            timer,
            lead_mark,
            stage,
            help,
            messages,
            seconds_left,
            standing,
            players,
            is_fresh,
            labelled: None,
        }
    }

    /// `active` is the match to show, if any.
    pub fn update(&mut self, active: Option<&ActiveMatch>, context: &Context, seconds: f32) {
        let Some(active @ ActiveMatch { runner, controllers, .. }) = active else {
            self.labelled = None;
            return self.messages.update(&Announcer::default().lines);
        };
        if let Some(&is_fresh) = self.is_fresh.change(runner.presentation.is_fresh) {
            self.root.set_class("fresh", is_fresh);
        }
        for player in PlayerId::PAIR {
            let gauges = Gauges::read(&runner.fight, player).coarsened(context.host.misses_frames);
            self.cards[player].update(&runner.presentation.lineup[player], gauges);
            self.cards[player].trail(if runner.presentation.is_fresh { CHUNK_WAIT_SECONDS } else { seconds });
        }
        if let Some(&seconds) =
            self.seconds_left.change(controllers.training.is_none().then(|| runner.fight.seconds_left()))
        {
            let class = if seconds.is_some_and(|seconds| seconds <= LAST_SECONDS) { "urgent" } else { "" };
            self.timer.fill(&el("span", class).text(&seconds.map_or("∞".into(), |seconds| seconds.to_string())));
        }
        self.mark_lead(Standing::in_last_seconds(&runner.fight).filter(|_| controllers.training.is_none()));
        let hints = &context.hints;
        let players = PlayerId::PAIR.map(|player| (hints.device(player), hints.keys_of(player)));
        // A key's label can be learned in a fight, and the next match may follow with no other screen between.
        if self.players.change((hints.seating, players)).is_some()
            || self.labelled.as_ref().is_none_or(|(keys, info)| *keys != hints.settings.keys || *info != active.info)
        {
            self.labelled = Some((hints.settings.keys.clone(), active.info.clone()));
            self.write_labels(active, &context.hints);
        }
        let lines = &runner.presentation.announcer.lines;
        self.messages.update(lines);
        self.messages.set_sheer(lines[0].is_some() && runner.presentation.is_headline_in_the_way(&runner.fight));
    }

    fn mark_lead(&mut self, standing: Option<Standing>) {
        if self.standing.change(standing).is_none() {
            return;
        }
        let leader = standing.and_then(Standing::leader);
        self.lead_mark.set_text("");
        if let Some(standing) = standing {
            let class = leader.map_or("standing".into(), |player| player_class("standing", player));
            self.lead_mark.append(&el("p", &class).text(&standing.words()));
        }
        PlayerId::PAIR
            .into_iter()
            .for_each(|player| self.cards[player].root.set_class("leads", leader == Some(player)));
    }

    fn write_labels(&self, active: &ActiveMatch, hints: &Hints) {
        self.stage.set_text(&active.caption());
        write_phrases(&self.help, &hints.help(), " | ");
        for player in PlayerId::PAIR {
            write_phrases(&self.cards[player].hint, &hints.movement(player), " · ");
            self.cards[player]
                .badge
                .set_text(&active.stand_in(player).unwrap_or_else(|| format!("P{}", player.number())));
        }
    }
}

/// Sets each phrase apart, so that a line never breaks between a key and what it does.
fn write_phrases(line: &El, text: &str, separator: &str) {
    line.set_text("");
    text.split_inclusive(separator).for_each(|phrase| line.append(&el("span", "phrase").text(phrase)));
}

struct Card {
    root: El,
    badge: El,
    hint: El,
    name: El,
    weapon: El,
    health: El,
    fill: El,
    chunk: El,
    chunk_wait: Option<f32>,
    status: El,
    pips: [El; 3],
    special: El,
    spec: Shown<FighterSpec>,
    gauges: Option<Gauges>,
}

impl Card {
    fn new(player: PlayerId) -> Self {
        let label = format!("P{}", player.number());
        let (hint, name, weapon) = (el("span", "hint"), el("strong", "name"), el("span", "weapon-name"));
        let (status, special) = (el("span", "status"), el("div", "special").attr("role", "img"));
        let badge = el("b", "badge");
        let pips = [(); 3].map(|()| el("i", "pip"));
        let health = el("div", "health").attr("role", "meter").attr("aria-label", &format!("{label} health"));
        let (chunk, fill) = (el("i", "chunk"), el("i", "fill"));
        let health = health.children([&chunk, &fill]);
        let details = el("div", "details").children([
            &el("div", "row who").children([&badge, &name, &weapon]),
            &health,
            &el("div", "row").children([&status, &el("span", "pips").children(&pips)]),
        ]);
        let root = el("section", &player_class("card", player))
            .attr("aria-label", &label)
            .children([&special, &details, &hint]);
        Self {
            root,
            badge,
            hint,
            name,
            weapon,
            health,
            fill,
            chunk,
            chunk_wait: None,
            status,
            pips,
            special,
            spec: Shown::default(),
            gauges: None,
        }
    }

    /// Sends the chunk after the fill, once the hits have stopped.
    fn trail(&mut self, seconds: f32) {
        let is_due = |wait: &mut f32| {
            *wait -= seconds;
            *wait <= 0.0
        };
        if let Some((_, gauges)) = self.chunk_wait.take_if(is_due).zip(self.gauges) {
            self.chunk.set_style("--points", &gauges.health.to_string());
        }
    }

    fn update(&mut self, spec: &FighterSpec, now: Gauges) {
        if self.spec.change(spec.clone()).is_some() {
            self.name.set_text(spec.name());
            self.name.set_class("long", spec.name().len() > SHORT_NAME_BYTES);
            self.weapon.set_text(&spec.weapon_name());
            self.special.fill(&emblem(spec.emblem(), legible(spec.color())));
        }
        let before = self.gauges.replace(now);
        let changed = |part: fn(Gauges) -> u8| before.map(part) != Some(part(now));
        if changed(|gauges| gauges.health) {
            self.health.set_attr("aria-valuenow", &now.health.to_string());
            self.fill.set_style("--points", &now.health.to_string());
            self.chunk_wait = match before.map_or(0, |before| before.health.saturating_sub(now.health)) {
                0 => Some(0.0),
                // A burn's steady drain would hold the chunk for as long as it lasts.
                1 => self.chunk_wait.or(Some(CHUNK_WAIT_SECONDS)),
                _ => Some(CHUNK_WAIT_SECONDS),
            };
            self.health.set_class("low", now.is_low());
        }
        if before != Some(now) {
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
