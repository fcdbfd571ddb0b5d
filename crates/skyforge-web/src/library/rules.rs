//! A match's rules in words, and its teams as digits.

use skyforge_core::{Handicap, MOST_PLAYERS, Team};

/// Such as "3 stocks".
pub fn stocks_in_words(stocks: u8) -> String {
    format!("{stocks} stock{}", if stocks == 1 { "" } else { "s" })
}

/// Such as "3 min", "1:30" or "No time limit".
pub fn time_in_words(seconds: Option<u32>) -> String {
    match seconds.map(|seconds| (seconds / 60, seconds % 60)) {
        None => "No time limit".into(),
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
