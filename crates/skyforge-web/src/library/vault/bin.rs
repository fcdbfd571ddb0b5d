//! Deleting: first into the bin, and then for good.

use skyforge_core::{Entry, Retention};

use super::plan::Plan;
use super::{Kind, Record, Records, Report};

const DAY_MS: u64 = 24 * 60 * 60 * 1000;
const DAYS_IN_BIN: u64 = 30;
/// A longer wait than this is put down to a clock that was, or is, wrong.
const MOST_BELIEVABLE_DAYS: u64 = 400;

impl Record {
    /// How many more days it waits in the bin, rounded up.
    pub fn days_left(&self, now_ms: u64) -> Option<u64> {
        let days = now_ms.checked_sub(self.entry.deleted_at?).map(|waited| waited / DAY_MS);
        Some(
            days.filter(|&days| days <= MOST_BELIEVABLE_DAYS)
                .map_or(DAYS_IN_BIN, |days| DAYS_IN_BIN.saturating_sub(days)),
        )
    }
}

impl Plan {
    pub fn delete(&mut self, ids: &[String]) -> Option<Report> {
        let (records, now_ms) = (self.among(ids, |record| record.entry.deleted_at.is_none()), self.now_ms);
        records.iter().for_each(|record| drop(self.update(record, |entry| entry.deleted_at = Some(now_ms))));
        let ids = records.iter().map(|record| record.id().into()).collect();
        Some(Report::Deleted(format!("{} in the bin.", subject_of(&records)?), ids))
    }

    pub fn restore(&mut self, ids: &[String]) -> Option<Report> {
        let records = self.among(ids, Record::is_in_bin);
        for record in &records {
            // Or it might be the next to be evicted.
            let place = if record.entry.retention < Retention::Pinned { Self::renew } else { Self::update };
            place(self, record, |entry: &mut Entry| entry.deleted_at = None);
            self.subject = Some(record.id().into());
        }
        Some(Report::Done(format!("{} back.", subject_of(&records)?)))
    }

    /// A store that is too full even for a tombstone can still have a record removed.
    pub fn erase(&mut self, ids: &[String], leaves_tombstones: bool) -> Option<Report> {
        let records = self.among(ids, |record| !record.is_tombstone());
        for record in &records {
            if leaves_tombstones {
                let Entry { id, revision, order, .. } = record.entry.clone();
                self.put(Record::new(Entry { id, revision, order, deleted_at: Some(self.now_ms), ..Entry::default() }));
            } else {
                self.replace(record, None);
            }
        }
        Some(Report::Done(format!("{} deleted for good.", subject_of(&records)?)))
    }

    /// Erases what has waited long enough. Where the clock cannot be believed, the wait starts again.
    pub fn tidy_bin(&mut self) {
        let now_ms = self.now_ms;
        for record in self.records.newest(|record| record.is_in_bin() && record.summary().is_some()) {
            let deleted_at = record.entry.deleted_at.unwrap_or(now_ms);
            match record.days_left(now_ms) {
                Some(0) => drop(self.erase(&[record.id().into()], true)),
                Some(DAYS_IN_BIN) if now_ms.abs_diff(deleted_at) > DAY_MS => {
                    self.update(&record, |entry| entry.deleted_at = Some(now_ms));
                }
                _ => {}
            }
        }
    }

    fn among(&self, ids: &[String], test: impl Fn(&Record) -> bool) -> Records {
        ids.iter().filter_map(|id| self.records.get(id)).filter(|record| test(record)).cloned().collect()
    }
}

/// How a sentence about them begins, if there are any.
fn subject_of(records: &Records) -> Option<String> {
    Some(match &records[..] {
        [] => return None,
        all if all.iter().all(|record| record.kind() == Some(Kind::Scores)) => "Every rank is".into(),
        [one] => format!("{} is", one.quoted_name()),
        many => format!("{} items are", many.len()),
    })
}
