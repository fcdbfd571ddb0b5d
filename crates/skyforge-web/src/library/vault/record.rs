//! One stored record, and what is shown of it.

use std::cell::OnceCell;

use skyforge_core::{Entry, Item, Refusal, Retention, Score, fingerprint};
use skyforge_words::fold;

use super::{Kind, kinds};

#[derive(Clone)]
pub struct Record {
    pub entry: Entry,
    /// Of its code, so it changes with every edit.
    pub fingerprint: String,
    /// Worked out when it is first wanted. The item itself is not kept, since a replay is many times its code's size.
    summary: OnceCell<Result<Summary, Refusal>>,
}

/// What lists, searches and the ranks need of an item.
#[derive(Clone)]
pub struct Summary {
    pub name: String,
    pub traits: Vec<String>,
    /// What the ranks know a fighter by.
    pub entrant: Option<u64>,
    pub score: Option<Score>,
    /// The name and the traits, without case or accents.
    searched: [String; 2],
}

impl Summary {
    pub fn of(item: &Item) -> Self {
        let (name, traits) = (kinds::name(item), kinds::traits(item));
        let score = if let Item::Score(score) = item { Some(score.clone()) } else { None };
        Self { searched: [fold(&name), fold(&traits.join(" "))], entrant: kinds::entrant(item), name, traits, score }
    }

    /// Whether every word of the folded `query` is somewhere in the name, or begins a word of the traits.
    pub fn answers(&self, query: &str) -> bool {
        let [name, traits] = &self.searched;
        query
            .split_whitespace()
            .all(|word| name.contains(word) || traits.split(' ').any(|known| known.starts_with(word)))
    }
}

impl Record {
    pub fn new(entry: Entry) -> Self {
        Self { fingerprint: fingerprint(&entry.code), entry, summary: OnceCell::new() }
    }

    /// With `item` in place of whatever code `entry` has.
    pub fn holding(item: &Item, entry: Entry) -> Self {
        Self { summary: Ok(Summary::of(item)).into(), ..Self::new(Entry { code: item.code(), ..entry }) }
    }

    pub fn id(&self) -> &str {
        &self.entry.id
    }

    /// Decodes it afresh.
    pub fn item(&self) -> Option<Item> {
        Item::from_code(&self.entry.code).ok()
    }

    /// `None` if it cannot be read.
    pub fn summary(&self) -> Option<&Summary> {
        self.summary.get_or_init(|| Item::from_code(&self.entry.code).map(|item| Summary::of(&item))).as_ref().ok()
    }

    pub fn is_summarised(&self) -> bool {
        self.summary.get().is_some()
    }

    /// Why it cannot be read, if that has been found out.
    pub fn refusal(&self) -> Option<Refusal> {
        self.summary.get()?.as_ref().err().copied().filter(|_| !self.is_tombstone())
    }

    /// By its label alone. A tombstone has none, nor has a record that has proved unreadable.
    pub fn kind(&self) -> Option<Kind> {
        Kind::ALL.into_iter().find(|kind| self.entry.code.starts_with(kind.word())).filter(|_| self.refusal().is_none())
    }

    pub fn is_tombstone(&self) -> bool {
        self.entry.code.is_empty()
    }

    pub fn is_in_bin(&self) -> bool {
        self.entry.deleted_at.is_some() && !self.is_tombstone()
    }

    /// Whether it is of this kind, and has not been deleted.
    pub fn is(&self, kind: Kind) -> bool {
        self.entry.deleted_at.is_none() && self.kind() == Some(kind)
    }

    pub fn is_saved(&self) -> bool {
        self.entry.deleted_at.is_none() && self.entry.retention == Retention::Saved
    }

    /// Whether it once had this fingerprint.
    pub fn has_been(&self, fingerprint: &str) -> bool {
        self.entry.earlier.iter().any(|past| past.fingerprint == fingerprint)
    }

    /// Isolated, so that a right-to-left name does not turn round the sentence that it is in.
    pub(super) fn quoted_name(&self) -> String {
        format!("“\u{2068}{}\u{2069}”", self.summary().map_or("", |summary| &summary.name))
    }
}
