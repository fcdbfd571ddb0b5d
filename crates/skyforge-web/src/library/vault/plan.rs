//! An edit is worked out on a copy of the records, so that nothing changes unless the store takes all of it.

use std::rc::Rc;

use fnv::FnvHashSet;
use skyforge_core::{Entry, Item, PastVersion, Refusal, Retention, fingerprint};
use skyforge_sync::Ledger;

use super::seats::Links;
use super::{Kind, Record, RecordList};

/// How many earlier versions of a record are recognised in an old backup or link.
pub(super) const MOST_PAST_VERSIONS: usize = 100;
/// Of each kind, and of those that were used and those that were only tried.
const MOST_RECENT: usize = 40;
const MOST_UNSTARRED_REPLAYS: usize = 20;

pub(super) struct Plan {
    pub records: RecordList,
    pub links: Links,
    /// The ids of the records to be written or removed.
    pub changed: FnvHashSet<String>,
    /// The id of the record that the edit is about, for the focus to go to.
    pub subject: Option<String>,
    /// If it is to change.
    pub ledger: Option<Ledger>,
    pub now_ms: u64,
}

impl Plan {
    pub fn new(records: RecordList, links: Links, now_ms: u64) -> Self {
        Self { records, links, changed: FnvHashSet::default(), subject: None, ledger: None, now_ms }
    }

    /// Adds it as the newest. It keeps its id, or is given its fingerprint, unless another record has that one.
    pub fn add(&mut self, mut record: Record) -> Rc<Record> {
        let mut id = if record.id().is_empty() { record.fingerprint.clone() } else { record.entry.id.clone() };
        while self.records.get(&id).is_some_and(|other| !can_be_replaced(other)) {
            id = fingerprint(&format!("{id} {}", record.fingerprint));
        }
        let entry = &mut record.entry;
        entry.revision = entry.revision.max(self.records.get(&id).map_or(0, |replaced| replaced.entry.revision));
        (entry.id, entry.order) = (id, self.records.latest + 1);
        if entry.saved_at == 0 {
            entry.saved_at = self.now_ms;
        }
        self.put(record)
    }

    /// Changes anything about it but its code.
    pub fn update(&mut self, record: &Record, change: impl FnOnce(&mut Entry)) -> Rc<Record> {
        let mut record = record.clone();
        change(&mut record.entry);
        self.put(record)
    }

    /// Like [`Plan::update`], and makes it the newest.
    pub fn renew(&mut self, record: &Record, change: impl FnOnce(&mut Entry)) -> Rc<Record> {
        let (order, now_ms) = (self.records.latest + 1, self.now_ms);
        self.update(record, |entry| {
            (entry.order, entry.saved_at) = (order, now_ms);
            change(entry);
        })
    }

    /// Gives it new content, and remembers the old. It takes the place of any other record that has that content.
    pub fn rewrite(&mut self, record: &Record, item: &Item) -> Rc<Record> {
        let mut new = Record::holding(item, record.entry.clone());
        if let Some(double) = self.records.exactly(&new.fingerprint).filter(|other| other.id() != record.id()).cloned()
        {
            self.replace(&double, Some(record));
        }
        let earlier = &mut new.entry.earlier;
        earlier.extend(record.summary().map(|summary| PastVersion {
            fingerprint: record.fingerprint.clone(),
            name: summary.name.clone(),
            entrant: summary.entrant.map(|entrant| format!("{entrant:016x}")),
        }));
        earlier.drain(..earlier.len().saturating_sub(MOST_PAST_VERSIONS));
        self.put(new)
    }

    /// Removes a record that no player deleted, so it leaves no tombstone. What was linked to it goes to `heir`.
    pub fn replace(&mut self, record: &Record, heir: Option<&Record>) {
        self.remove(record.id());
        self.links.redirect(record.id(), heir.map(Record::id));
    }

    pub fn remove(&mut self, id: &str) {
        self.records.remove(id);
        self.changed.insert(id.into());
    }

    pub fn put(&mut self, mut record: Record) -> Rc<Record> {
        record.entry.revision = record.entry.revision.saturating_add(1);
        let record = Rc::new(record);
        self.changed.insert(record.id().into());
        self.records.put(Rc::clone(&record));
        record
    }

    /// Removes the oldest records that are like `added` and past their limit, unless they are in use. A player's own
    /// work goes by way of the bin.
    pub fn evict_for(&mut self, added: &Record) {
        let (Some(kind), retention @ (Retention::Tried | Retention::Used)) = (added.kind(), added.entry.retention)
        else {
            return;
        };
        let most = if kind == Kind::Replays { MOST_UNSTARRED_REPLAYS } else { MOST_RECENT };
        let is_alike = |record: &Record| record.is(kind) && record.entry.retention == retention;
        for record in self.records.newest(|record| is_alike(record) && record.summary().is_some()).iter().skip(most) {
            match (kind, retention) {
                _ if self.links.lead_to(record.id()) => {}
                (Kind::Replays, _) | (_, Retention::Tried) => self.remove(record.id()),
                _ => drop(self.delete(&[record.id().into()])),
            }
        }
    }
}

/// A sound copy mends a damaged record, but one from a newer version is left alone.
fn can_be_replaced(record: &Record) -> bool {
    record.summary().is_none() && record.refusal() != Some(Refusal::Newer)
}
