//! One player's card.

use skyforge_art::contrast::legible;
use skyforge_art::hud::{Gauges, Seat};
use skyforge_art::lineup::FighterSpec;
use skyforge_core::{MatchRules, PlayerId};

use crate::dom::{El, el};
use crate::widgets::parts::{emblem, player_class};
use crate::widgets::wiring::Shown;

/// A longer name is set in two small lines.
const SHORT_NAME_BYTES: usize = 12;
/// How long lost health stays on the bar. A transition's own delay would keep the browser compositing all the while.
const CHUNK_WAIT_SECONDS: f32 = 0.45;
/// A narrow card gives more stocks than this as a number.
const FEW_STOCKS: u8 = 3;

pub struct Card {
    pub root: El,
    pub hint: El,
    /// Such as "P1".
    label: String,
    /// One of three or four, which have less room than the two of a duel.
    is_compact: bool,
    badge: El,
    name: El,
    weapon: El,
    health: El,
    fill: El,
    chunk: El,
    chunk_wait: Option<f32>,
    /// The gauges in words or, on a compact card, what plays the fighter.
    status: El,
    pips: Vec<El>,
    stock_count: El,
    special: El,
    spec: Shown<FighterSpec>,
    leads: Shown<bool>,
    gauges: Option<Gauges>,
}

impl Card {
    pub fn new(player: PlayerId, seat: Seat, is_compact: bool) -> Self {
        let label = format!("P{}", player.number());
        let health = el("div", "health").attr("role", "meter").attr("aria-label", &format!("{label} health"));
        let (chunk, fill) = (el("i", "chunk"), el("i", "fill"));
        let card = Self {
            root: el("section", &player_class("card", player)).attr("aria-label", &label),
            hint: el("span", "hint"),
            badge: el("b", "badge").text(&label),
            label,
            is_compact,
            name: el("strong", "name"),
            weapon: el("span", "weapon-name"),
            health: health.children([&chunk, &fill]),
            fill,
            chunk,
            chunk_wait: None,
            status: el("span", "status"),
            pips: (0..seat.stocks.min(*MatchRules::STOCKS.end())).map(|_| el("i", "pip")).collect(),
            stock_count: el("b", "stock-count"),
            special: el("div", "special").attr("role", "img"),
            spec: Shown::default(),
            leads: Shown::default(),
            gauges: None,
        };
        card.assemble(seat);
        card.root.set_class("compact", is_compact);
        card.root.set_class("mirrored", !is_compact && player == PlayerId::Two);
        card.root.set_class("many-stocks", seat.stocks > FEW_STOCKS);
        card
    }

    fn assemble(&self, seat: Seat) {
        let steps = seat.handicap.steps();
        let handicap = (steps > 0).then(|| {
            el("b", "handicap")
                .attr("role", "img")
                .attr("aria-label", &format!("Handicap {steps}"))
                .text(&format!("+{steps}"))
        });
        let who = el("div", "row who").children([&self.badge, &self.name]);
        let (foot, pips) = (el("div", "row foot").child(&self.status), el("span", "pips").children(&self.pips));
        let details = el("div", "details");
        if self.is_compact {
            let foot = foot.children(&handicap).child(&pips.child(&self.stock_count));
            self.root.append(&details.children([&self.special, &who, &self.health, &foot, &self.hint]));
        } else {
            let details =
                details.children([&who.child(&self.weapon).children(&handicap), &self.health, &foot.child(&pips)]);
            [&self.special, &details, &self.hint].into_iter().for_each(|part| self.root.append(part));
        }
    }

    /// `stand_in` is what plays the fighter, unless a person does with `device`.
    pub fn name_controller(&self, stand_in: Option<String>, device: &str) {
        if self.is_compact {
            self.status.set_text(stand_in.as_deref().unwrap_or(device));
        } else {
            self.badge.set_text(stand_in.as_deref().unwrap_or(&self.label));
        }
    }

    pub fn mark_lead(&mut self, leads: bool) {
        if self.leads.change(leads).is_some() {
            self.root.set_class("leads", leads);
        }
    }

    /// Sends the chunk after the fill, once the hits have stopped.
    pub fn trail(&mut self, seconds: f32) {
        let is_due = |wait: &mut f32| {
            *wait -= seconds;
            *wait <= 0.0
        };
        if let Some((_, gauges)) = self.chunk_wait.take_if(is_due).zip(self.gauges) {
            self.chunk.set_style("--points", &gauges.health.to_string());
        }
    }

    /// Gauges that are slowly refilling move only `on_beat`.
    pub fn update(&mut self, spec: &FighterSpec, now: Gauges, on_beat: bool) {
        if self.spec.change(spec.clone()).is_some() {
            self.name.set_text(spec.name());
            self.name.set_class("long", spec.name().len() > SHORT_NAME_BYTES);
            self.weapon.set_text(&spec.weapon_name());
            self.special.fill(&emblem(spec.emblem(), legible(spec.color())));
        }
        if !on_beat && self.gauges.is_some_and(|before| now.has_only_refilled(before)) {
            return;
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
        if !self.is_compact && before.is_none_or(|before| Gauges { special: now.special, ..before } != now) {
            self.status.set_text(&now.status());
        }
        if changed(|gauges| gauges.stocks) {
            self.show_stocks(now.stocks);
        }
        if changed(|gauges| gauges.special) {
            let ready = now.special == 100;
            self.special.set_style("--charge", &format!("{}%", now.special));
            self.special.set_class("ready", ready);
            self.special.set_attr("aria-label", if ready { "Special ready" } else { "Special charging" });
        }
    }

    fn show_stocks(&self, stocks: u8) {
        (0..).zip(&self.pips).for_each(|(index, pip)| pip.set_class("lost", index >= stocks));
        self.stock_count.set_text(&if stocks == 0 { "OUT".into() } else { format!("×{stocks}") });
        self.root.set_class("out", self.is_compact && stocks == 0);
    }
}
