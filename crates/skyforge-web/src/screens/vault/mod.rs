//! Looking through what is saved.

mod listing;
mod view;

use skyforge_art::sound::Voice;
use skyforge_core::{Item, PlayerId, Stage};

pub use self::listing::{Listing, Page};
pub use self::view::VaultView;
use crate::effect::{BrowserEffect, EditorStart, Effect, Route, ScreenCommand};
use crate::library::Library;
use crate::library::ranks::Table;
use crate::library::vault::{Edit, Kind, RecordList, Vault};
use crate::mode::Mode;

pub struct VaultScreen {
    pub listing: Listing,
    /// The key of the item last acted on, where the focus comes back to.
    visited: String,
    /// The vault's own when this last looked, so that a newly written item can take the focus.
    last_written: String,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    Tab(Kind),
    /// Shows one of the ranks' tables.
    Table(Table),
    Search(String),
    /// By so many pages, going round.
    TurnPage(isize),
    /// Acts on the record with this key.
    On(String, CardAction),
    BackUp,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum CardAction {
    Use(PlayerId),
    Edit,
    Star,
    Rename,
    Share,
    Delete,
}

impl ScreenCommand for Command {
    fn voice(&self) -> Option<Voice> {
        match self {
            Self::Search(_) => None,
            Self::On(_, CardAction::Delete) => Some(Voice::MenuBack),
            _ => Some(Voice::MenuSelect),
        }
    }
}

impl VaultScreen {
    pub fn new(mode: Mode, vault: &Vault) -> Self {
        let listing = Listing::of(if mode == Mode::Clash { Kind::Replays } else { Kind::Fighters }, &vault.records);
        Self { listing, visited: String::new(), last_written: vault.last_written.clone() }
    }

    /// The key of the item that the focus belongs on.
    fn focus_key<'a>(&'a self, vault: &'a Vault) -> &'a str {
        if vault.last_written == self.last_written { &self.visited } else { &vault.last_written }
    }

    pub fn update(&mut self, command: Command, library: &Library, draft: Option<&Stage>) -> Vec<Effect> {
        let records = &library.vault.records;
        self.last_written.clone_from(&library.vault.last_written);
        match command {
            Command::Tab(kind) => self.listing = Listing::of(kind, records),
            Command::Table(table) => self.listing = Listing { kind: Kind::Ranks, table, ..Listing::default() },
            Command::Search(query) => (self.listing.query, self.listing.page) = (query, 0),
            Command::TurnPage(pages) => {
                let page = self.listing.page(records);
                self.listing.page = (page.number as isize + pages).rem_euclid(page.count as isize) as usize;
                self.visited.clear();
            }
            Command::On(key, action) => return self.act_on(key, action, records).into_iter().collect(),
            Command::BackUp => {
                let text = records.backup(library.saved.text.clone(), draft.cloned().map(Item::Stage).as_ref());
                let news = "The backup is in your downloads. Import brings it back.";
                return vec![
                    BrowserEffect::Download { name: "backup".into(), text }.into(),
                    Effect::Notify(news.into()),
                ];
            }
        }
        Vec::new()
    }

    fn act_on(&mut self, key: String, action: CardAction, records: &RecordList) -> Option<Effect> {
        let item = records.find(&key)?.item()?.clone();
        self.visited.clone_from(&key);
        Some(match (action, item) {
            (CardAction::Use(player), Item::Fighter(design)) => Effect::PickFighter(player, design),
            (CardAction::Use(_), Item::Stage(stage)) => Effect::FightOn(stage),
            (CardAction::Use(_), Item::Replay(replay)) => Effect::Open(Route::Viewer(replay)),
            (CardAction::Edit, Item::Stage(stage)) => Effect::Open(Route::Editor(EditorStart::Copy(stage))),
            (CardAction::Use(_) | CardAction::Edit, _) => return None,
            (CardAction::Star, _) => Effect::Store(Edit::ToggleStar(key)),
            (CardAction::Rename, _) => Effect::Open(Route::Rename(key)),
            (CardAction::Share, item) => Effect::Open(Route::Share(item)),
            (CardAction::Delete, _) => Effect::Store(Edit::Delete(key)),
        })
    }
}
