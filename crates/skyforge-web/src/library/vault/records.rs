//! The stored records, as this tab last knew them.

use std::cell::OnceCell;
use std::cmp::Reverse;
use std::rc::Rc;

use skyforge_core::{Archive, Entry, Item, Refusal, Score};

use super::Kind;

/// How many characters of codes are decoded ahead in a frame: about a millisecond's work.
const DECODED_A_FRAME: usize = 12_000;

#[derive(Clone)]
pub struct Record {
    pub key: String,
    pub entry: Entry,
    /// Decoded when it is first wanted.
    content: OnceCell<Result<Item, Refusal>>,
}

impl Record {
    /// With a `saved_at` of zero, it is dated when it is written.
    pub fn of(item: Item, saved_at: u64, starred: bool) -> Rc<Self> {
        // Scores are ranked in the order of their records, so each is dated by its match.
        let saved_at = if let Item::Score(score) = &item { score.played_at } else { saved_at };
        Rc::new(Self { key: item.id(), entry: Entry::new(item.code(), saved_at, starred), content: Ok(item).into() })
    }

    pub fn item(&self) -> Option<&Item> {
        self.content().as_ref().ok()
    }

    pub fn is(&self, kind: Kind) -> bool {
        self.entry.code.starts_with(kind.facts().word) && self.item().is_some()
    }

    pub fn score(&self) -> Option<&Score> {
        if let Some(Item::Score(score)) = self.item() { Some(score) } else { None }
    }

    pub(super) fn with_star(&self, starred: bool) -> Rc<Self> {
        let mut record = self.clone();
        record.entry.starred = starred;
        Rc::new(record)
    }

    fn content(&self) -> &Result<Item, Refusal> {
        self.content.get_or_init(|| Item::from_code(&self.entry.code))
    }
}

pub type Records = Vec<Rc<Record>>;

#[derive(Default)]
pub struct RecordList {
    /// In the order of their keys.
    records: Records,
    /// How many of them [`RecordList::decode_ahead`] has passed.
    decoded: usize,
    /// Grows with every change, or failure to make one, so that a screen can tell when to draw again.
    pub revision: u32,
}

impl RecordList {
    /// The readable records of a kind that pass `test`, the newest first.
    pub fn newest(&self, kind: Kind, test: impl Fn(&Record) -> bool) -> Records {
        // The test comes first, since it may spare decoding.
        let mut found: Records = self
            .records
            .iter()
            .filter(|record| record.entry.code.starts_with(kind.facts().word) && test(record) && record.is(kind))
            .cloned()
            .collect();
        found.sort_by_key(|record| Reverse(record.entry.saved_at));
        found
    }

    pub fn count(&self, kind: Kind) -> usize {
        self.records.iter().filter(|record| record.is(kind)).count()
    }

    /// The only records that are ever evicted, the newest first.
    pub(super) fn unstarred_replays(&self) -> Records {
        self.newest(Kind::Replays, |record| !record.entry.starred)
    }

    /// Why each unreadable record is so.
    pub fn refusals(&self) -> impl Iterator<Item = Refusal> {
        self.records.iter().filter_map(|record| record.content().as_ref().err().copied())
    }

    /// Every record, readable or not, with the stored `settings` and the editor's `draft`.
    pub fn backup(&self, settings: Option<String>, draft: Option<&Item>) -> String {
        let mut archive = draft.filter(|draft| !self.has(&draft.id())).map(Archive::of).unwrap_or_default();
        self.records.iter().for_each(|record| archive.entries.push(record.entry.clone()));
        archive.settings = settings;
        archive.write()
    }

    /// Whether it has a readable record with this key.
    pub fn has(&self, key: &str) -> bool {
        self.find(key).is_some_and(|record| record.item().is_some())
    }

    pub fn find(&self, key: &str) -> Option<&Rc<Record>> {
        self.place_of(key).ok().map(|index| &self.records[index])
    }

    /// Takes on what the store holds, keeping what is already decoded. A record has no key if the store's is not text.
    pub(super) fn replace(&mut self, stored: Vec<(Option<String>, Entry)>) {
        let mut records = Records::new();
        for (key, entry) in stored {
            let known = key.as_ref().and_then(|key| self.find(key)).filter(|known| known.entry == entry);
            let record = known.cloned().unwrap_or_else(|| {
                let content = if key.is_some() { OnceCell::new() } else { Err(Refusal::Altered).into() };
                Rc::new(Record { key: key.unwrap_or_default(), entry, content })
            });
            records.push(record);
        }
        records.sort_by(|one, other| one.key.cmp(&other.key));
        *self = Self { records, decoded: 0, revision: self.revision + 1 };
    }

    /// Does a frame's share of the decoding, so that little is left when the vault opens.
    pub(super) fn decode_ahead(&mut self) {
        let mut characters = 0;
        while let Some(record) = self.records.get(self.decoded).filter(|_| characters < DECODED_A_FRAME) {
            record.content();
            characters += record.entry.code.len();
            self.decoded += 1;
        }
    }

    pub(super) fn put(&mut self, record: Rc<Record>) {
        match self.place_of(&record.key) {
            Ok(index) => self.records[index] = record,
            Err(index) => self.records.insert(index, record),
        }
        self.revision += 1;
    }

    pub(super) fn remove(&mut self, key: &str) {
        if let Ok(index) = self.place_of(key) {
            self.records.remove(index);
        }
        self.revision += 1;
    }

    fn place_of(&self, key: &str) -> Result<usize, usize> {
        self.records.binary_search_by(|record| record.key.as_str().cmp(key))
    }
}
