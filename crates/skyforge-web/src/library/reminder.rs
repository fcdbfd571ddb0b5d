//! Reminding a player who has saved much, and backed none of it up.

use super::Store;
use super::vault::{Kind, RecordList};

/// The first reminder comes after this many saves, and each later one after as many more.
const SAVES_BETWEEN_REMINDERS: usize = 15;

/// It counts saves and not days, so a player who makes nothing new is never asked twice.
#[derive(Default)]
pub struct BackupReminder {
    /// The vault's latest order at the last backup or reminder.
    mark: u64,
    is_unwritten: bool,
}

impl BackupReminder {
    /// How many saved items are newer than the last backup or reminder, if that calls for another. It is given once.
    pub fn take_due(&mut self, records: &RecordList) -> Option<usize> {
        let saved = records.all().filter(|record| record.is_saved() && record.kind() != Some(Kind::Scores));
        let count = saved.filter(|record| record.entry.order > self.mark).count();
        (count >= SAVES_BETWEEN_REMINDERS).then_some(count).inspect(|_| self.reset(records))
    }

    pub fn reset(&mut self, records: &RecordList) {
        (self.mark, self.is_unwritten) = (records.latest, true);
    }

    pub fn load(&mut self, store: &impl Store) {
        self.mark = store.read().ok().flatten().and_then(|text| text.parse().ok()).unwrap_or(self.mark);
    }

    /// If the store refuses, the only cost is another reminder.
    pub fn save(&mut self, store: &impl Store) {
        if std::mem::take(&mut self.is_unwritten) {
            let _ = store.write(&self.mark.to_string());
        }
    }
}
