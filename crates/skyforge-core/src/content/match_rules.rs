//! What the players of a Forge match agree on before it starts.

use std::ops::RangeInclusive;

use crate::{MOST_PLAYERS, PlayerId};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MatchRules {
    pub stocks: u8,
    /// `None` for a match with no time limit.
    pub seconds: Option<u32>,
    /// By seat. `None` is a free-for-all, and so is a choice that leaves the players with no foe or no ally.
    pub teams: Option<[Team; MOST_PLAYERS]>,
    pub friendly_fire: bool,
    /// By seat.
    pub handicaps: [Handicap; MOST_PLAYERS],
}

impl MatchRules {
    pub const STOCKS: RangeInclusive<u8> = 1..=9;
    pub const SECONDS: RangeInclusive<u32> = 1..=600;
    pub const USUAL: Self = Self {
        stocks: 3,
        seconds: Some(180),
        teams: None,
        friendly_fire: false,
        handicaps: [Handicap::NONE; MOST_PLAYERS],
    };

    /// Each seat's team in a match of so many `players`.
    pub fn teams_among(&self, players: usize) -> [Team; MOST_PLAYERS] {
        let has_foes = |teams: &[Team; MOST_PLAYERS]| teams[..players].iter().any(|&team| team != teams[0]);
        self.teams.filter(has_foes).unwrap_or(Team::ALL)
    }
}

impl Default for MatchRules {
    fn default() -> Self {
        Self::USUAL
    }
}

/// A side in a match. In a free-for-all each player has the team of their own number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Team(PlayerId);

impl Team {
    pub const ALL: [Self; MOST_PLAYERS] =
        [Self(PlayerId::One), Self(PlayerId::Two), Self(PlayerId::Three), Self(PlayerId::Four)];

    pub fn new(number: u8) -> Option<Self> {
        Self::ALL.into_iter().find(|team| team.number() == number)
    }

    /// From 1.
    pub const fn number(self) -> u8 {
        self.0.number()
    }

    /// As the screen names it: a letter, so that it is never taken for a player's number.
    pub const fn letter(self) -> char {
        (b'A' + self.0 as u8) as char
    }
}

/// Help for a weaker player, in steps. Each makes their fighter hit harder and last longer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Handicap(u8);

impl Handicap {
    pub const NONE: Self = Self(0);
    pub const ALL: [Self; 5] = [Self(0), Self(1), Self(2), Self(3), Self(4)];

    pub fn new(steps: u8) -> Option<Self> {
        Self::ALL.get(usize::from(steps)).copied()
    }

    pub const fn steps(self) -> u8 {
        self.0
    }
}
