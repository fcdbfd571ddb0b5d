//! Changes go to the store one at a time, and reach the records only once the store has taken them.

use std::collections::VecDeque;

use skyforge_core::Entry;

use super::changes::{Change, Purpose};
use super::{BLOCKED, ImportSummary, Vault};

/// What the store is to do next. It answers with [`Vault::was_read`] or [`Vault::was_written`].
pub enum Job<'a> {
    Read,
    Write(&'a Change),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Failure {
    Full,
    Refused,
}

impl Failure {
    pub(super) fn message(self) -> &'static str {
        match self {
            Self::Full => "Not saved: this browser's storage is full. Delete something, then try again.",
            Self::Refused => "Not saved: this browser's storage refused the change.",
        }
    }
}

/// What has become of an edit.
pub enum Report {
    Done(String),
    Failed(String),
    Renamed,
    /// With how many items it added, and a warning or nothing.
    Imported(ImportSummary, usize, String),
}

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Access {
    #[default]
    Unknown,
    Open,
    /// The records in memory are all that there is.
    Blocked,
}

#[derive(Default)]
pub(super) struct Queue {
    pub access: Access,
    /// Of the latest write.
    pub failure: Option<Failure>,
    /// The time of day at the latest frame.
    pub now_ms: u64,
    pub waiting: VecDeque<Change>,
    writing: Option<Change>,
    is_reading: bool,
    is_fresh: bool,
}

impl Vault {
    /// Whether the store has answered, if only to refuse.
    pub fn is_ready(&self) -> bool {
        self.queue.access != Access::Unknown
    }

    /// Another tab may have changed the store.
    pub fn doubt(&mut self) {
        self.queue.is_fresh = false;
    }

    /// While the game `is_busy`, nothing is read or decoded that can wait.
    pub fn next_job(&mut self, now_ms: u64, is_busy: bool) -> Option<Job<'_>> {
        let Self { queue, records, .. } = self;
        queue.now_ms = now_ms;
        if queue.is_reading || queue.writing.is_some() || is_busy && queue.waiting.is_empty() {
            return None;
        }
        let is_blocked = queue.access == Access::Blocked;
        if !is_blocked && !std::mem::replace(&mut queue.is_fresh, true) {
            queue.is_reading = true;
            return Some(Job::Read);
        }
        let Some(mut change) = queue.waiting.pop_front() else {
            records.decode_ahead();
            return None;
        };
        change.settle(records, now_ms);
        if is_blocked || change.is_empty() {
            self.complete(change);
            return None;
        }
        Some(Job::Write(self.queue.writing.insert(change)))
    }

    /// `stored` is every key and entry, or nothing if the store refused.
    pub fn was_read(&mut self, stored: Option<Vec<(Option<String>, Entry)>>) {
        self.queue.is_reading = false;
        if stored.is_some() || self.queue.access == Access::Unknown {
            self.queue.access = if stored.is_some() { Access::Open } else { Access::Blocked };
            self.records.replace(stored.unwrap_or_default());
        }
    }

    pub fn was_written(&mut self, result: Result<(), Failure>) {
        let Some(change) = self.queue.writing.take() else { return };
        self.queue.failure = None;
        let Err(failure) = result else { return self.complete(change) };
        if matches!(change.purpose, Purpose::MakeRoom) {
            let change = self.queue.waiting.pop_front().unwrap_or(change);
            return self.abandon(change, failure);
        }
        let mut evictable = self.records.unstarred_replays();
        // A replay is not evicted to make room for its own star.
        evictable.retain(|replay| change.put.iter().all(|record| record.key != replay.key));
        let Some(oldest) = evictable.pop().filter(|_| failure == Failure::Full) else {
            return self.abandon(change, failure);
        };
        self.queue.waiting.push_front(change);
        self.queue.waiting.push_front(Change { evict: vec![oldest], ..Change::default() });
    }

    fn abandon(&mut self, change: Change, failure: Failure) {
        if matches!(change.purpose, Purpose::Undo(_)) {
            self.undos.push(change);
        }
        self.queue.failure = Some(failure);
        self.records.revision += 1;
        self.reports.push(Report::Failed(failure.message().into()));
    }

    fn complete(&mut self, Change { put, delete, evict, purpose }: Change) {
        let added = put.iter().filter(|record| !self.records.has(&record.key)).count();
        delete.iter().chain(&evict).for_each(|record| self.records.remove(&record.key));
        for record in put {
            self.last_written.clone_from(&record.key);
            self.records.put(record);
        }
        let is_blocked = self.queue.access == Access::Blocked;
        let warning = if is_blocked && added > 0 { format!(" {BLOCKED}") } else { String::new() };
        self.reports.push(match purpose {
            Purpose::Match | Purpose::Star | Purpose::MakeRoom => return,
            Purpose::Keep(name) if added == 0 => Report::Done(name + " is already in your vault."),
            Purpose::Keep(name) if is_blocked => Report::Done(format!("{name} is in your vault.{warning}")),
            Purpose::Keep(name) => Report::Done(name + " is saved in your vault."),
            Purpose::Import(summary) => Report::Imported(summary, added, warning),
            Purpose::Rename => Report::Renamed,
            Purpose::Delete(_) if delete.is_empty() => return,
            Purpose::Delete(name) => {
                self.undos.push(Change::putting(delete, Purpose::Undo(name.clone())));
                Report::Done(name + " is deleted.")
            }
            Purpose::Undo(name) => Report::Done(format!("{name} is back.{warning}")),
        });
    }
}
