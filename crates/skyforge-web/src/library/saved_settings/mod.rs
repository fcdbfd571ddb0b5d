//! Remembering the settings and picks, in a store that may be blocked, full or damaged.

mod format;

pub use self::format::{Unreadable, read, write};
use super::{Library, Preference, Preferences, Refused, Store};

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
    /// What the store held when last seen, readable or not.
    text: Option<String>,
    /// What this tab had when it last read or wrote. Whatever differs from this is its own change.
    known: Preferences,
    has_warned: bool,
}

impl Library {
    /// Returns a warning for the player, if one is due. So does [`Library::save_settings`].
    pub fn load_settings(&mut self, store: &impl Store) -> Option<&'static str> {
        let outcome = self.saved.recall(store).map(|stored| self.set_preferences(stored.unwrap_or_default()));
        self.saved.known = self.preferences();
        self.saved.note(outcome)
    }

    /// Takes on the settings that another tab has changed. Each tab keeps its own picks until it is reloaded.
    pub fn adopt_settings(&mut self, store: &impl Store) {
        let Ok(Some(stored)) = self.saved.recall(store) else { return };
        let mut own = self.preferences();
        for setting in Preference::SETTINGS {
            if !setting.differs(&own, &self.saved.known) {
                setting.copy(&stored, &mut own);
                setting.copy(&stored, &mut self.saved.known);
            }
        }
        self.settings = own.settings;
    }

    /// Writes what this tab has changed over what is stored, so that another tab's changes stand.
    pub fn save_settings(&mut self, store: &impl Store) -> Option<&'static str> {
        let is_replacing = std::mem::take(&mut self.saved.may_replace);
        if !is_replacing
            && self.saved.known.settings == self.settings
            && self.saved.known.picks == *self.picks.lasting()
        {
            return None;
        }
        let (own, saved) = (self.preferences(), &mut self.saved);
        let before = std::mem::replace(&mut saved.known, own.clone());
        // After a failure, the store lacks earlier changes too.
        let is_behind = saved.trouble.is_some();
        let stored = if is_replacing { Ok(None) } else { saved.recall(store) };
        let outcome = stored.and_then(|stored| {
            let mut merged = stored.filter(|_| !is_behind).unwrap_or_else(|| own.clone());
            Preference::all().filter(|one| one.differs(&own, &before)).for_each(|one| one.copy(&own, &mut merged));
            store.write(&write(&merged)).map_err(|Refused| Trouble::Full)
        });
        saved.note(outcome)
    }

    /// Stored settings that cannot be read go into a backup as they are.
    pub fn settings_to_back_up(&self) -> String {
        let is_unreadable = matches!(self.saved.trouble, Some(Trouble::Unreadable(_)));
        self.saved.text.clone().filter(|_| is_unreadable).unwrap_or_else(|| write(&self.preferences()))
    }
}

impl SavedSettings {
    fn recall(&mut self, store: &impl Store) -> Result<Option<Preferences>, Trouble> {
        self.text = store.read().map_err(|Refused| Trouble::Blocked)?;
        self.text.as_deref().map(read).transpose().map_err(Trouble::Unreadable)
    }

    /// Only the first trouble is worth a warning.
    fn note(&mut self, outcome: Result<(), Trouble>) -> Option<&'static str> {
        self.trouble = outcome.err();
        self.trouble.filter(|_| !std::mem::replace(&mut self.has_warned, true)).map(Trouble::message)
    }
}
