//! From keys, pads and fingers to one input a player a tick, and what the screen says about them. Plain Rust.

pub mod bindings;
mod control_set;
pub mod controls;
pub mod fingers;
pub mod focus;
mod guard;
mod hints;
mod holders;
mod joining;
mod last_used;
mod latch;
pub mod pads;
mod seating;
mod settings;
pub mod taps;
pub mod touch_scheme;

use skyforge_core::{Input, MOST_PLAYERS, PlayerId};

use self::control_set::PerSet;
pub use self::control_set::{ControlSet, Device};
use self::guard::Guard;
pub use self::hints::Hints;
pub use self::holders::Holders;
pub use self::joining::{Claims, Presser};
use self::last_used::LastUsed;
use self::latch::Latch;
use self::pads::{Pads, Reading};
pub use self::seating::Seating;
pub use self::settings::{InputSettings, TouchMode};

/// The state of everything that the players hold.
#[derive(Default)]
pub struct Devices {
    pub latch: Latch,
    pub pads: Pads,
    pub guard: Guard,
    pub last_used: LastUsed,
    pub claims: Claims,
}

impl Devices {
    pub fn holders(&self, seating: Seating) -> Holders {
        Holders::new(seating, &self.claims, &self.pads)
    }

    /// What each player holds for the next tick, on all of their controls.
    pub fn take_inputs(&mut self, seating: Seating) -> [Input; MOST_PLAYERS] {
        let (holders, mut inputs) = (self.holders(seating), [Input::NONE; MOST_PLAYERS]);
        for set in ControlSet::all() {
            let input = self.latch.take(set);
            holders.of(set).into_iter().for_each(|player| inputs[player] |= input);
        }
        inputs
    }

    /// Those that are plugged in.
    pub fn pads_of(&self, player: PlayerId, seating: Seating) -> impl Iterator<Item = &Reading> {
        let sets = self.holders(seating).sets_of(player);
        sets.filter(|set| set.device == Device::Pad).filter_map(|set| self.pads.get(set.place))
    }
}
