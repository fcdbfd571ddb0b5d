//! The party as this tab has it: what can be undone, and keeping it in a store that other tabs share.

use std::ops::Deref;

use skyforge_core::PlayerId;

use super::{Party, Ticket, format};
use crate::library::saved_settings::{Trouble, Unreadable};
use crate::library::{Refused, Store};

const MOST_UNDOS: usize = 16;

#[derive(Default)]
pub struct SavedParty {
    party: Party,
    /// Grows with every change, so that the page can tell when to draw again.
    pub revision: u32,
    trouble: Option<Trouble>,
    is_unsaved: bool,
    /// What the store held when last seen, readable or not.
    text: Option<String>,
    /// Earlier parties, the latest last, each with the label of the button that brings it back.
    undos: Vec<(&'static str, Party)>,
}

impl Deref for SavedParty {
    type Target = Party;

    fn deref(&self) -> &Party {
        &self.party
    }
}

impl SavedParty {
    /// For work that an undo would lose, so that none is offered after it.
    pub fn edit(&mut self) -> &mut Party {
        self.undos.clear();
        self.adjust()
    }

    pub fn edit_with_undo(&mut self, label: &'static str) -> &mut Party {
        if self.undos.len() == MOST_UNDOS {
            self.undos.remove(0);
        }
        self.undos.push((label, self.party.clone()));
        self.adjust()
    }

    /// For a change that leaves the offer of an undo as it is.
    pub fn adjust(&mut self) -> &mut Party {
        (self.revision, self.is_unsaved) = (self.revision + 1, true);
        &mut self.party
    }

    /// Tidies the names that were typed, and numbers any that an earlier entrant has too.
    pub fn tell_names_apart(&mut self) {
        for index in 0..self.entrants.len() {
            let name = self.entrants[index].name_unlike(&self.entrants[..index]);
            if name != self.entrants[index].name() {
                self.adjust().entrants[index].typed_name = name;
            }
        }
    }

    pub fn undo_label(&self) -> Option<&'static str> {
        self.undos.last().map(|undo| undo.0)
    }

    pub fn undo(&mut self) {
        let Some((_, earlier)) = self.undos.pop() else { return };
        let party = self.adjust();
        // The turn never goes back, or an old ticket would be good again.
        *party = Party { turn: party.turn, ..earlier };
        party.next_turn();
    }

    /// Does nothing unless `ticket` is for the match that is due.
    pub fn record(&mut self, ticket: Ticket, winner: PlayerId) {
        if self.ticket() == Some(ticket) {
            self.edit().record(winner);
        }
    }

    /// Takes on what is stored, if that has changed since this tab last saw it. Returns whether it did.
    pub fn load(&mut self, store: &impl Store) -> bool {
        let Ok(text) = store.read() else {
            self.trouble = Some(Trouble::Blocked);
            return false;
        };
        if text == self.text {
            return false;
        }
        let stored = text.as_deref().map(format::read).transpose();
        (self.text, self.trouble) = (text, stored.as_ref().err().map(|&cause| Trouble::Unreadable(cause)));
        let Ok(Some(party)) = stored else { return false };
        *self.edit() = party;
        self.is_unsaved = false;
        true
    }

    /// Writes any change, unless the store has a party that this tab had not seen or cannot read.
    pub fn save(&mut self, store: &impl Store) {
        if !std::mem::take(&mut self.is_unsaved) || self.load(store) || self.is_unreadable() {
            return;
        }
        let text = format::write(&self.party);
        match store.write(&text) {
            Ok(()) => (self.text, self.trouble) = (Some(text), None),
            Err(Refused) => self.trouble = self.trouble.or(Some(Trouble::Full)),
        }
    }

    pub fn is_unreadable(&self) -> bool {
        matches!(self.trouble, Some(Trouble::Unreadable(_)))
    }

    /// The player has agreed to replace what could not be read.
    pub fn replace_unreadable(&mut self) {
        (self.trouble, self.is_unsaved) = (None, true);
    }

    /// Why changes are not being saved.
    pub fn warning(&self) -> Option<String> {
        let cause = match self.trouble? {
            Trouble::Blocked => "This browser blocks storage",
            Trouble::Full => "This browser's storage is full",
            Trouble::Unreadable(Unreadable::Damaged) => "The saved tournament is damaged. It is left as it is",
            Trouble::Unreadable(Unreadable::Newer) => {
                "The saved tournament is from a newer version. It is left as it is"
            }
        };
        Some(format!("{cause}, so changes last only until the page closes."))
    }
}
