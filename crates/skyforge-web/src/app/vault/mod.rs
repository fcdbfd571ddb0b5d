//! What the player keeps on this device, and shares from it.

mod changes;
mod forms;
mod imports;
pub mod kinds;
mod listing;
mod shelf;
#[cfg(test)]
mod tests;
mod words;

use std::rc::Rc;

use skyforge_core::{Item, Replay, Side};

pub use self::changes::{Change, Failure, Job};
use self::changes::{Purpose, Queue};
pub use self::forms::Form;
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

    /// Stores a finished match, and its score if it is to be ranked.
    pub(super) fn keep_match(&mut self, replay: Replay, _is_ranked: bool) {
        self.keep(Item::Replay(Box::new(replay)));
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
}
