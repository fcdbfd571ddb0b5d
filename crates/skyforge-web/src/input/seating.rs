//! Which players are people, in which game.

use skyforge_core::{MOST_PLAYERS, PlayerId};

use crate::mode::Mode;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Seating {
    pub mode: Mode,
    /// Nobody is while a replay plays.
    pub is_person: [bool; MOST_PLAYERS],
}

impl Seating {
    pub fn new(mode: Mode, people: impl IntoIterator<Item = PlayerId>) -> Self {
        let mut is_person = [false; MOST_PLAYERS];
        people.into_iter().for_each(|player| is_person[player] = true);
        Self { mode, is_person }
    }

    pub fn people(self) -> impl Iterator<Item = PlayerId> {
        PlayerId::ALL.into_iter().filter(move |&player| self.is_person[player])
    }

    /// The only person playing, who has every device to themselves.
    pub fn lone_player(self) -> Option<PlayerId> {
        self.people().next().filter(|_| self.people().count() == 1)
    }
}
