//! The values on a player's HUD card, rounded so that the page is only written when something visible changes.

use skyforge_core::{Button, Match, PlayerId};

/// The timer turns urgent for this many last seconds.
pub const LAST_SECONDS: u32 = 10;
const LOW_HEALTH: u8 = 30;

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
    fn coarse_gauges_never_show_a_special_as_ready_or_a_shield_as_gone_too_soon() {
        let gauges = |shield, special| Gauges { health: 47, stocks: 2, shield: Some(shield), special };
        assert_eq!(gauges(1, 96).coarsened(true), gauges(10, 80));
        assert_eq!(gauges(100, 100).coarsened(true), gauges(100, 100));
        assert_eq!(gauges(1, 96).coarsened(false), gauges(1, 96));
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
