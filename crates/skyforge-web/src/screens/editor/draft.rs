//! The work in progress outlasts the page, as a code in a store of its own.

use skyforge_core::{Item, Refusal, Stage};

use super::Editor;
use crate::library::Store;

const UNAVAILABLE: &str =
    "This browser's storage is full or blocked, so a reload loses this work. Share it to keep it.";
const NEWER: &str =
    "Stored work from a newer version is left as it is, so a reload loses this. Start again to replace it.";
const DAMAGED: &str = "Damaged stored work is left as it is, so a reload loses this. Start again to replace it.";

#[derive(Default)]
pub(super) struct SavedDraft {
    /// This tab has edited since it last wrote.
    pub is_due: bool,
    /// Why the work is not being kept.
    pub trouble: Option<&'static str>,
    may_replace: bool,
}

impl SavedDraft {
    /// Only a player who has been told of what is stored can agree to lose it.
    pub fn agree_to_replace(&mut self) {
        self.may_replace = self.trouble.is_some();
        self.is_due |= self.may_replace;
    }
}

impl Editor {
    pub fn load(&mut self, store: &impl Store) {
        match recall(store) {
            Ok(Some(stage)) => (self.stage, self.has_draft) = (stage, true),
            other => self.saved.trouble = other.err(),
        }
    }

    /// Does nothing unless this tab has edited.
    pub fn save(&mut self, store: &impl Store) {
        if !std::mem::take(&mut self.saved.is_due) {
            return;
        }
        // Read again each time, since a newer version in another tab may have written since.
        let obstacle = if std::mem::take(&mut self.saved.may_replace) { None } else { recall(store).err() };
        let write = || store.write(&Item::Stage(self.stage.clone()).code()).err().map(|_| UNAVAILABLE);
        self.saved.trouble = obstacle.or_else(write);
        self.revision += 1;
    }
}

fn recall(store: &impl Store) -> Result<Option<Stage>, &'static str> {
    let Some(code) = store.read().map_err(|_| UNAVAILABLE)? else { return Ok(None) };
    match Item::from_code(&code) {
        Ok(Item::Stage(stage)) => Ok(Some(stage)),
        Err(Refusal::Newer) => Err(NEWER),
        _ => Err(DAMAGED),
    }
}
