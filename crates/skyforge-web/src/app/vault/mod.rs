//! What the player keeps on this device, and shares from it.

mod changes;
mod forms;
mod imports;
pub mod kinds;
mod listing;
mod queue;
mod shelf;
#[cfg(test)]
mod tests;
mod words;

use std::rc::Rc;

use skyforge_core::{Item, Replay, Score, Side};

pub use self::changes::Change;
use self::changes::Purpose;
pub use self::forms::Form;
pub use self::imports::Import;
pub use self::kinds::Kind;
pub use self::listing::{Listing, Page};
use self::queue::Queue;
pub use self::queue::{Failure, Job};
pub use self::shelf::{Record, Records, Shelf};
use super::forge::Turn;
use super::ranks::Table;
use super::{App, Mode, Screen, editor};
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
    undos: Vec<Change>,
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
    Tab(Kind),
    /// Shows one of the ranks' tables.
    Table(Table),
    /// Deletes every score, until it is undone.
    ResetRanks,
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
    Edit,
    Star,
    Rename,
    Share,
    Delete,
}

impl Request {
    pub(super) fn voice(&self) -> Option<Voice> {
        match self {
            Self::Search(_) => None,
            Self::On(_, Deed::Delete) | Self::ResetRanks => Some(Voice::MenuBack),
            _ => Some(Voice::MenuSelect),
        }
    }
}

impl Vault {
    pub fn holds(&self, item: &Item) -> bool {
        self.shelf.has(&item.id())
    }

    pub fn can_undo(&self) -> bool {
        !self.undos.is_empty()
    }

    fn put(&mut self, record: Rc<Record>, purpose: Purpose) {
        self.queue.waiting.push(Change::putting(vec![record], purpose));
    }

    fn delete(&mut self, delete: Records, name: String) {
        self.queue.waiting.push(Change { delete, purpose: Purpose::Delete(name), ..Change::default() });
    }
}

impl App {
    pub(super) fn use_vault(&mut self, request: Request) {
        let vault = &mut self.vault;
        match request {
            Request::Open => {
                vault.listing = vault.shelf.tab(if self.mode == Mode::Clash { Kind::Replays } else { Kind::Fighters });
                vault.visited.clear();
                self.open(Screen::Vault);
            }
            Request::Keep(item) => self.keep(item),
            Request::Share(item) => {
                vault.shared = Some(item);
                self.open(Screen::Share);
            }
            Request::Tab(kind) => vault.listing = vault.shelf.tab(kind),
            Request::Table(table) => vault.listing = Listing { kind: Kind::Ranks, table, ..Listing::default() },
            Request::ResetRanks => vault.delete(vault.shelf.newest(Kind::Ranks, &|_| true), "Every rank".into()),
            Request::Search(query) => (vault.listing.query, vault.listing.page) = (query, 0),
            Request::Page(turn) => {
                let page = vault.shelf.page(&vault.listing);
                let numbers: Vec<usize> = (0..page.count).collect();
                vault.listing.page = turn.among(&numbers, page.number);
                vault.visited.clear();
            }
            Request::On(key, deed) => self.act_on(key, deed),
            Request::Undo => vault.undos.pop().into_iter().for_each(|undo| vault.queue.waiting.push(undo)),
            Request::AskImport => self.ask(Form::Import),
            Request::Import(import) => self.import(import),
            Request::Name(name) => self.rename(&name),
            Request::BackedUp => self.notify("The backup is in your downloads. Import brings it back.".into()),
        }
    }

    /// Stores a finished match, and its score if it is to be ranked. It says nothing unless it fails.
    pub(super) fn keep_match(&mut self, replay: Replay, is_ranked: bool) {
        // Written apart, so that a store with no room for the replay may still take the score.
        if let Some(score) = Score::of(&replay, self.vault.queue.now_ms).filter(|_| is_ranked) {
            self.vault.put(Record::of(Item::Score(score), 0, false), Purpose::Match);
        }
        self.vault.put(Record::of(Item::Replay(Box::new(replay)), 0, false), Purpose::Match);
    }

    fn keep(&mut self, item: Item) {
        let (purpose, starred) = (Purpose::Keep(words::quoted(&item)), kinds::takes_star(&item));
        self.vault.put(Record::of(item, 0, starred), purpose);
    }

    fn act_on(&mut self, key: String, deed: Deed) {
        let Some(record) = self.vault.shelf.find(&key).cloned() else { return };
        let Some(item) = record.item().cloned() else { return };
        self.vault.visited = key;
        match (deed, item) {
            (Deed::Use(side), item) => self.put_in_play(item, side),
            (Deed::Edit, Item::Stage(stage)) => self.use_editor(editor::Request::Edit(stage)),
            (Deed::Edit, _) => {}
            (Deed::Star, _) => self.vault.put(record.with_star(!record.entry.starred), Purpose::Star),
            (Deed::Rename, _) => self.ask(Form::Rename(record)),
            (Deed::Share, item) => self.use_vault(Request::Share(item)),
            (Deed::Delete, item) => self.vault.delete(vec![record], words::quoted(&item)),
        }
    }
}
