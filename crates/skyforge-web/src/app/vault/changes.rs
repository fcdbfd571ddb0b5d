//! Changes go to the store one at a time, and reach the shelf only once the store has taken them.

use std::rc::Rc;

use skyforge_core::Entry;

use super::imports::Report;
use super::{Listing, Record, Shelf, Vault, words};
use crate::app::App;

/// What the store is to do next. It answers with [`App::vault_was_read`] or [`App::vault_was_written`].
pub enum Job<'a> {
    Read,
    Write(&'a Change),
}

/// One transaction. It names only the records that it changes, so it cannot erase another tab's.
pub struct Change {
    pub put: Vec<Rc<Record>>,
    pub delete: Option<String>,
    purpose: Purpose,
}

pub(super) enum Purpose {
    /// Has the item's name.
    Keep(String),
    Import(Report),
    Rename,
    Delete(Rc<Record>),
    Undo(Rc<Record>),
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
    waiting: Vec<(Vec<Record>, Option<String>, Purpose)>,
    writing: Option<Change>,
    is_reading: bool,
    is_fresh: bool,
}

impl Queue {
    pub fn add(&mut self, put: Vec<Record>, delete: Option<String>, purpose: Purpose) {
        self.waiting.push((put, delete, purpose));
    }

    /// The first waiting change, without what is already so: nothing readable is ever overwritten.
    fn next_change(&mut self, shelf: &Shelf, now_ms: u64) -> Option<Change> {
        let (offered, delete, purpose) = (!self.waiting.is_empty()).then(|| self.waiting.remove(0))?;
        let mut put: Vec<Rc<Record>> = Vec::new();
        for mut record in offered {
            if record.entry.saved_at == 0 {
                record.entry.saved_at = now_ms;
            }
            if let (Err(index), false) =
                (put.binary_search_by(|other| other.key.cmp(&record.key)), shelf.has(&record.key))
            {
                put.insert(index, Rc::new(record));
            }
        }
        Some(Change { put, delete: delete.filter(|key| shelf.has(key)), purpose })
    }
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
    pub fn vault_job(&mut self, now_ms: u64) -> Option<Job<'_>> {
        let queue = &mut self.vault.queue;
        if queue.is_reading || queue.writing.is_some() {
            return None;
        }
        let is_blocked = queue.access == Access::Blocked;
        if !is_blocked && !std::mem::replace(&mut queue.is_fresh, true) {
            queue.is_reading = true;
            return Some(Job::Read);
        }
        let change = queue.next_change(&self.vault.shelf, now_ms)?;
        if is_blocked || change.put.is_empty() && change.delete.is_none() {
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
        let Some(change) = self.vault.queue.writing.take() else { return };
        self.vault.queue.failure = result.err();
        let Err(failure) = result else { return self.complete(change) };
        // Nothing is evicted to make room: everything here was saved on purpose.
        if let Purpose::Undo(record) = change.purpose {
            self.vault.deleted.push(record);
        }
        self.vault.shelf.revision += 1;
        self.refuse(failure.message().into());
    }

    fn complete(&mut self, Change { put, delete, purpose }: Change) {
        let (vault, added) = (&mut self.vault, put.len());
        delete.iter().for_each(|key| vault.shelf.remove(key));
        for record in put {
            vault.visited.clone_from(&record.key);
            vault.shelf.put(record);
        }
        let is_blocked = vault.queue.access == Access::Blocked;
        let mut text = match purpose {
            Purpose::Keep(name) if added == 0 => name + " is already in your vault.",
            Purpose::Keep(name) => name + if is_blocked { " is in your vault." } else { " is saved in your vault." },
            Purpose::Import(report) => {
                vault.listing = Listing::default();
                self.close_form();
                self.conclude_import(report, added)
            }
            Purpose::Rename => return self.close_form(),
            Purpose::Delete(_) if delete.is_none() => return,
            Purpose::Delete(record) => {
                let text = words::name_of(&record) + " is deleted.";
                vault.deleted.push(record);
                text
            }
            Purpose::Undo(record) => words::name_of(&record) + " is back.",
        };
        if is_blocked && added > 0 {
            text = text + " " + words::BLOCKED;
        }
        self.notify(text);
    }
}
