//! Remembering the settings and picks, in a store that may be blocked, full or damaged.

mod forge;
mod format;
mod pads;
#[cfg(test)]
pub mod slot;
#[cfg(test)]
mod tests;

use self::format::{Remembered, Unreadable};
use super::settings::Settings;
use super::{App, Showcase};

/// The store would not do what was asked.
#[derive(Clone, Copy, Debug)]
pub struct Refused;

/// A place for one text.
pub trait Store {
    fn read(&self) -> Result<Option<String>, Refused>;
    fn write(&self, text: &str) -> Result<(), Refused>;
}

/// Why changes are not being saved.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Trouble {
    Blocked,
    Full,
    Unreadable(Unreadable),
}

impl Trouble {
    pub fn message(self) -> &'static str {
        match self {
            Self::Blocked => "This browser blocks storage, so settings last only until the page closes.",
            Self::Full => "This browser's storage is full, so settings last only until the page closes.",
            Self::Unreadable(Unreadable::Damaged) => {
                "The saved settings are damaged. They are left as they are, and changes last only until the page closes."
            }
            Self::Unreadable(Unreadable::Newer) => {
                "The saved settings come from a newer version. They are left as they are, and changes last only until \
                 the page closes."
            }
        }
    }
}

#[derive(Default)]
pub struct Memory {
    pub trouble: Option<Trouble>,
    /// The player has agreed to replace what could not be read.
    pub may_replace: bool,
    /// What the store was last known to hold, or last offered.
    known: Remembered,
    has_warned: bool,
}

impl App {
    pub fn load(&mut self, store: &impl Store) {
        match recall(store) {
            Ok(Some(remembered)) => {
                (self.settings, self.picks, self.forge) = remembered;
                self.showcase = Showcase::new(self.cast());
            }
            Ok(None) => {}
            Err(trouble) => self.report(trouble),
        }
        self.memory.known = (self.settings.clone(), self.picks, self.forge.clone());
    }

    /// Takes on the settings that another tab has saved, so that this one's next save does not undo them.
    pub fn adopt(&mut self, store: &impl Store) {
        if let Ok(Some((settings, ..))) = recall(store) {
            (self.memory.known.0, self.settings) = (settings.clone(), settings);
        }
    }

    /// Does nothing unless something has changed.
    pub fn save(&mut self, store: &impl Store) {
        let (memory, replacing) = (&mut self.memory.known, std::mem::take(&mut self.memory.may_replace));
        if !replacing && (&memory.0, memory.1, &memory.2) == (&self.settings, self.picks, &self.forge) {
            return;
        }
        *memory = (self.settings.clone(), self.picks, self.forge.clone());
        // Read again each time, since a newer version in another tab may have written since.
        let clear_to_write = if replacing { Ok(()) } else { recall(store).map(drop) };
        let text = format::write(&self.settings, self.picks, &self.forge);
        match clear_to_write.and_then(|()| store.write(&text).map_err(|Refused| Trouble::Full)) {
            Ok(()) => self.memory.trouble = None,
            Err(trouble) => self.report(trouble),
        }
    }

    fn report(&mut self, trouble: Trouble) {
        self.memory.trouble = Some(trouble);
        if !std::mem::replace(&mut self.memory.has_warned, true) {
            self.notify(trouble.message().into());
        }
    }
}

/// The settings of a saved text, if it can be read.
pub(super) fn settings_in(text: &str) -> Option<Settings> {
    format::read(text).ok().map(|(settings, ..)| settings)
}

fn recall(store: &impl Store) -> Result<Option<Remembered>, Trouble> {
    let text = store.read().map_err(|Refused| Trouble::Blocked)?;
    text.map(|text| format::read(&text)).transpose().map_err(Trouble::Unreadable)
}
