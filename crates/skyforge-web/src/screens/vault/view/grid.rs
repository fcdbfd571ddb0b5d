//! A page of cards.

use std::rc::Rc;

use super::card::Card;
use crate::context::Context;
use crate::dom::{El, el};
use crate::library::vault::{Record, Vault};
use crate::screens::vault::Command;
use crate::widgets::wiring::Inbox;

pub struct Grid {
    pub root: El,
    cards: Vec<Card>,
}

impl Grid {
    pub fn new() -> Self {
        Self { root: el("ul", "shelf"), cards: Vec::new() }
    }

    /// A card that stays is left in the page, with its picture and the focus. It keeps its place too, so that using
    /// a recent item does not move the buttons under a player's hand. Returns whether all are there, since
    /// it makes no more than `most_new`.
    pub fn show(&mut self, inbox: &Inbox<Command>, records: &[Rc<Record>], vault: &Vault, most_new: usize) -> bool {
        self.cards.retain(|card| {
            let stays = records.iter().any(|record| card.shows(record));
            if !stays {
                card.root.remove();
            }
            stays
        });
        let most = self.cards.len().saturating_add(most_new);
        for (index, record) in records.iter().enumerate() {
            if let Some(card) = self.cards.iter_mut().find(|card| card.shows(record)) {
                card.record = Rc::clone(record);
            } else if self.cards.len() == most {
                return false;
            } else if let Some(card) = Card::new(inbox, record, vault) {
                let index = index.min(self.cards.len());
                let _ = self.root.0.insert_before(&card.root.0, self.cards.get(index).map(|next| next.root.0.as_ref()));
                self.cards.insert(index, card);
            }
        }
        true
    }

    pub fn mark(&self, context: &Context) {
        self.cards.iter().for_each(|card| card.mark(context));
    }

    /// One a frame, so that the page never waits for pictures.
    pub fn paint_next(&self) {
        let _ = self.cards.iter().any(Card::paint);
    }

    /// The first button of the card with `id`, or else of the first card.
    pub fn home(&self, id: &str) -> Option<&El> {
        self.cards.iter().find(|card| card.record.id() == id).or(self.cards.first())?.buttons.first()
    }
}
