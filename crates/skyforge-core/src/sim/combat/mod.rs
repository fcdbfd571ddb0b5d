//! Blows: finding them, meeting them with a guard, and landing them.

mod effects;
mod find;
mod grab;
mod guard;
mod land;
mod launch;

use arrayvec::ArrayVec;

use super::Contact;
use super::fight::State;
use crate::MOST_PLAYERS;
use crate::content::{Hit, Setup};
use crate::math::faced;

#[cfg(all(test, not(target_arch = "wasm32")))]
pub(super) use land::hitstop_ticks;

/// At most one from each player on each other.
const MOST_BLOWS: usize = MOST_PLAYERS * (MOST_PLAYERS - 1);

struct Blow {
    contact: Contact,
    hit: Hit,
    grabs: bool,
    /// Which hit of its strike it is, from 1.
    number: u8,
    /// False for the later hits of a many-hit strike.
    is_first: bool,
    /// False for a hit that holds its victim for the next one, or pulls it in.
    flings: bool,
    /// Which of the attacker's shots carried it.
    shot: Option<usize>,
}

impl State {
    /// Each step is taken for all players before the next, so that a trade favours nobody.
    pub fn exchange_blows(&mut self, setup: &Setup) {
        let mut blows = ArrayVec::<Blow, MOST_BLOWS>::new();
        for attacker in setup.players() {
            if self.active_strike(setup, attacker).is_none() && self.projectiles[attacker].is_empty() {
                continue;
            }
            for victim in setup.targets(attacker) {
                if let Some(blow) = self.find_blow(setup, attacker, victim) {
                    let is_later = |other: &Blow| !setup.is_duel() && self.rank(setup, other) > self.rank(setup, &blow);
                    blows.insert(blows.iter().position(is_later).unwrap_or(blows.len()), blow);
                }
            }
        }
        if !blows.is_empty() {
            blows.iter().for_each(|blow| self.spend(blow));
            self.resolve_blows(setup, &blows);
        }
    }

    /// Among more than two, blows land in this order and not by seat. The last one on a fighter decides where it flies
    /// and who gets the credit, so that is the hardest, and then the nearest.
    fn rank(&self, setup: &Setup, blow: &Blow) -> [f32; 6] {
        let Contact { attacker, victim, damage, .. } = blow.contact;
        let (one, other, starts) = (&self.fighters[attacker], &self.fighters[victim], &setup.layout.spawns);
        let (from, to) = (faced(starts[attacker], other.facing), faced(starts[victim], one.facing));
        [damage, -one.position.distance_squared(other.position), from.x, from.y, to.x, to.y]
    }

    fn resolve_blows(&mut self, setup: &Setup, blows: &[Blow]) {
        let guarded: ArrayVec<_, MOST_BLOWS> =
            blows.iter().map(|blow| (blow, self.guard_against(setup, blow))).collect();
        let is_struck = |player| guarded.iter().any(|(blow, guard)| blow.contact.victim == player && guard.is_none());
        let [mut landed, mut grabs] = [const { ArrayVec::<&Blow, MOST_BLOWS>::new_const() }; 2];
        for &(blow, guard) in &guarded {
            match guard {
                Some(guard) => self.defend(setup, blow, guard),
                None if blow.grabs && !is_struck(blow.contact.attacker) => grabs.push(blow),
                None => landed.push(blow),
            }
        }
        self.resolve_grabs(setup, &grabs, &landed);
        for (index, blow) in landed.iter().enumerate() {
            // One swing or shot that meets several fighters goes stale only once.
            let source = |blow: &Blow| (blow.contact.attacker, blow.shot);
            let stales = blow.is_first && landed[..index].iter().all(|earlier| source(earlier) != source(blow));
            self.land(setup, blow, stales);
        }
        self.apply_effects(setup, &landed);
        landed.iter().for_each(|blow| self.fighters[blow.contact.victim].streak_ticks = 0);
        self.projectiles.iter_mut().for_each(|projectiles| projectiles.retain(|projectile| !projectile.spent));
    }

    /// Hitstop for `contact`. Where it is local, the owner of a shot is too far away to feel it.
    fn stop_for(&mut self, setup: &Setup, contact: Contact, ticks: u8) {
        if !setup.rules.local_hitstop {
            return self.freeze(ticks);
        }
        for player in [contact.victim].into_iter().chain((!contact.ranged).then_some(contact.attacker)) {
            let stopped = &mut self.fighters[player].hitstop_ticks;
            *stopped = ticks.max(*stopped);
        }
    }
}
