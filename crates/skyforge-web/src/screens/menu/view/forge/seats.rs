//! The row of seats' cards, and the empty place that invites another player.

use skyforge_art::art::icons;
use skyforge_core::{MOST_PLAYERS, PlayerId};

use super::seat::{SeatCard, tab_id};
use crate::context::Context;
use crate::dom::{El, el};
use crate::screens::menu::{Command, Menu};
use crate::widgets::parts::{once, player_class};
use crate::widgets::wiring::{Shown, Wiring};

pub struct Seats {
    pub root: El,
    cards: [SeatCard; MOST_PLAYERS],
    vacancy: El,
    invitation: El,
    count: Shown<usize>,
    invited: Shown<(Option<String>, Option<PlayerId>)>,
}

impl Seats {
    pub fn new(wiring: &mut Wiring<Command>) -> Self {
        let cards = PlayerId::ALL.map(|player| SeatCard::new(wiring, player));
        // A list of tabs may hold nothing else, and each of these lies among its card's other controls.
        let tabs =
            el("div", "seat-tabs").attr("role", "tablist").attr("aria-owns", &PlayerId::ALL.map(tab_id).join(" "));
        let invitation = el("p", "");
        let vacancy = el("div", "").children([
            &el("i", "player-mark"),
            &invitation,
            &once(wiring.action("", Command::AddPerson, icons::ADD, "Add player")),
            &once(wiring.action("", Command::AddCpu, icons::ADD, "Add CPU")),
        ]);
        let root = el("div", "seats").attr("data-scrolls", "").child(&tabs);
        let root = root.children(cards.iter().map(|card| &card.root)).child(&vacancy);
        Self { root, cards, vacancy, invitation, count: Shown::default(), invited: Shown::default() }
    }

    pub fn tab(&self, player: PlayerId) -> &El {
        &self.cards[player].tab
    }

    pub fn update(&mut self, menu: &Menu, context: &Context) {
        let forge = &context.library.picks.forge;
        if let Some(&count) = self.count.change(forge.seats) {
            self.root.set_attr("data-seats", &count.to_string());
            self.cards.iter().enumerate().for_each(|(seat, card)| card.root.set_hidden(seat >= count));
            self.vacancy.set_hidden(count == MOST_PLAYERS);
            PlayerId::ALL.get(count).inspect(|&&next| self.vacancy.set_attr("class", &player_class("vacancy", next)));
        }
        if let Some((invitation, seat)) = self.invited.change((context.hints.invitation(), forge.seat_for_newcomer())) {
            let words = invitation.as_ref().zip(*seat).map(|(how, seat)| format!("{how} as P{}", seat.number()));
            self.invitation.set_text(&words.unwrap_or_default());
        }
        forge.players().for_each(|player| self.cards[player].update(menu, context));
    }
}
