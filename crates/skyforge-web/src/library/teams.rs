//! Who is on whose side in the Forge's next match.

use skyforge_core::{MOST_PLAYERS, PlayerId, Team};

use super::rules::teams_from_digits;
use super::{Direction, ForgePicks};
use crate::play::Controller;

/// Every way to make two sides of three seats, and of four.
const SIDES_OF_THREE: [&str; 3] = ["112", "121", "122"];
const SIDES_OF_FOUR: [&str; 7] = ["1122", "1212", "1221", "1112", "1121", "1211", "1222"];

impl ForgePicks {
    /// Each seat's team, unless the match is a free-for-all.
    pub fn teams(&self) -> Option<&[Team]> {
        let teams = &self.rules.teams.as_ref()?[..self.seats];
        (2..self.seats).contains(&count_sides(teams)).then_some(teams)
    }

    /// Teams that leave the players with no foe or no ally make a free-for-all.
    pub fn set_teams(&mut self, teams: Option<[Team; MOST_PLAYERS]>) {
        self.rules.teams = teams;
        self.rules.teams = teams.filter(|_| self.teams().is_some());
    }

    /// Goes round from a free-for-all through every way to make two sides.
    pub fn step_teams(&mut self, direction: Direction) {
        let sides: &[&str] = match self.seats {
            3 => &SIDES_OF_THREE,
            4 => &SIDES_OF_FOUR,
            _ => &[],
        };
        // Any two letters may stand for the same sides.
        let is_current = |digits: &&&str| {
            let matches =
                |teams: &[Team]| digits.bytes().zip(teams).all(|(digit, &team)| (digit == b'1') == (team == teams[0]));
            self.teams().is_some_and(matches)
        };
        let choices: Vec<&str> = [""].iter().chain(sides).copied().collect();
        let current = sides.iter().find(is_current).unwrap_or(&"");
        self.set_teams(teams_from_digits(direction.from(*current, &choices)));
    }

    /// Whether the people are all on one team, and the CPUs all on another.
    pub fn is_friends_against_cpu(&self) -> bool {
        self.teams().is_some_and(|teams| {
            let is_sorted = |seat: PlayerId| {
                (teams[seat.index()] == teams[0]) == (self.is_person(seat) == self.is_person(PlayerId::One))
            };
            count_sides(teams) == 2 && self.players().all(is_sorted)
        })
    }

    /// It cannot be where four of one kind have every seat.
    pub fn can_be_friends_against_cpu(&self) -> bool {
        self.seats < MOST_PLAYERS || self.has_both_kinds()
    }

    /// Adds the seats that it takes: a friend to a lone player's duel, or else a side of the kind that is missing.
    pub fn make_friends_against_cpu(&mut self) {
        if !self.has_both_kinds() {
            let missing = if self.is_person(PlayerId::One) { self.usual_cpu() } else { Controller::Person };
            while self.add_seat(missing).is_some() {}
        } else if self.seats == PlayerId::PAIR.len() {
            self.add_seat(Controller::Person);
        }
        self.set_teams(Some(PlayerId::ALL.map(|seat| Team::ALL[usize::from(!self.is_person(seat))])));
    }

    /// Its own kind's where friends face the CPU, and otherwise the smallest. `None` in a free-for-all.
    pub(super) fn team_to_join(&self, controller: Controller) -> Option<Team> {
        let teams = self.teams()?;
        let is_alike = |&seat: &PlayerId| self.is_person(seat) == (controller == Controller::Person);
        let own_kind = self.players().find(is_alike).filter(|_| self.is_friends_against_cpu());
        let smallest = || teams.iter().min_by_key(|&team| teams.iter().filter(|&other| other == team).count());
        own_kind.map(|seat| teams[seat.index()]).or_else(|| smallest().copied())
    }

    fn has_both_kinds(&self) -> bool {
        self.players().any(|seat| self.is_person(seat) != self.is_person(PlayerId::One))
    }
}

fn count_sides(teams: &[Team]) -> usize {
    Team::ALL.iter().filter(|team| teams.contains(team)).count()
}
