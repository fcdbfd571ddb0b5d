//! The stored records, as this tab last knew them.

use std::rc::Rc;

use skyforge_core::{Archive, Entry, Item, Refusal};

#[derive(Clone)]
pub struct Record {
    pub key: String,
    pub entry: Entry,
    pub content: Result<Item, Refusal>,
}

impl Record {
    /// With a `saved_at` of zero, it is dated when it is written.
    pub fn of(item: Item, saved_at: u64, starred: bool) -> Self {
        Self { key: item.id(), entry: Entry::new(item.code(), saved_at, starred), content: Ok(item) }
    }
}

#[derive(Clone, Default)]
pub struct Shelf {
    /// In the order of their keys.
    records: Vec<Rc<Record>>,
    /// Grows with every change, or failure to make one, so that a screen can tell when to draw again.
    pub revision: u32,
}

impl Shelf {
    /// The records that can be read.
    pub fn items(&self) -> impl Iterator<Item = (&Rc<Record>, &Item)> {
        self.records.iter().filter_map(|record| Some((record, record.content.as_ref().ok()?)))
    }

    /// Why each of the others cannot.
    pub fn refusals(&self) -> impl Iterator<Item = Refusal> {
        self.records.iter().filter_map(|record| record.content.as_ref().err().copied())
    }

    /// Every record, readable or not, with the stored `settings`.
    pub fn backup(&self, settings: Option<String>) -> String {
        let mut archive = Archive::default();
        archive.entries = self.records.iter().map(|record| record.entry.clone()).collect();
        archive.settings = settings;
        archive.write()
    }

    /// Whether it has a readable record with this key.
    pub fn has(&self, key: &str) -> bool {
        self.find(key).is_some_and(|record| record.content.is_ok())
    }

    pub(super) fn find(&self, key: &str) -> Option<&Rc<Record>> {
        self.place_of(key).ok().map(|index| &self.records[index])
    }

    /// Takes on what the store holds, decoding only what is new. A record has no key if the store's is not text.
    pub(super) fn replace(&mut self, stored: Vec<(Option<String>, Entry)>) {
        let mut records: Vec<Rc<Record>> = Vec::new();
        for (key, entry) in stored {
            let known = key.as_ref().and_then(|key| self.find(key)).filter(|known| known.entry == entry);
            let record = known.cloned().unwrap_or_else(|| {
                let content = if key.is_some() { Item::from_code(&entry.code) } else { Err(Refusal::Altered) };
                Rc::new(Record { key: key.unwrap_or_default(), entry, content })
            });
            records.insert(records.partition_point(|other| other.key <= record.key), record);
        }
        *self = Self { records, revision: self.revision + 1 };
    }

    pub(super) fn put(&mut self, record: Rc<Record>) {
        match self.place_of(&record.key) {
            Ok(index) => self.records[index] = record,
            Err(index) => self.records.insert(index, record),
        }
        self.revision += 1;
    }

    pub(super) fn remove(&mut self, key: &str) {
        self.records.retain(|record| record.key != key);
        self.revision += 1;
    }

    fn place_of(&self, key: &str) -> Result<usize, usize> {
        self.records.binary_search_by(|record| record.key.as_str().cmp(key))
    }
}
