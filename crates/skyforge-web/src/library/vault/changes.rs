//! What a transaction is to do, and what it comes to once what is already stored is taken into account.

use std::collections::BTreeMap;
use std::rc::Rc;

use super::{ImportSummary, Kind, RecordList, Records};

const UNSTARRED_REPLAYS_KEPT: usize = 20;

/// One transaction. It names only the records that it changes, so it cannot erase another tab's.
#[derive(Default)]
pub struct Change {
    pub put: Records,
    pub delete: Records,
    /// Each is deleted only if the store has it unstarred, since another tab may just have starred it.
    pub evict: Records,
    pub(super) purpose: Purpose,
}

/// Those with text have the name of what they are about.
#[derive(Default)]
pub(super) enum Purpose {
    Keep(String),
    Match,
    Import(ImportSummary),
    Rename,
    Star,
    Delete(String),
    Undo(String),
    /// For the change that comes next, which found the store full.
    #[default]
    MakeRoom,
}

impl Change {
    pub(super) fn putting(put: Records, purpose: Purpose) -> Self {
        Self { put, purpose, ..Self::default() }
    }

    pub(super) fn deleting(delete: Records, name: String) -> Self {
        Self { delete, purpose: Purpose::Delete(name), ..Self::default() }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.put.is_empty() && self.delete.is_empty() && self.evict.is_empty()
    }

    /// Leaves out what is already so. Nothing readable is overwritten, except to star or unstar a replay.
    pub(super) fn settle(&mut self, stored: &RecordList, now_ms: u64) {
        let mut by_key = BTreeMap::new();
        for mut record in std::mem::take(&mut self.put) {
            if let Some(held) = stored.find(&record.key).filter(|held| held.item().is_some()) {
                let starred = record.entry.starred;
                let may_change = held.is(Kind::Replays) && (starred || matches!(self.purpose, Purpose::Star));
                if !may_change || starred == held.entry.starred {
                    continue;
                }
                record = held.with_star(starred);
            } else if record.entry.saved_at == 0 {
                Rc::make_mut(&mut record).entry.saved_at = now_ms;
            }
            if record.entry.starred && record.is(Kind::Replays) || !by_key.contains_key(&record.key) {
                by_key.insert(record.key.clone(), record);
            }
        }
        self.put = by_key.into_values().collect();
        self.delete.retain(|record| stored.has(&record.key));
        if matches!(self.purpose, Purpose::Match) && self.put.iter().any(|record| record.is(Kind::Replays)) {
            self.evict = stored.unstarred_replays().get(UNSTARRED_REPLAYS_KEPT - 1..).unwrap_or_default().into();
        }
    }
}
