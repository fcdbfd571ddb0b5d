//! A stored text that other tabs write too, and that is left as it is if it cannot be read.

use super::saved_settings::{Trouble, Unreadable};
use super::{Refused, Store};

#[derive(Default)]
pub struct SharedText {
    /// Whether this tab has a change to write.
    pub is_unsaved: bool,
    trouble: Option<Trouble>,
    /// What the store held when last seen, readable or not.
    text: Option<String>,
}

impl SharedText {
    /// What is stored, if that can be read and has changed since this tab last saw it.
    pub fn load<T>(&mut self, store: &impl Store, read: fn(&str) -> Result<T, Unreadable>) -> Option<T> {
        let Ok(text) = store.read() else {
            self.trouble = Some(Trouble::Blocked);
            return None;
        };
        if text == self.text {
            return None;
        }
        let stored = text.as_deref().map(read).transpose();
        (self.text, self.trouble) = (text, stored.as_ref().err().map(|&cause| Trouble::Unreadable(cause)));
        stored.ok()?
    }

    /// Never writes over what could not be read.
    pub fn write(&mut self, store: &impl Store, text: String) {
        if self.is_unreadable() {
            return;
        }
        match store.write(&text) {
            Ok(()) => (self.text, self.trouble) = (Some(text), None),
            Err(Refused) => self.trouble = self.trouble.or(Some(Trouble::Full)),
        }
    }

    /// Whether this tab may have something that it has not stored, or could not.
    pub fn is_ahead_of_store(&self) -> bool {
        self.is_unsaved || self.trouble.is_some()
    }

    pub fn is_unreadable(&self) -> bool {
        matches!(self.trouble, Some(Trouble::Unreadable(_)))
    }

    /// The player has agreed to replace what could not be read.
    pub fn replace_unreadable(&mut self) {
        (self.trouble, self.is_unsaved) = (None, true);
    }

    /// Why changes to `what` the text holds are not being saved.
    pub fn warning(&self, what: &str) -> Option<String> {
        let left = |state| format!("The saved {what} is {state}. It is left as it is");
        let cause = match self.trouble? {
            Trouble::Blocked => "This browser blocks storage".into(),
            Trouble::Full => "This browser's storage is full".into(),
            Trouble::Unreadable(Unreadable::Damaged) => left("damaged"),
            Trouble::Unreadable(Unreadable::Newer) => left("from a newer version"),
        };
        Some(cause + ", so changes last only until the page closes.")
    }
}
