//! What the player keeps on this device, and shares from it.

mod changes;
mod imports;
pub mod kinds;
mod listing;
mod shelf;
#[cfg(test)]
mod tests;
mod words;

use std::rc::Rc;

use skyforge_core::{Item, LONGEST_NAME, Side};

pub use self::changes::{Change, Failure, Job};
use self::changes::{Purpose, Queue};
pub use self::imports::Import;
pub use self::listing::Listing;
pub use self::shelf::{Record, Shelf};
use super::forge::Turn;
use super::{App, Screen};
use crate::present::sound::Voice;

#[derive(Default)]
pub struct Vault {
    pub shelf: Shelf,
    pub listing: Listing,
    /// What the share screen shows.
    pub shared: Option<Item>,
    /// The key of the item last acted on, where the focus comes back to.
    pub visited: String,
    /// Why the open form's answer was not taken.
    pub refusal: String,
    form: Option<Form>,
    queue: Queue,
    /// What Undo brings back, the latest last.
    deleted: Vec<Rc<Record>>,
    /// A link's item, waiting for a match to be left.
    linked: Option<Item>,
}

/// A question that lies over the list.
pub enum Form {
    Import,
    Rename(Rc<Record>),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Request {
    Open,
    /// Saves it, and says so.
    Keep(Item),
    /// Offers its link, code and file.
    Share(Item),
    /// Shows an entry of [`kinds::KINDS`].
    Tab(usize),
    Search(String),
    Page(Turn),
    /// Acts on the record with this key.
    On(String, Deed),
    Undo,
    AskImport,
    Import(Import),
    /// Answers [`Form::Rename`].
    Name(String),
    /// The browser has been handed a backup.
    BackedUp,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Deed {
    Use(Side),
    Rename,
    Share,
    Delete,
}

impl Request {
    pub(super) fn voice(&self) -> Option<Voice> {
        match self {
            Self::Search(_) => None,
            Self::On(_, Deed::Delete) => Some(Voice::MenuBack),
            _ => Some(Voice::MenuSelect),
        }
    }
}

impl Vault {
    pub fn holds(&self, item: &Item) -> bool {
        self.shelf.items().any(|(_, held)| held == item)
    }

    pub fn can_undo(&self) -> bool {
        !self.deleted.is_empty()
    }
}

impl App {
    pub(super) fn use_vault(&mut self, request: Request) {
        let vault = &mut self.vault;
        match request {
            Request::Open => {
                vault.listing = Listing::default();
                vault.visited.clear();
                self.open(Screen::Vault);
            }
            Request::Keep(item) => self.keep(item),
            Request::Share(item) => {
                vault.shared = Some(item);
                self.open(Screen::Share);
            }
            Request::Tab(kind) => vault.listing = Listing { kind, ..Listing::default() },
            Request::Search(query) => (vault.listing.query, vault.listing.page) = (query, 0),
            Request::Page(turn) => {
                let page = vault.shelf.page(&vault.listing);
                let numbers: Vec<usize> = (0..page.count).collect();
                vault.listing.page = turn.among(&numbers, page.number);
                vault.visited.clear();
            }
            Request::On(key, deed) => self.act_on(key, deed),
            Request::Undo => {
                let Some(record) = vault.deleted.pop() else { return };
                vault.queue.add(vec![Record::clone(&record)], None, Purpose::Undo(record));
            }
            Request::AskImport => self.ask(Form::Import),
            Request::Import(import) => self.import(import),
            Request::Name(name) => self.rename(&name),
            Request::BackedUp => self.notify("The backup is in your downloads. Import brings it back.".into()),
        }
    }

    /// The form on screen, if there is one.
    pub fn vault_form(&self) -> Option<&Form> {
        self.vault.form.as_ref().filter(|_| self.screen == Screen::Vault && self.beneath.last() == Some(&Screen::Vault))
    }

    /// The list goes beneath the form as a screen would, so that every way back leads to it.
    fn ask(&mut self, form: Form) {
        if self.screen == Screen::Vault && self.vault_form().is_none() {
            self.beneath.push(Screen::Vault);
            (self.vault.form, self.vault.refusal) = (Some(form), String::new());
        }
    }

    fn close_form(&mut self) {
        if self.vault_form().is_some() {
            self.close();
        }
    }

    /// Says why something was not done: on the form that asked for it, where it stays.
    fn refuse(&mut self, text: String) {
        if self.vault_form().is_some() { self.vault.refusal = text } else { self.notify(text) }
    }

    fn keep(&mut self, item: Item) {
        let purpose = Purpose::Keep(words::quoted(&item));
        self.vault.queue.add(vec![Record::of(item, 0, false)], None, purpose);
    }

    fn act_on(&mut self, key: String, deed: Deed) {
        let Some(record) = self.vault.shelf.find(&key).cloned() else { return };
        let Ok(item) = record.content.clone() else { return };
        self.vault.visited.clone_from(&key);
        match deed {
            Deed::Use(side) => self.put_in_play(item, side),
            Deed::Rename => self.ask(Form::Rename(record)),
            Deed::Share => self.use_vault(Request::Share(item)),
            Deed::Delete => self.vault.queue.add(Vec::new(), Some(key), Purpose::Delete(record)),
        }
    }

    fn rename(&mut self, name: &str) {
        let Some(Form::Rename(old)) = self.vault_form() else { return };
        let (Ok(item), name) = (&old.content, name.trim_ascii()) else { return };
        let (renamed, length) = (kinds::renamed(item, name), name.chars().count());
        if !(1..=LONGEST_NAME).contains(&length) {
            self.refuse(format!("A name has 1 to {LONGEST_NAME} characters, and that has {length}."));
        } else if renamed == *item {
            self.close();
        } else if self.vault.holds(&renamed) {
            self.refuse("Your vault already has one just like it under that name.".into());
        } else {
            let (key, new) = (old.key.clone(), Record::of(renamed, old.entry.saved_at, old.entry.starred));
            self.vault.queue.add(vec![new], Some(key), Purpose::Rename);
        }
    }
}
