//! The values on a player's HUD card, rounded so that the page is only written when something visible changes.

use skyforge_core::{Button, Handicap, Match, PerPlayer, PlayerId, Setup, Team};

/// The timer turns urgent for this many last seconds.
pub const LAST_SECONDS: u32 = 10;
const LOW_HEALTH: u8 = 30;

/// What a card shows that stays the same through a match.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Seat {
    /// `None` in a free-for-all.
    pub team: Option<Team>,
    pub stocks: u8,
    pub handicap: Handicap,
}

impl Seat {
    pub fn of(setup: &Setup, player: PlayerId) -> Self {
        let team = setup.has_teams().then(|| setup.team(player));
        Self { team, stocks: setup.stocks(), handicap: setup.handicap(player) }
    }
}

/// Whose cards go on each side of the timer in a match of three or four. It parts no team that fits on one side.
pub fn wings(seats: &PerPlayer<Seat>) -> [Vec<PlayerId>; 2] {
    let of_team = |team| seats.players().filter(move |&player| seats[player].team == team);
    let mut left: Vec<PlayerId> = of_team(None).chain(Team::ALL.into_iter().map(Some).flat_map(of_team)).collect();
    let team = seats[left[1]].team;
    let parts_a_pair = team == seats[left[2]].team && of_team(team).count() == 2;
    if parts_a_pair && left.len() == 4 {
        left[1..].rotate_right(1);
    }
    let right = left.split_off(if parts_a_pair && left.len() == 3 { 1 } else { 2 });
    [left, right]
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Gauges {
    pub health: u8,
    pub stocks: u8,
    /// `None` where a dodge takes its place.
    pub shield: Option<u8>,
    /// How far the special has recharged, in steps of four per cent.
    pub special: u8,
}

impl Gauges {
    pub fn read(fight: &Match, player: PlayerId) -> Self {
        let fighter = fight.fighter(player);
        let cooldown = u32::from(fight.setup().kit(player).special().cooldown_ticks).max(1);
        let steps_left = (u32::from(fighter.cooldown_ticks(Button::Special)) * 25).div_ceil(cooldown);
        Self {
            health: fighter.health().ceil() as u8,
            stocks: fighter.stocks(),
            shield: fight.setup().has_shield().then_some(fighter.shield().round() as u8),
            special: 100 - 4 * steps_left as u8,
        }
    }

    /// For a device that is missing frames, in larger steps: each change has the page laid out and painted.
    pub fn coarsened(self, is_coarse: bool) -> Self {
        if !is_coarse {
            return self;
        }
        Self { shield: self.shield.map(|shield| shield.div_ceil(10) * 10), special: self.special / 20 * 20, ..self }
    }

    /// Whether the only news since `before` is that the shield or the special has refilled some of the way.
    pub fn has_only_refilled(self, before: Self) -> bool {
        let is_rising = self.shield >= before.shield && self.special >= before.special;
        let has_filled = self.special == 100 && before.special < 100;
        is_rising && !has_filled && (self.health, self.stocks) == (before.health, before.stocks)
    }

    pub fn status(self) -> String {
        match self.shield {
            Some(shield) => format!("Stock {} · Shield {shield}%", self.stocks),
            None => format!("Stock {} · Health {}", self.stocks, self.health),
        }
    }

    pub fn is_low(self) -> bool {
        self.health <= LOW_HEALTH
    }
}

#[cfg(test)]
mod tests {
    use skyforge_core::{Character, Input, Setup};

    use super::*;

    #[test]
    fn teammates_cards_stay_together() {
        let seat = |digit: u8| Seat { team: Team::new(digit - b'0'), stocks: 3, handicap: Handicap::NONE };
        let cases = [("000", "12 3"), ("0000", "12 34"), ("122", "1 23"), ("121", "13 2"), ("2121", "24 13")];
        for (teams, expected) in cases.into_iter().chain([("1223", "14 23"), ("1222", "12 34")]) {
            let sides = wings(&teams.bytes().map(seat).collect());
            let numbers = sides.map(|side| side.iter().map(|player| player.number().to_string()).collect::<String>());
            assert_eq!(numbers.join(" "), expected, "{teams}");
        }
    }

    #[test]
    fn coarse_gauges_never_show_a_special_as_ready_or_a_shield_as_gone_too_soon() {
        let gauges = |shield, special| Gauges { health: 47, stocks: 2, shield: Some(shield), special };
        assert_eq!(gauges(1, 96).coarsened(true), gauges(10, 80));
        assert_eq!(gauges(100, 100).coarsened(true), gauges(100, 100));
        assert_eq!(gauges(1, 96).coarsened(false), gauges(1, 96));
    }

    #[test]
    fn only_a_refill_that_is_under_way_may_wait() {
        let before = Gauges { health: 47, stocks: 2, shield: Some(50), special: 92 };
        assert!(Gauges { shield: Some(51), special: 96, ..before }.has_only_refilled(before));
        let news = [
            Gauges { health: 46, ..before },
            Gauges { stocks: 1, ..before },
            Gauges { shield: Some(49), ..before },
            Gauges { special: 100, ..before },
            Gauges { special: 0, ..before },
        ];
        assert!(news.iter().all(|now| !now.has_only_refilled(before)));
    }

    #[test]
    fn the_special_reads_full_only_when_it_is_ready() {
        let mut fight = Match::new(Setup::clash([Character::Vanta; 2], 0));
        assert_eq!(Gauges::read(&fight, PlayerId::One).status(), "Stock 3 · Shield 100%");
        for tick in 0..400 {
            fight.step([if tick == 60 { Input::SPECIAL } else { Input::NONE }; 2]);
            let ready = fight.fighter(PlayerId::One).cooldown_ticks(Button::Special) == 0;
            assert_eq!(Gauges::read(&fight, PlayerId::One).special == 100, ready);
        }
    }
}
