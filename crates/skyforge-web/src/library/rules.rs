//! A match's rules as players choose and read them.

use skyforge_core::{Handicap, MOST_PLAYERS, MatchRules, Team};

use super::{Direction, ForgePicks};

const TIMES: [Option<u32>; 8] = [Some(60), Some(120), Some(180), Some(240), Some(300), Some(420), Some(600), None];

/// What ends a match.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Limit {
    Stocks,
    Time,
}

impl Limit {
    pub fn step(self, direction: Direction, rules: &mut MatchRules) {
        match self {
            Self::Stocks => rules.stocks = direction.from(rules.stocks, &Vec::from_iter(MatchRules::STOCKS)),
            Self::Time => {
                // An address can set a time that lies between two of the list's.
                let is_as_long = |time: &Option<u32>| time.unwrap_or(u32::MAX) >= rules.seconds.unwrap_or(u32::MAX);
                let listed = TIMES.into_iter().find(is_as_long).flatten();
                let is_between = listed != rules.seconds;
                rules.seconds =
                    if is_between && direction == Direction::Next { listed } else { direction.from(listed, &TIMES) };
            }
        }
    }
}

/// Whether the next match would play as the usual rules have it. Friendly fire changes nothing without teams.
pub fn are_usual(forge: &ForgePicks) -> bool {
    let (rules, usual) = (&forge.rules, MatchRules::USUAL);
    (rules.stocks, rules.seconds) == (usual.stocks, usual.seconds) && forge.teams().is_none() && !has_handicaps(forge)
}

/// Such as "3 stocks · 3 min · 2v2".
pub fn summary(forge: &ForgePicks) -> String {
    let mut parts = vec![stocks_in_words(forge.rules.stocks), time_in_words(forge.rules.seconds)];
    parts.extend(forge.teams().map(sides_in_words));
    parts.extend((forge.teams().is_some() && forge.rules.friendly_fire).then(|| "Friendly fire".into()));
    parts.extend(has_handicaps(forge).then(|| "Handicap".into()));
    parts.join(" · ")
}

fn has_handicaps(forge: &ForgePicks) -> bool {
    forge.players().any(|player| forge.rules.handicaps[player] != Handicap::NONE)
}

/// Such as "3 stocks".
pub fn stocks_in_words(stocks: u8) -> String {
    format!("{stocks} stock{}", if stocks == 1 { "" } else { "s" })
}

/// Such as "3 min", "1:30" or "No limit".
pub fn time_in_words(seconds: Option<u32>) -> String {
    match seconds.map(|seconds| (seconds / 60, seconds % 60)) {
        None => "No limit".into(),
        Some((minutes, 0)) => format!("{minutes} min"),
        Some((minutes, seconds)) => format!("{minutes}:{seconds:02}"),
    }
}

/// Such as "P1 + P2 v P3", given the team of each seat in the match.
pub fn teams_in_words(teams: Option<&[Team]>) -> String {
    let Some(teams) = teams else { return "Free-for-all".into() };
    let members = |team: Team| {
        let seats = (1..).zip(teams).filter(|seat| *seat.1 == team);
        seats.map(|(number, _): (u8, _)| format!("P{number}")).collect::<Vec<_>>().join(" + ")
    };
    Team::ALL.into_iter().map(members).filter(|side| !side.is_empty()).collect::<Vec<_>>().join(" v ")
}

/// Such as "2v1".
pub fn sides_in_words(teams: &[Team]) -> String {
    let sizes = Team::ALL.map(|side| teams.iter().filter(|&&team| team == side).count());
    sizes.iter().filter(|&&size| size > 0).map(usize::to_string).collect::<Vec<_>>().join("v")
}

pub fn handicap_in_words(handicap: Handicap) -> &'static str {
    ["No help", "A little help", "Some help", "Lots of help", "Most help"][usize::from(handicap.steps())]
}

/// Reads a digit for each of two to four seats, such as "1122". Any further seats have the first team.
pub fn teams_from_digits(digits: &str) -> Option<[Team; MOST_PLAYERS]> {
    let mut teams = [Team::ALL[0]; MOST_PLAYERS];
    for (team, digit) in teams.iter_mut().zip(digits.bytes()) {
        *team = Team::new(digit.wrapping_sub(b'0'))?;
    }
    (2..=MOST_PLAYERS).contains(&digits.len()).then_some(teams)
}

pub fn teams_as_digits(teams: [Team; MOST_PLAYERS]) -> String {
    teams.into_iter().map(|team| char::from(b'0' + team.number())).collect()
}
