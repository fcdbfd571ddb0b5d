//! Keeping whatever a player makes or uses, without being asked.

use std::rc::Rc;

use skyforge_core::{Entry, Item, Prompt, Retention};

use super::plan::Plan;
use super::seats::Link;
use super::{Record, Seat, kinds};

/// What a seat now has, and how it came by it.
#[derive(Clone, Debug, PartialEq)]
pub struct Work {
    pub seat: Seat,
    pub item: Item,
    pub step: Step,
    pub prompt: Option<Prompt>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Step {
    /// It was stored with the settings or as the draft, so its record may have moved on.
    Loaded,
    /// It is taken as it is, and an edit will not overwrite it.
    Chosen,
    /// A match has started with it.
    Played,
    /// It is the beginning of new work.
    Started,
    /// It follows from what the seat had, so that a run of edits makes one record.
    Edited,
    /// The same, by hand in the workshop, where any other edit is a new fighter and not a draft of the last.
    Reworked,
}

impl Work {
    pub fn new(seat: Seat, item: Item, step: Step) -> Self {
        Self { seat, item, step, prompt: None }
    }

    /// What the game has itself needs no record, unless the editor's work has to pass through it.
    fn needs_record(&self) -> bool {
        !kinds::is_built_in(&self.item) || (self.seat, self.step) == (Seat::Editor, Step::Edited)
    }

    fn retention(&self) -> Retention {
        let is_browsing = self.seat == Seat::Workshop && matches!(self.step, Step::Started | Step::Edited);
        if is_browsing { Retention::Tried } else { Retention::Used }
    }
}

impl Plan {
    pub fn keep_work(&mut self, work: &Work) {
        let Work { seat, item, step, .. } = work;
        let fingerprint = item.fingerprint();
        let before = self.links.0.remove(seat).filter(|_| matches!(step, Step::Edited | Step::Reworked | Step::Loaded));
        let found = match (step, seat) {
            (Step::Loaded, _) => self.records.heir(item),
            // An edit may be giving it an old name again.
            (Step::Edited | Step::Started, Seat::Editor) => self.records.exactly(&fingerprint),
            _ => self.records.holder(&fingerprint),
        };
        let link = match (found.cloned(), before) {
            (Some(found), Some(before)) if before.id == found.id() => {
                Some(Link::new(&found, item).owned_at(before.own_revision))
            }
            (None, before) if work.needs_record() => Some(self.write_work(work, before)),
            (found, before) => {
                if let Some(superseded) = before.and_then(|before| self.own_record(&before)) {
                    self.replace(&superseded, found.as_deref());
                }
                // New work is never a draft of what was saved, however alike they start.
                let found = found.filter(|found| *step != Step::Started || !found.is_saved());
                found.map(|found| Link::new(&self.use_again(found, work), item))
            }
        };
        self.links.0.extend(link.map(|link| (*seat, link)));
    }

    fn own_record(&self, link: &Link) -> Option<Rc<Record>> {
        self.records.get(&link.id).filter(|record| Some(record.entry.revision) == link.own_revision).cloned()
    }

    fn use_again(&mut self, record: Rc<Record>, work: &Work) -> Rc<Record> {
        // Testing a draft must not take it from the editor, nor a reload or a rematch undo a deletion.
        let is_passive = work.seat == Seat::Stage || work.step == Step::Loaded || kinds::is_built_in(&work.item);
        if is_passive || record.is_saved() || record.is_in_bin() && work.step == Step::Played {
            return record;
        }
        let record = self.renew(&record, |entry| {
            entry.retention = entry.retention.clamp(work.retention(), Retention::Pinned);
            entry.prompt = entry.prompt.take().or_else(|| work.prompt.clone());
            entry.deleted_at = None;
        });
        self.evict_for(&record);
        record
    }

    /// Stores content that no record has.
    fn write_work(&mut self, work: &Work, before: Option<Link>) -> Link {
        let is_own = before.as_ref().is_some_and(|link| self.own_record(link).is_some());
        let previous = before.as_ref().and_then(|link| {
            let record = self.records.get(&link.id)?;
            (record.fingerprint == link.fingerprint && !record.is_in_bin()).then(|| Rc::clone(record))
        });
        let record = match previous {
            Some(draft) if work.seat == Seat::Editor && !draft.is_saved() => self.edit_draft(&draft, work, is_own),
            Some(own) if is_own => {
                let prompt = work.prompt.clone().or_else(|| own.entry.prompt.clone());
                self.renew(&Record::holding(&work.item, own.entry.clone()), |entry| entry.prompt = prompt)
            }
            previous => {
                let is_draft = work.seat != Seat::Workshop || work.step == Step::Reworked;
                let draft_of = before.filter(|_| is_draft).and_then(|link| link.original(&self.records));
                let prompt = work.prompt.clone().or_else(|| previous?.entry.prompt.clone());
                let entry = Entry { retention: work.retention(), draft_of, prompt, ..Entry::default() };
                self.add(Record::holding(&work.item, entry))
            }
        };
        self.evict_for(&record);
        let own_revision =
            matches!(work.step, Step::Started | Step::Edited | Step::Reworked).then_some(record.entry.revision);
        Link::new(&record, &work.item).owned_at(own_revision)
    }

    /// A draft keeps its record, so that the menu's tile follows it. What another tab or visit left is copied first.
    fn edit_draft(&mut self, draft: &Record, work: &Work, is_own: bool) -> Rc<Record> {
        let edited = self.rewrite(draft, &work.item);
        if !is_own {
            let copy = Entry { id: String::new(), revision: 0, earlier: Vec::new(), ..draft.entry.clone() };
            self.add(Record::new(copy));
        }
        self.renew(&edited, |entry| entry.retention = Retention::Used)
    }
}
