//! The fighters, stages, replays and scores that are kept on this device.

mod changes;
mod imports;
pub mod kinds;
mod queue;
mod records;

use std::rc::Rc;

use skyforge_core::{Item, Refusal, Replay, Score};

pub use self::changes::Change;
use self::changes::Purpose;
pub use self::imports::{Import, ImportSummary, cannot_open};
pub use self::kinds::Kind;
use self::queue::{Access, Queue};
pub use self::queue::{Failure, Job, Report};
pub use self::records::{Record, RecordList, Records};

const BLOCKED: &str = "This browser blocks storage, so the vault lasts only until the page closes.";

#[derive(Default)]
pub struct Vault {
    pub records: RecordList,
    /// The key of the record that was written last.
    pub last_written: String,
    /// What has become of edits, for the player to be told.
    pub reports: Vec<Report>,
    queue: Queue,
    /// What Undo brings back, the latest last.
    undos: Vec<Change>,
}

/// What can be asked of the vault. A text is a record's key.
#[derive(Clone, Debug, PartialEq)]
pub enum Edit {
    /// Saves it, and says so.
    Keep(Item),
    /// Stores a finished match, and its score if it is ranked. It says nothing unless it fails.
    KeepMatch {
        replay: Box<Replay>,
        is_ranked: bool,
    },
    Import(Import),
    ToggleStar(String),
    /// Puts the item, under its new name, in the record's place.
    Rename(String, Item),
    Delete(String),
    /// Deletes every score, until it is undone.
    ResetRanks,
    Undo,
}

impl Vault {
    pub fn holds(&self, item: &Item) -> bool {
        self.records.has(&item.id())
    }

    pub fn can_undo(&self) -> bool {
        !self.undos.is_empty()
    }

    /// Queues it. Nothing changes until the store has taken it.
    pub fn edit(&mut self, edit: Edit) {
        let change = match edit {
            Edit::Keep(item) => {
                let (purpose, starred) = (Purpose::Keep(kinds::quoted_name(&item)), kinds::takes_star(&item));
                Some(Change::putting(vec![Record::of(item, 0, starred)], purpose))
            }
            Edit::KeepMatch { replay, is_ranked } => {
                // Written apart, so that a store with no room for the replay may still take the score.
                let score = Score::of(&replay, self.queue.now_ms).filter(|_| is_ranked).map(Item::Score);
                let keep = |item| Change::putting(vec![Record::of(item, 0, false)], Purpose::Match);
                self.queue.waiting.extend(score.map(keep));
                Some(keep(Item::Replay(replay)))
            }
            Edit::Import(import) => import.into_change().map_err(|why| self.reports.push(Report::Failed(why))).ok(),
            Edit::ToggleStar(key) => self
                .records
                .find(&key)
                .map(|record| Change::putting(vec![record.with_star(!record.entry.starred)], Purpose::Star)),
            Edit::Rename(key, item) => self.records.find(&key).map(|old| {
                let put = vec![Record::of(item, old.entry.saved_at, old.entry.starred)];
                Change { delete: vec![Rc::clone(old)], ..Change::putting(put, Purpose::Rename) }
            }),
            Edit::Delete(key) => self
                .records
                .find(&key)
                .and_then(|record| Some(Change::deleting(vec![Rc::clone(record)], kinds::quoted_name(record.item()?)))),
            Edit::ResetRanks => Some(Change::deleting(self.records.newest(Kind::Ranks, |_| true), "Every rank".into())),
            Edit::Undo => self.undos.pop(),
        };
        self.queue.waiting.extend(change);
    }

    /// Whatever is wrong with the store, or nothing.
    pub fn troubles(&self) -> String {
        let blocked = (self.queue.access == Access::Blocked).then_some(BLOCKED);
        let mut sentences: Vec<String> =
            blocked.or(self.queue.failure.map(Failure::message)).map(Into::into).into_iter().collect();
        let newer = self.records.refusals().filter(|&refusal| refusal == Refusal::Newer).count();
        let counts = [(self.records.refusals().count() - newer, "damaged"), (newer, "from a newer version")];
        let unread: Vec<String> =
            counts.iter().filter(|count| count.0 > 0).map(|(count, what)| format!("{count} {what}")).collect();
        if !unread.is_empty() {
            sentences.push(format!("Not shown, but kept for backups: {}.", unread.join(", ")));
        }
        sentences.join(" ")
    }
}
