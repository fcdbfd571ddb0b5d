//! What a time-out goes by: who leads in the last seconds, and the figures that decided it.

use skyforge_core::{Ending, Fighter, Match, PlayerId, TimeOutRule};

use super::hud::LAST_SECONDS;

/// Enough to tell any two amounts of health apart.
const MOST_DECIMALS: usize = 6;

/// How the match would end if time ran out now.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Standing {
    Leads(PlayerId),
    /// With the player to whom the rule gives a tie.
    Level(Option<PlayerId>),
}

impl Standing {
    /// It stays after a time-out, whose winner it then shows, but not after a knockout.
    pub fn in_last_seconds(fight: &Match) -> Option<Self> {
        let is_knockout = fight.outcome().is_some_and(|outcome| outcome.ending == Ending::Knockout);
        let on_time = fight.outcome_on_time();
        (fight.seconds_left() <= LAST_SECONDS && !is_knockout).then(|| match on_time.winner {
            Some(player) if on_time.ending != Ending::TimeLevel => Self::Leads(player),
            winner => Self::Level(winner),
        })
    }

    pub fn leader(self) -> Option<PlayerId> {
        match self {
            Self::Leads(player) => Some(player),
            Self::Level(_) => None,
        }
    }

    pub fn words(self) -> String {
        match self {
            Self::Leads(player) => format!("P{} LEADS", player.number()),
            Self::Level(Some(player)) => format!("TIE GOES TO P{}", player.number()),
            Self::Level(None) => "TIED".into(),
        }
    }
}

/// Something that both players had left when time ran out.
#[derive(Debug, PartialEq)]
pub struct Remainder {
    pub name: &'static str,
    pub amounts: [String; 2],
    pub is_decisive: bool,
}

/// Empty unless time ran out.
pub fn remainders(fight: &Match) -> Vec<Remainder> {
    let Some(outcome) = fight.outcome().filter(|outcome| outcome.ending != Ending::Knockout) else { return Vec::new() };
    let read = |amount: fn(&Fighter) -> f32| PlayerId::PAIR.map(|player| amount(fight.fighter(player)));
    let mut rows = vec![("Stocks", read(|fighter| fighter.stocks().into())), ("Health", read(Fighter::health))];
    let has_total = fight.setup().time_out() == TimeOutRule::RemainingHealth;
    if has_total {
        rows.push(("Total", read(Fighter::remaining_health)));
    }
    let decisive = if outcome.ending == Ending::TimeMoreStocks && !has_total { 0 } else { rows.len() - 1 };
    let decimals = decimals_to_tell_apart(rows[decisive].1);
    let row = |(index, (name, amounts)): (usize, (_, [f32; 2]))| Remainder {
        name,
        amounts: amounts.map(|amount| written(amount, if index == 0 { 0 } else { decimals })),
        is_decisive: index == decisive,
    };
    rows.into_iter().enumerate().map(row).collect()
}

/// A win by a fraction of a point must not read as a tie.
fn decimals_to_tell_apart([one, two]: [f32; 2]) -> usize {
    (0..=MOST_DECIMALS).find(|&decimals| written(one, decimals) != written(two, decimals)).unwrap_or(0)
}

/// Whole points are rounded up, as on the HUD.
fn written(amount: f32, decimals: usize) -> String {
    format!("{:.decimals$}", if decimals == 0 { amount.ceil() } else { amount })
}

#[cfg(test)]
mod tests {
    use skyforge_core::{Character, Input, Setup};

    use super::*;

    /// A match of Clash with `seconds` left, in which `faller` has walked into a pit once.
    fn clash_until(seconds: u32, faller: Option<PlayerId>) -> Match {
        let mut fight = Match::new(Setup::clash([Character::Vanta; 2], 0));
        while fight.seconds_left() > seconds {
            let mut inputs = [Input::NONE; 2];
            if let Some(player) = faller.filter(|&player| fight.fighter(player).stocks() == 3) {
                inputs[player] = [Input::LEFT, Input::RIGHT][player];
            }
            fight.step(inputs);
        }
        fight
    }

    #[test]
    fn only_the_last_ten_seconds_mark_the_leader() {
        assert_eq!(Standing::in_last_seconds(&clash_until(11, Some(PlayerId::Two))), None);
        for (player, leader) in [(PlayerId::One, PlayerId::Two), (PlayerId::Two, PlayerId::One)] {
            assert_eq!(Standing::in_last_seconds(&clash_until(10, Some(player))), Some(Standing::Leads(leader)));
        }
    }

    #[test]
    fn a_tie_is_not_called_a_lead_but_says_who_gets_it() {
        let standing = Standing::in_last_seconds(&clash_until(10, None)).unwrap();
        assert_eq!((standing.leader(), standing.words().as_str()), (None, "TIE GOES TO P2"));
    }

    #[test]
    fn clash_is_decided_by_the_total() {
        assert_eq!(remainders(&clash_until(1, Some(PlayerId::Two))), []);
        let rows = remainders(&clash_until(0, Some(PlayerId::Two)));
        let rows: Vec<_> = rows.iter().map(|row| (row.name, row.amounts.join(" "), row.is_decisive)).collect();
        let expected = [("Stocks", "3 2", false), ("Health", "100 100", false), ("Total", "300 200", true)];
        assert_eq!(rows, expected.map(|(name, amounts, is_decisive)| (name, amounts.to_string(), is_decisive)));
    }

    #[test]
    fn close_amounts_get_the_decimals_that_tell_them_apart() {
        let both = |amounts: [f32; 2]| amounts.map(|amount| written(amount, decimals_to_tell_apart(amounts)));
        assert_eq!(both([90.2, 88.6]), ["91", "89"]);
        assert_eq!(both([90.2, 90.6]), ["90.2", "90.6"]);
        assert_eq!(both([90.21, 90.22]), ["90.21", "90.22"]);
        assert_eq!(both([90.5, 90.5]), ["91", "91"]);
    }
}
