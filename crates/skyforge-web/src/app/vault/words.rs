//! What the vault tells the player.

use skyforge_core::{Item, Refusal};

use super::queue::Access;
use super::{Failure, Vault, kinds};

pub(super) const BLOCKED: &str = "This browser blocks storage, so the vault lasts only until the page closes.";

impl Failure {
    pub(super) fn message(self) -> &'static str {
        match self {
            Self::Full => "Not saved: this browser's storage is full. Delete something, then try again.",
            Self::Refused => "Not saved: this browser's storage refused the change.",
        }
    }
}

impl Vault {
    /// Whatever is wrong with the store, or nothing.
    pub fn troubles(&self) -> String {
        let mut text = String::new();
        let blocked = (self.queue.access == Access::Blocked).then_some(BLOCKED);
        if let Some(trouble) = blocked.or(self.queue.failure.map(Failure::message)) {
            text = text + trouble + " ";
        }
        let newer = self.shelf.refusals().filter(|&refusal| refusal == Refusal::Newer).count();
        let damaged = self.shelf.refusals().count() - newer;
        if damaged + newer > 0 {
            text += "Not shown, but kept for backups:";
            for (count, what) in [(damaged, "damaged"), (newer, "from a newer version")] {
                if count > 0 {
                    text += &format!(" {count} {what},");
                }
            }
            text.pop();
            text.push('.');
        }
        text
    }
}

pub(super) fn cannot_open(what: &str, refusal: Refusal) -> String {
    format!("That {what} can't be opened. {refusal}")
}

/// Isolated, so that a right-to-left name does not turn round the sentence that it is in.
pub(super) fn quoted(item: &Item) -> String {
    ["“\u{2068}", &kinds::name(item), "\u{2069}”"].concat()
}
