//! Blows: finding them, meeting them with a guard, and landing them.

mod effects;
mod find;
mod guard;
mod land;

use arrayvec::ArrayVec;

use super::Contact;
use super::fight::State;
use crate::MOST_PLAYERS;
use crate::content::{Hit, Setup};

#[cfg(all(test, not(target_arch = "wasm32")))]
pub(super) use land::hitstop_ticks;

/// At most one from each player on each foe.
const MOST_BLOWS: usize = MOST_PLAYERS * (MOST_PLAYERS - 1);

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
    /// Each step is taken for all players before the next, so that a trade favours nobody.
    pub fn exchange_blows(&mut self, setup: &Setup) {
        let mut blows = ArrayVec::<Blow, MOST_BLOWS>::new();
        for attacker in setup.players() {
            for victim in setup.foes(attacker) {
                if let Some(blow) = self.find_blow(setup, attacker, victim) {
                    blows.push(blow);
                }
            }
        }
        if !blows.is_empty() {
            self.resolve_blows(setup, &blows);
        }
    }

    fn resolve_blows(&mut self, setup: &Setup, blows: &[Blow]) {
        let guarded: ArrayVec<_, MOST_BLOWS> =
            blows.iter().map(|blow| (blow, self.guard_against(setup, blow))).collect();
        let is_struck = |player| guarded.iter().any(|(blow, guard)| blow.contact.victim == player && guard.is_none());
        let mut landed = ArrayVec::<&Blow, MOST_BLOWS>::new();
        for &(blow, guard) in &guarded {
            match guard {
                Some(guard) => self.defend(setup, blow, guard),
                None if blow.grabs && !is_struck(blow.contact.attacker) => self.grab(setup, blow),
                None => landed.push(blow),
            }
        }
        landed.iter().for_each(|blow| self.land(setup, blow));
        self.apply_effects(setup, &landed);
        landed.iter().for_each(|blow| self.fighters[blow.contact.victim].streak_ticks = 0);
        self.projectiles.iter_mut().for_each(|projectiles| projectiles.retain(|projectile| !projectile.spent));
    }
}
