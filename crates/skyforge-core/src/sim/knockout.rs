//! Losing a stock.

use super::fight::State;
use super::{Action, Event, Fighter};
use crate::PlayerId;
use crate::content::{Bounds, Setup};

const FREEZE_TICKS: u8 = 6;

impl State {
    pub fn apply_knockouts(&mut self, setup: &Setup) {
        for victim in setup.players() {
            let fighter = &mut self.fighters[victim];
            if (fighter.health <= 0.0 || is_outside(fighter, setup.rules.bounds)) && !fighter.is_defeated() {
                let (attacker, at, is_ring_out) = (fighter.last_attacker, fighter.centre(), fighter.health > 0.0);
                self.events.report(Event::KnockedOut { attacker, victim, at, is_ring_out });
                lose_stock(fighter, setup, victim);
                self.freeze(FREEZE_TICKS);
            }
        }
    }
}

fn is_outside(fighter: &Fighter, bounds: Bounds) -> bool {
    let feet = fighter.position;
    feet.y > bounds.bottom || feet.y < bounds.top || feet.x.abs() > bounds.half_width
}

fn lose_stock(fighter: &mut Fighter, setup: &Setup, player: PlayerId) {
    fighter.stocks -= u8::from(!setup.rules.endless);
    if fighter.stocks == 0 {
        (fighter.health, fighter.statuses) = (0.0, Default::default());
        fighter.begin(Action::Defeated, 0);
        return;
    }
    *fighter = Fighter {
        stocks: fighter.stocks,
        controls: fighter.controls.clone(),
        rng: fighter.rng.clone(),
        invulnerable_ticks: setup.rules.invulnerable_after_knockout_ticks,
        ..Fighter::at_spawn(setup, player)
    };
    fighter.begin(Action::Returning, setup.rules.return_ticks);
}
