//! A page of cards.

use std::rc::Rc;

use super::card::Card;
use crate::context::Context;
use crate::dom::{El, el};
use crate::library::vault::Record;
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

    /// A card that stays is left in the page, with its picture and the focus. Those that stay never change order.
    pub fn show(&mut self, inbox: &Inbox<Command>, records: &[Rc<Record>]) {
        self.cards.retain(|card| {
            let stays = records.iter().any(|record| card.shows(record));
            if !stays {
                card.root.remove();
            }
            stays
        });
        for (index, record) in records.iter().enumerate() {
            if let Some(card) = self.cards.get_mut(index).filter(|card| card.shows(record)) {
                card.record = Rc::clone(record);
            } else if let Some(item) = record.item() {
                let next = self.cards.get(index);
                let card = Card::new(inbox, record, item);
                let _ = self.root.0.insert_before(&card.root.0, next.map(|next| next.root.0.as_ref()));
                self.cards.insert(index, card);
            }
        }
    }

    pub fn mark(&self, context: &Context) {
        self.cards.iter().for_each(|card| card.mark(context));
    }

    /// One a frame, so that typing in the search never waits for pictures.
    pub fn paint_next(&self) {
        let _ = self.cards.iter().any(Card::paint);
    }

    /// The first button of the card with `key`, or else of the first card.
    pub fn home(&self, key: &str) -> Option<&El> {
        self.cards.iter().find(|card| card.record.key == key).or(self.cards.first())?.buttons.first()
    }
}
