//! Joining the Forge's next match by pressing a button.

use skyforge_core::PlayerId;

use super::{ControlSet, Device, Devices, PerSet, Seating};

/// The seat that somebody has taken with each set of controls. It lasts until the page closes.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Claims(PerSet<Option<PlayerId>>);

impl Claims {
    pub fn claimant(&self, set: ControlSet, seating: Seating) -> Option<PlayerId> {
        self.0[set].filter(|&player| seating.is_person[player])
    }

    pub fn claim(&mut self, set: ControlSet, player: Option<PlayerId>) {
        self.0[set] = player;
    }

    /// The later seats have moved up.
    pub fn remove_seat(&mut self, removed: PlayerId) {
        let moved = |player: PlayerId| PlayerId::ALL[player.index() - usize::from(player > removed)];
        ControlSet::all().for_each(|set| self.0[set] = self.0[set].filter(|&player| player != removed).map(moved));
    }

    /// Those who have left their seat to the CPU can join again.
    pub fn forget_absent(&mut self, seating: Seating) {
        ControlSet::all().for_each(|set| self.0[set] = self.claimant(set, seating));
    }

    pub(super) fn has_claim(&self, player: PlayerId) -> bool {
        ControlSet::all().any(|set| self.0[set] == Some(player))
    }
}

/// Who has pressed a button on the Forge's menu.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Presser {
    /// Somebody who has joined, or who is only working the menu.
    Known,
    /// The person who had this set anyway.
    Holder(PlayerId),
    /// A person with a seat, who has now shown what they play with.
    Seated(PlayerId),
    Newcomer,
}

impl Devices {
    pub fn presser(&self, set: ControlSet, seating: Seating) -> Presser {
        let claims = &self.claims;
        let mut unclaimed = seating.people().filter(|&player| !claims.has_claim(player));
        let holder = self.holders(seating).of(set);
        if claims.claimant(set, seating).is_some() {
            return Presser::Known;
        }
        if let Some(lone) = seating.lone_player()
            && set.device == Device::Keyboard
            && set != keys_of_lone(lone)
        {
            // The other half of the keyboard is a friend's, unless the lone player has fought with it.
            let is_own = claims.0[set].is_some() || self.last_used.latest(ControlSet::KEYS) == Some(set);
            return if is_own { Presser::Known } else { Presser::Newcomer };
        }
        match (holder.filter(|&holder| !claims.has_claim(holder)), unclaimed.next()) {
            (Some(holder), _) => Presser::Holder(holder),
            (None, Some(player)) => Presser::Seated(player),
            // Whoever has just handed their seat to the CPU is still choosing its level.
            (None, None) if claims.0[set].is_some() => Presser::Known,
            (None, None) => Presser::Newcomer,
        }
    }

    /// The first set that a person fights with is theirs, so that the next one pressed on the menu is a friend's.
    pub fn claim_by_fighting(&mut self, set: ControlSet, seating: Seating) {
        let Some(holder) = self.holders(seating).of(set).filter(|&holder| !self.claims.has_claim(holder)) else {
            return;
        };
        let is_lone_on_keys = set.device == Device::Keyboard && seating.lone_player().is_some();
        self.claims.0[if is_lone_on_keys { keys_of_lone(holder) } else { set }].get_or_insert(holder);
    }
}

/// A lone player may use both halves of the keyboard, and keeps this one when a friend joins.
fn keys_of_lone(player: PlayerId) -> ControlSet {
    ControlSet::keys(if player == PlayerId::Two { player } else { PlayerId::One })
}
