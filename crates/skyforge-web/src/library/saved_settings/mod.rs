//! Remembering the settings and picks, in a store that may be blocked, full or damaged.

mod format;

pub use self::format::{Unreadable, read, write};
use super::settings::Settings;
use super::{Library, Picks, Refused, Store};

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
pub struct SavedSettings {
    pub trouble: Option<Trouble>,
    /// The player has agreed to replace what could not be read.
    pub may_replace: bool,
    /// What the store held when last seen, readable or not, which is what a backup takes.
    pub text: Option<String>,
    /// What the store was last known to hold, or last offered.
    known: (Settings, Picks),
    has_warned: bool,
}

impl Library {
    /// Returns a warning for the player, if one is due. So does [`Library::save_settings`].
    pub fn load_settings(&mut self, store: &impl Store) -> Option<&'static str> {
        let outcome = self.saved.recall(store).map(|stored| (self.settings, self.picks) = stored.unwrap_or_default());
        self.saved.known = (self.settings.clone(), self.picks.clone());
        self.saved.note(outcome)
    }

    /// Takes on the settings that another tab has saved, so that this one's next save does not undo them.
    pub fn adopt_settings(&mut self, store: &impl Store) {
        if let Ok(Some((settings, _))) = self.saved.recall(store) {
            (self.saved.known.0, self.settings) = (settings.clone(), settings);
        }
    }

    /// Does nothing unless something has changed.
    pub fn save_settings(&mut self, store: &impl Store) -> Option<&'static str> {
        let Self { settings, picks, saved, .. } = self;
        let is_replacing = std::mem::take(&mut saved.may_replace);
        if !is_replacing && saved.known.0 == *settings && saved.known.1 == *picks {
            return None;
        }
        saved.known = (settings.clone(), picks.clone());
        // Read again each time, since a newer version in another tab may have written since.
        let clear_to_write = if is_replacing { Ok(()) } else { saved.recall(store).map(drop) };
        let text = write(settings, picks);
        let outcome = clear_to_write.and_then(|()| store.write(&text).map_err(|Refused| Trouble::Full));
        if outcome.is_ok() {
            saved.text = Some(text);
        }
        saved.note(outcome)
    }
}

impl SavedSettings {
    fn recall(&mut self, store: &impl Store) -> Result<Option<(Settings, Picks)>, Trouble> {
        self.text = store.read().map_err(|Refused| Trouble::Blocked)?;
        self.text.as_deref().map(read).transpose().map_err(Trouble::Unreadable)
    }

    /// Only the first trouble is worth a warning.
    fn note(&mut self, outcome: Result<(), Trouble>) -> Option<&'static str> {
        self.trouble = outcome.err();
        self.trouble.filter(|_| !std::mem::replace(&mut self.has_warned, true)).map(Trouble::message)
    }
}
