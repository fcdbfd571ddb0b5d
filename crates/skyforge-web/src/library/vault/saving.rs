//! Saving, copying, starring and renaming.

use std::rc::Rc;

use fnv::FnvHashSet;
use skyforge_core::{Entry, Item, LONGEST_NAME, Retention};

use super::plan::Plan;
use super::{Record, Report, kinds};

impl Plan {
    /// A draft of a saved record updates that record.
    pub fn save(&mut self, item: &Item) -> Report {
        let Some(draft) = self.records.holder(&item.fingerprint()).cloned() else { return self.keep(item) };
        let begun_from = draft.entry.draft_of.as_ref().and_then(|original| {
            let record = self.records.get(&original.id).filter(|record| record.is_saved())?;
            Some((Rc::clone(record), kinds::nameless(&record.item()?) == original.base))
        });
        match (begun_from, draft.item()) {
            (Some((original, true)), Some(item)) => {
                let updated = self.rewrite(&original, &item);
                let updated = self.renew(&updated, |_| {});
                self.report_saved(&updated, "is saved in your vault.")
            }
            // Another tab has saved over the original, and neither version may be lost.
            (Some((_, false)), Some(item)) => {
                let copy = self.add_copy(&item);
                self.report_saved(&copy, "is saved as a copy, since the original has changed in the meantime.")
            }
            // Every new stage starts under a name that another may have.
            (None, Some(stage @ Item::Stage(_))) if !draft.is_saved() => {
                let saved = self.add_copy(&stage);
                self.report_saved(&saved, "is saved in your vault.")
            }
            _ => self.keep(item),
        }
    }

    /// Saves it as a record of its own.
    pub fn keep(&mut self, item: &Item) -> Report {
        let record = match self.records.holder(&item.fingerprint()).cloned() {
            Some(saved) if saved.is_saved() => {
                self.subject = Some(saved.id().into());
                return Report::Done(format!("{} is already in your vault.", saved.quoted_name()));
            }
            Some(unsaved) => self.renew(&unsaved, mark_saved),
            None => self.add(Record::holding(item, Entry::default())),
        };
        self.report_saved(&record, "is saved in your vault.")
    }

    pub fn save_copy(&mut self, item: &Item) -> Report {
        let copy = self.add_copy(item);
        self.report_saved(&copy, "is saved as a copy.")
    }

    /// Under a name that tells it from the other saved ones.
    fn add_copy(&mut self, item: &Item) -> Rc<Record> {
        let (copy, source) = (self.with_free_name(item), self.records.exactly(&item.fingerprint()).cloned());
        match source {
            Some(draft) if !draft.is_saved() && copy == *item => self.renew(&draft, mark_saved),
            Some(draft) if !draft.is_saved() => {
                let named = self.rewrite(&draft, &copy);
                self.renew(&named, mark_saved)
            }
            _ => {
                let entry = Entry { prompt: source.and_then(|source| source.entry.prompt.clone()), ..Entry::default() };
                match self.records.exactly(&copy.fingerprint()).cloned() {
                    Some(unsaved) => self.renew(&unsaved, mark_saved),
                    None => self.add(Record::holding(&copy, entry)),
                }
            }
        }
    }

    /// The replay keeps its place in the list.
    pub fn toggle_star(&mut self, replay: &Item) {
        match self.records.exactly(&replay.fingerprint()).cloned() {
            Some(record) if record.is_saved() => self.update(&record, |entry| entry.retention = Retention::Used),
            Some(record) => self.update(&record, mark_saved),
            None => self.add(Record::holding(replay, Entry::default())),
        };
    }

    /// A finished match's replay or score.
    pub fn keep_result(&mut self, item: &Item) {
        if self.records.exactly(&item.fingerprint()).is_none() {
            let retention = if matches!(item, Item::Replay(_)) { Retention::Used } else { Retention::Saved };
            let record = self.add(Record::holding(item, Entry { retention, ..Entry::default() }));
            self.evict_for(&record);
        }
    }

    /// Its drafts are renamed too, or saving one would bring the old name back.
    pub fn rename(&mut self, id: &str, name: &str) -> Report {
        let Some((record, item)) = self.records.get(id).and_then(|record| Some((Rc::clone(record), record.item()?)))
        else {
            return Report::Failed("It has been deleted in another tab.".into());
        };
        if !self.rename_one(&record, &item, name) {
            return Report::Failed("Your vault already has one just like it under that name.".into());
        }
        for draft in self.records.newest(|draft| draft.entry.draft_of.as_ref().is_some_and(|of| of.id == id)) {
            let is_namesake = |draft: &Item| kinds::name(draft) == kinds::name(&item);
            if let Some(content) = draft.item().filter(is_namesake).filter(|_| self.records.get(draft.id()).is_some()) {
                self.rename_one(&draft, &content, name);
            }
        }
        self.subject = Some(id.into());
        Report::Renamed
    }

    /// Returns false if that would make it the double of a saved record.
    fn rename_one(&mut self, record: &Record, item: &Item, name: &str) -> bool {
        let renamed = kinds::renamed(item, name);
        let double = self.records.exactly(&renamed.fingerprint()).cloned();
        match double {
            Some(double) if double.id() == record.id() => {}
            Some(double) if double.is_saved() => return false,
            _ => {
                let renamed = self.rewrite(record, &renamed);
                // It must be held as firmly as the record whose place it takes.
                let firmest = double.map_or(Retention::Tried, |double| double.entry.retention.min(Retention::Pinned));
                if firmest > renamed.entry.retention {
                    self.update(&renamed, |entry| entry.retention = firmest);
                }
            }
        }
        true
    }

    /// "Keep" becomes "Keep 2", and "Keep 2" becomes "Keep 3".
    fn with_free_name(&self, item: &Item) -> Item {
        let (kind, name) = (kinds::kind(item), kinds::name(item));
        let saved = self.records.all().filter(|record| record.is(kind) && record.is_saved());
        let taken: FnvHashSet<&str> = saved.filter_map(|record| Some(record.summary()?.name.as_str())).collect();
        let stem =
            name.rsplit_once(' ').filter(|(_, last)| last.parse::<u16>().is_ok()).map_or(&*name, |split| split.0);
        let numbered = (2..).map(|number: u32| {
            let ending = format!(" {number}");
            stem.chars().take(LONGEST_NAME - ending.len()).collect::<String>() + &ending
        });
        let mut copies = std::iter::once(name.clone()).chain(numbered).map(|name| kinds::renamed(item, &name));
        copies.find(|copy| !taken.contains(kinds::name(copy).as_str())).expect("the numbers do not run out")
    }

    fn report_saved(&mut self, record: &Record, words: &str) -> Report {
        self.subject = Some(record.id().into());
        Report::Saved(format!("{} {words}", record.quoted_name()))
    }
}

fn mark_saved(entry: &mut Entry) {
    (entry.retention, entry.deleted_at, entry.draft_of) = (Retention::Saved, None, None);
}
