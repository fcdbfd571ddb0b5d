//! A code with what the vault knows about it: the form of a record in the store and in a backup.

use serde::{Deserialize, Serialize};

/// The code is kept as text, so that one bad code spoils no other.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Entry {
    /// It lasts through every edit and rename. Empty until a vault has given it one.
    pub id: String,
    /// Goes up with every change to the record.
    pub revision: u32,
    /// Its place among the vault's records, the newest highest. It is a count, so no clock can upset it.
    pub order: u64,
    /// Empty in a tombstone, which is what is left of a record that was deleted for good.
    pub code: String,
    /// Milliseconds since 1970, or zero if unknown. It is only shown.
    pub saved_at: u64,
    pub retention: Retention,
    /// When it went into the bin.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub deleted_at: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub draft_of: Option<Original>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub prompt: Option<Prompt>,
    /// What it has been, the oldest first. This is how an older backup or link is recognised.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub earlier: Vec<PastVersion>,
}

/// How firmly a record is held, the weakest first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Retention {
    /// Only looked at. These have a limit of their own, so that browsing pushes out nothing that was used.
    Tried,
    Used,
    /// Unsaved, but never evicted, since it came from a backup or was once saved.
    Pinned,
    /// A saved replay is shown as starred.
    #[default]
    Saved,
}

/// The saved record that a draft was begun from, and that saving the draft updates.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Original {
    pub id: String,
    /// Its fingerprint at that time, without its name. If that has changed, another tab has saved over it.
    pub base: String,
}

/// What a fighter was forged from.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Prompt {
    pub text: String,
    pub variation: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PastVersion {
    pub fingerprint: String,
    pub name: String,
    /// A fighter's [`crate::Entrant::fighter`], in hex, which leads from its old scores to the record.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub entrant: Option<String>,
}

/// An entry as version 1 of the store and of files has it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct EntryV1 {
    pub code: String,
    /// Zero in a shared item.
    pub saved_at: u64,
    pub starred: bool,
}

impl Entry {
    /// Of an item that is shared on its own.
    pub fn of(code: String) -> Self {
        Self { code, ..Self::default() }
    }
}

impl From<EntryV1> for Entry {
    /// Version 1 has only its dates to be put in order by.
    fn from(EntryV1 { code, saved_at, starred }: EntryV1) -> Self {
        let is_passing = code.starts_with("replay") && !starred && saved_at != 0;
        let retention = if is_passing { Retention::Used } else { Retention::Saved };
        Self { code, saved_at, order: saved_at, retention, ..Self::default() }
    }
}
