//! The places of the settings and the editor's work in `localStorage`.

use web_sys::Storage;

use super::dom::window;
use crate::app::save::{Refused, Store};

/// Prefixed, because games on one host may share an origin.
const KEY: &str = "skyforge-clash.settings";
const DRAFT_KEY: &str = "skyforge-clash.draft";

pub struct LocalStore;

impl Store for LocalStore {
    fn read(&self) -> Result<Option<String>, Refused> {
        storage()?.get_item(KEY).map_err(|_| Refused)
    }

    fn write(&self, text: &str) -> Result<(), Refused> {
        storage()?.set_item(KEY, text).map_err(|_| Refused)
    }
}

pub struct DraftStore;

impl Store for DraftStore {
    fn read(&self) -> Result<Option<String>, Refused> {
        storage()?.get_item(DRAFT_KEY).map_err(|_| Refused)
    }

    fn write(&self, text: &str) -> Result<(), Refused> {
        storage()?.set_item(DRAFT_KEY, text).map_err(|_| Refused)
    }
}

fn storage() -> Result<Storage, Refused> {
    window().local_storage().ok().flatten().ok_or(Refused)
}
