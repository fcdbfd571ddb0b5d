//! When each set of controls was last used. The hints and the on-screen buttons follow it.

use skyforge_core::PlayerId;

use super::{ControlSet, Device, PerSet};

#[derive(Default)]
pub struct LastUsed {
    /// Counts the uses, from 1.
    now: u64,
    used_at: PerSet<u64>,
    /// A touch outside the buttons could be anyone's, so each player has to show again that it was not theirs.
    touched_at: u64,
    pub is_touch_screen: bool,
}

impl LastUsed {
    pub fn note(&mut self, set: ControlSet) {
        self.now += 1;
        self.used_at[set] = self.now;
    }

    pub fn note_touch(&mut self) {
        (self.is_touch_screen, self.touched_at) = (true, self.now);
    }

    pub fn forget(&mut self, set: ControlSet) {
        self.used_at[set] = 0;
    }

    pub fn swap_pads(&mut self) {
        let [one, two] = PlayerId::PAIR.map(ControlSet::pad);
        (self.used_at[one], self.used_at[two]) = (self.used_at[two], self.used_at[one]);
    }

    /// `None` if none of `sets` has been used.
    pub(super) fn latest(&self, sets: impl IntoIterator<Item = ControlSet>) -> Option<ControlSet> {
        sets.into_iter().filter(|&set| self.used_at[set] > 0).max_by_key(|&set| self.used_at[set])
    }

    /// Of the person who has `sets`.
    pub(super) fn may_be_touching(&self, sets: impl IntoIterator<Item = ControlSet>) -> bool {
        let is_touch_or_older = |set: ControlSet| set.device == Device::Touch || self.used_at[set] <= self.touched_at;
        self.is_touch_screen && self.latest(sets).is_none_or(is_touch_or_older)
    }
}
