//! Who plays with each set of controls.

use skyforge_core::PlayerId;

use super::joining::Claims;
use super::pads::Pads;
use super::{ControlSet, Device, PerSet, Seating};
use crate::mode::Mode;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Holders(PerSet<Option<PlayerId>>);

impl Holders {
    /// A lone player has everything. Otherwise a set is with whoever joined with it, or else the player of its place.
    pub fn new(seating: Seating, claims: &Claims, pads: &Pads) -> Self {
        let mut holders = Self(PerSet::default());
        let claimant = |set| claims.claimant(set, seating).filter(|_| seating.mode == Mode::Forge);
        for set in ControlSet::all() {
            let own = Some(set.place).filter(|&player| seating.is_person[player]);
            holders.0[set] = match set.device {
                Device::Touch => own,
                Device::Keyboard | Device::Pad => seating.lone_player().or(claimant(set)).or(own),
            };
        }
        // Whoever is left with nothing takes what another can spare: a pad before keys, and a claimed set last.
        let present = PlayerId::ALL.map(ControlSet::pad).into_iter().filter(|set| pads.has_or_misses(set.place));
        let present = present.chain(ControlSet::KEYS);
        for person in seating.people() {
            let count = |player| present.clone().filter(|&set| holders.of(set) == Some(player)).count();
            let spares = present.clone().filter(|&set| holders.of(set).is_none_or(|holder| count(holder) > 1));
            let spare = spares.min_by_key(|&set| (holders.of(set).is_some(), claimant(set).is_some()));
            if let Some(set) = spare.filter(|_| count(person) == 0) {
                holders.0[set] = Some(person);
            }
        }
        holders
    }

    pub fn of(&self, set: ControlSet) -> Option<PlayerId> {
        self.0[set]
    }

    /// A pad among them may not be plugged in.
    pub fn sets_of(self, player: PlayerId) -> impl Iterator<Item = ControlSet> + Clone {
        ControlSet::all().filter(move |&set| self.of(set) == Some(player))
    }
}
