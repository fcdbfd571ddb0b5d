//! The places of the settings and the editor's work in `localStorage`.

use web_sys::Storage;

use crate::dom::window;
use crate::library::{Refused, Store};

// Prefixed, because games on one host may share an origin.
pub const SETTINGS: LocalStore = LocalStore("skyforge-clash.settings");
pub const DRAFT: LocalStore = LocalStore("skyforge-clash.draft");

/// By its key.
pub struct LocalStore(&'static str);

impl Store for LocalStore {
    fn read(&self) -> Result<Option<String>, Refused> {
        storage()?.get_item(self.0).map_err(|_| Refused)
    }

    fn write(&self, text: &str) -> Result<(), Refused> {
        storage()?.set_item(self.0, text).map_err(|_| Refused)
    }
}

fn storage() -> Result<Storage, Refused> {
    window().local_storage().ok().flatten().ok_or(Refused)
}
