//! The players' cards, the timer, the messages and the help panel.

mod card;
mod clock;

use skyforge_art::announcer::Announcer;
use skyforge_art::hud::{Gauges, Seat, wings};
use skyforge_core::{MatchInfo, PerPlayer, PlayerId};

use self::card::Card;
use self::clock::Clock;
use super::messages::Messages;
use crate::context::Context;
use crate::dom::{El, el};
use crate::input::bindings::Bindings;
use crate::input::{Device, Hints, Holders, Seating};
use crate::play::ActiveMatch;
use crate::widgets::wiring::Shown;

/// Refilling gauges move together, this often, since any change has the page laid out and painted.
const BEAT_SECONDS: f32 = 0.09;

/// A player's device, and the half of the keyboard that they are taught.
type TaughtControls = (Device, PlayerId);

pub struct Hud {
    pub root: El,
    top: El,
    cards: PerPlayer<Card>,
    clock: Clock,
    help: El,
    messages: Messages,
    seats: Shown<PerPlayer<Seat>>,
    /// With whether it is training, where a CPU is called the dummy.
    players: Shown<(Seating, Holders, PerPlayer<TaughtControls>, bool)>,
    classes: Shown<[(&'static str, bool); 3]>,
    since_beat: f32,
    labelled: Option<(Bindings, MatchInfo)>,
}

impl Hud {
    pub fn new() -> Self {
        let (top, messages, help) = (el("div", "hud-top"), Messages::new(), el("p", "help"));
        let root = el("div", "hud").children([&top, &messages.root, &help]);
        let (cards, seats, players, classes) = Default::default();
        Self {
            root,
            top,
            cards,
            clock: Clock::new(),
            help,
            messages,
            seats,
            players,
            classes,
            since_beat: 0.0,
            labelled: None,
        }
    }

    /// `active` is the match to show, if any.
    pub fn update(&mut self, active: Option<&ActiveMatch>, context: &Context, seconds: f32) {
        let Some(active @ ActiveMatch { runner, .. }) = active else {
            self.labelled = None;
            return self.messages.update(&Announcer::default().lines);
        };
        let (fight, presentation, hints) = (&runner.fight, &runner.presentation, &context.hints);
        if let Some(seats) = self.seats.change(fight.per_player(|player| Seat::of(fight.setup(), player))).cloned() {
            self.lay_out(&seats);
        }
        let classes = [
            ("fresh", presentation.is_fresh),
            ("crowded", self.cards.len() > 2),
            ("decided", fight.outcome().is_some()),
        ];
        self.classes
            .change(classes)
            .into_iter()
            .flatten()
            .for_each(|&(class, is_on)| self.root.set_class(class, is_on));
        let leader = self.clock.update(active);
        let on_beat = self.since_beat + seconds >= BEAT_SECONDS || presentation.is_fresh;
        self.since_beat = if on_beat { 0.0 } else { self.since_beat + seconds };
        for player in fight.players() {
            let card = &mut self.cards[player];
            let gauges = Gauges::read(fight, player).coarsened(context.host.misses_frames);
            card.update(&presentation.lineup[player], gauges, on_beat);
            card.trail(if presentation.is_fresh { f32::INFINITY } else { seconds });
            card.mark_lead(leader.is_some_and(|leader| fight.setup().team(leader) == fight.setup().team(player)));
        }
        let players = fight.per_player(|player| (hints.device(player), hints.keys_of(player)));
        let is_training = active.controllers.training.is_some();
        // A key's label can be learned in a fight, and the next match may follow with no other screen between.
        if self.players.change((hints.seating, hints.devices.holders(hints.seating), players, is_training)).is_some()
            || self.labelled.as_ref().is_none_or(|(keys, info)| *keys != hints.settings.keys || *info != active.info)
        {
            self.labelled = Some((hints.settings.keys.clone(), active.info.clone()));
            self.write_labels(active, hints);
        }
        let lines = &presentation.announcer.lines;
        self.messages.update(lines);
        self.messages.set_sheer(lines[0].is_some() && presentation.is_headline_in_the_way(fight));
    }

    fn lay_out(&mut self, seats: &PerPlayer<Seat>) {
        self.cards = seats.players().map(|player| Card::new(player, seats[player], seats.len() > 2)).collect();
        let [left, right] = match &*self.cards {
            [one, two] => [one.root.clone(), two.root.clone()],
            _ => wings(seats).map(|players| self.wing(&players, seats)),
        };
        self.top.fill(&left);
        self.top.append(&self.clock.root);
        self.top.append(&right);
        self.labelled = None;
    }

    /// The cards on one side of the timer. Teammates share a frame, which bears their letter.
    fn wing(&self, players: &[PlayerId], seats: &PerPlayer<Seat>) -> El {
        let wing = el("div", "wing");
        for group in players.chunk_by(|&one, &next| seats[one].team.is_some() && seats[one].team == seats[next].team) {
            let frame = el("div", if group.len() > 1 { "card-group pair" } else { "card-group" });
            if let Some(letter) = seats[group[0]].team.map(|team| team.letter().to_string()) {
                frame.set_attr("role", "group");
                frame.set_attr("aria-label", &format!("Team {letter}"));
                frame.set_attr("data-team", &letter);
                frame.append(&el("b", "team-tab").text(&letter));
            }
            wing.append(&frame.children(group.iter().map(|&player| &self.cards[player].root)));
        }
        wing
    }

    fn write_labels(&self, active: &ActiveMatch, hints: &Hints) {
        self.clock.stage.set_text(&active.caption());
        write_phrases(&self.help, &hints.help(), " | ");
        for player in self.cards.players() {
            write_phrases(&self.cards[player].hint, &hints.movement(player), " · ");
            self.cards[player].name_controller(active.stand_in(player), &device_name(hints, player));
            self.cards[player].root.set_class("taken", active.is_taken_over && active.controllers.is_person(player));
        }
    }
}

/// Short enough for the smallest card, whose hint says which keys. In a replay nobody holds anything.
fn device_name(hints: &Hints, player: PlayerId) -> String {
    match hints.controls_name(player) {
        Some(_) if hints.device(player) == Device::Keyboard => "Keys".into(),
        Some(name) => name,
        None if hints.seating.is_person[player] => "No pad".into(),
        None => "Player".into(),
    }
}

/// Sets each phrase apart, so that a line never breaks between a key and what it does.
fn write_phrases(line: &El, text: &str, separator: &str) {
    line.set_text("");
    text.split_inclusive(separator).for_each(|phrase| line.append(&el("span", "phrase").text(phrase)));
}
