//! Blows: finding them, meeting them with a guard, and landing them.

mod effects;
mod find;
mod guard;
mod land;

use super::Contact;
use super::fight::State;
use crate::PlayerId;
use crate::content::{Hit, Setup};

#[cfg(all(test, not(target_arch = "wasm32")))]
pub(super) use land::hitstop_ticks;

struct Blow {
    contact: Contact,
    hit: Hit,
    grabs: bool,
    /// False for the later hits of a many-hit strike.
    is_first: bool,
    /// Which of the attacker's shots carried it.
    shot: Option<usize>,
}

impl State {
    /// Each step is taken for both players before the next, so that a trade favours nobody.
    pub fn exchange_blows(&mut self, setup: &Setup) {
        let blows = PlayerId::ALL.map(|attacker| self.find_blow(setup, attacker));
        if blows.iter().all(Option::is_none) {
            return;
        }
        let guards =
            PlayerId::ALL.map(|attacker| blows[attacker].as_ref().and_then(|blow| self.guard_against(setup, blow)));
        let is_trade = PlayerId::ALL.map(|player| blows[player].is_some() && guards[player].is_none()) == [true; 2];
        let mut landed = [None, None];
        for player in PlayerId::ALL {
            match (&blows[player], guards[player]) {
                (Some(blow), Some(guard)) => self.defend(setup, blow, guard),
                (Some(blow), None) if blow.grabs && !is_trade => self.seize(setup, blow),
                (blow, _) => landed[player] = blow.as_ref(),
            }
        }
        landed.iter().flatten().for_each(|blow| self.land(setup, blow));
        self.apply_effects(setup, landed);
        for victim in PlayerId::ALL {
            if landed[victim.other()].is_some() {
                self.fighters[victim].streak_ticks = 0;
            }
            self.projectiles[victim].retain(|projectile| !projectile.spent);
        }
    }
}
