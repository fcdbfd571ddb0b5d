//! What the player keeps on this device, and shares from it.

use skyforge_core::Item;

use super::{App, Screen};
use crate::present::sound::Voice;

#[derive(Default)]
pub struct Vault {
    items: Vec<Item>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Request {
    Open,
    /// Saves it, and says so.
    Keep(Item),
    /// Offers its link, code and file.
    Share(Item),
}

impl Request {
    pub(super) fn voice(&self) -> Option<Voice> {
        Some(Voice::MenuSelect)
    }
}

impl Vault {
    pub fn holds(&self, item: &Item) -> bool {
        self.items.contains(item)
    }
}

impl App {
    pub(super) fn use_vault(&mut self, request: Request) {
        match request {
            Request::Open => self.open(Screen::Vault),
            Request::Keep(item) => self.vault.items.push(item),
            Request::Share(_) => self.open(Screen::Share),
        }
    }
}
