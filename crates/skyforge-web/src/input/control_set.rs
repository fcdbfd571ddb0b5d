//! The sets of controls that one person can play with: a half of the keyboard, a pad, or their touch buttons.

use std::ops::{Index, IndexMut};

use skyforge_core::{MOST_PLAYERS, PlayerId};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Device {
    Keyboard,
    Touch,
    Pad,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ControlSet {
    pub device: Device,
    /// Which of its kind it is, named for the player who has it unless somebody else has joined with it.
    pub place: PlayerId,
}

impl ControlSet {
    pub const KEYS: [Self; 2] = [Self::keys(PlayerId::One), Self::keys(PlayerId::Two)];

    pub const fn keys(place: PlayerId) -> Self {
        Self { device: Device::Keyboard, place }
    }

    pub const fn pad(place: PlayerId) -> Self {
        Self { device: Device::Pad, place }
    }

    pub const fn touch(place: PlayerId) -> Self {
        Self { device: Device::Touch, place }
    }

    pub fn all() -> impl Iterator<Item = Self> + Clone {
        Self::KEYS.into_iter().chain(PlayerId::ALL.map(Self::pad)).chain(PlayerId::ALL.map(Self::touch))
    }
}

/// One value for each set of controls.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct PerSet<T>([[T; MOST_PLAYERS]; 3]);

impl<T> Index<ControlSet> for PerSet<T> {
    type Output = T;

    fn index(&self, set: ControlSet) -> &T {
        &self.0[set.device as usize][set.place]
    }
}

impl<T> IndexMut<ControlSet> for PerSet<T> {
    fn index_mut(&mut self, set: ControlSet) -> &mut T {
        &mut self.0[set.device as usize][set.place]
    }
}
