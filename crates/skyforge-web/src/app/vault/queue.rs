//! Changes go to the store one at a time, and reach the shelf only once the store has taken them.

use skyforge_core::Entry;

use super::changes::{Change, Purpose};
use super::{Vault, words};
use crate::app::{App, Screen};

/// What the store is to do next. It answers with [`App::vault_was_read`] or [`App::vault_was_written`].
pub enum Job<'a> {
    Read,
    Write(&'a Change),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Failure {
    Full,
    Refused,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Access {
    #[default]
    Unknown,
    Open,
    /// The shelf is all there is.
    Blocked,
}

#[derive(Default)]
pub(super) struct Queue {
    pub access: Access,
    /// Of the latest write.
    pub failure: Option<Failure>,
    /// The time of day at the latest frame.
    pub now_ms: u64,
    pub waiting: Vec<Change>,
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
}

impl App {
    /// While a match is running or being watched, nothing is read or decoded that can wait.
    pub fn vault_job(&mut self, now_ms: u64) -> Option<Job<'_>> {
        let Vault { queue, shelf, .. } = &mut self.vault;
        queue.now_ms = now_ms;
        let is_busy = matches!(self.screen, Screen::Fight | Screen::Replay);
        if queue.is_reading || queue.writing.is_some() || is_busy && queue.waiting.is_empty() {
            return None;
        }
        let is_blocked = queue.access == Access::Blocked;
        if !is_blocked && !std::mem::replace(&mut queue.is_fresh, true) {
            queue.is_reading = true;
            return Some(Job::Read);
        }
        if queue.waiting.is_empty() {
            shelf.decode_ahead();
            return None;
        }
        let mut change = queue.waiting.remove(0);
        change.settle(shelf, now_ms);
        if is_blocked || change.is_empty() {
            self.complete(change);
            return None;
        }
        Some(Job::Write(self.vault.queue.writing.insert(change)))
    }

    /// `stored` is every key and entry, or nothing if the store refused.
    pub fn vault_was_read(&mut self, stored: Option<Vec<(Option<String>, Entry)>>) {
        let Vault { queue, shelf, .. } = &mut self.vault;
        queue.is_reading = false;
        if stored.is_some() || queue.access == Access::Unknown {
            queue.access = if stored.is_some() { Access::Open } else { Access::Blocked };
            shelf.replace(stored.unwrap_or_default());
        }
    }

    pub fn vault_was_written(&mut self, result: Result<(), Failure>) {
        let Vault { queue, shelf, .. } = &mut self.vault;
        let Some(change) = queue.writing.take() else { return };
        queue.failure = None;
        let Err(failure) = result else { return self.complete(change) };
        if matches!(change.purpose, Purpose::MakeRoom) {
            let change = queue.waiting.remove(0);
            return self.abandon(change, failure);
        }
        let mut evictable = shelf.unstarred_replays();
        // A replay is not evicted to make room for its own star.
        evictable.retain(|replay| change.put.iter().all(|record| record.key != replay.key));
        let Some(oldest) = evictable.pop().filter(|_| failure == Failure::Full) else {
            return self.abandon(change, failure);
        };
        queue.waiting.insert(0, change);
        queue.waiting.insert(0, Change { evict: vec![oldest], ..Change::default() });
    }

    fn abandon(&mut self, change: Change, failure: Failure) {
        if matches!(change.purpose, Purpose::Undo(_)) {
            self.vault.undos.push(change);
        }
        self.vault.queue.failure = Some(failure);
        self.vault.shelf.revision += 1;
        self.refuse(failure.message().into());
    }

    fn complete(&mut self, Change { put, delete, evict, purpose }: Change) {
        let vault = &mut self.vault;
        let added = put.iter().filter(|record| !vault.shelf.has(&record.key)).count();
        delete.iter().chain(&evict).for_each(|record| vault.shelf.remove(&record.key));
        for record in put {
            vault.visited.clone_from(&record.key);
            vault.shelf.put(record);
        }
        let is_blocked = vault.queue.access == Access::Blocked;
        let mut text = match purpose {
            Purpose::Match | Purpose::Star | Purpose::MakeRoom => return,
            Purpose::Keep(name) if added == 0 => name + " is already in your vault.",
            Purpose::Keep(name) => name + if is_blocked { " is in your vault." } else { " is saved in your vault." },
            Purpose::Import(report) => {
                vault.listing = vault.shelf.tab(report.kind);
                self.close_form();
                self.conclude_import(report, added)
            }
            Purpose::Rename => return self.close_form(),
            Purpose::Delete(_) if delete.is_empty() => return,
            Purpose::Delete(name) => {
                vault.undos.push(Change::putting(delete, Purpose::Undo(name.clone())));
                name + " is deleted."
            }
            Purpose::Undo(name) => name + " is back.",
        };
        if is_blocked && added > 0 {
            text = text + " " + words::BLOCKED;
        }
        self.notify(text);
    }
}
