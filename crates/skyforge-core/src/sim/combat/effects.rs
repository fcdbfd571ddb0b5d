//! The twelve on-hit effects, and thorns.

use glam::Vec2;

use super::Blow;
use crate::content::{Effect, EffectKind, Flight, Hit, Landing, Setup, Shot, ShotKind, Status};
use crate::sim::fight::State;
use crate::sim::{Action, Contact, Event, Projectile};
use crate::{MOST_PLAYERS, PlayerId};

/// A pull leaves the victim about this far from the attacker.
const PULL_GAP: f32 = 45.0;
/// About how many ticks' worth of its launch speed a pulled fighter travels.
const PULL_TICKS: f32 = 13.0;
const CHAIN_HEIGHT: f32 = 130.0;
const BLAST_RADIUS: f32 = 64.0;

impl State {
    /// Called once all blows have landed. Swaps come last, and nobody takes part in two.
    pub(super) fn apply_effects(&mut self, setup: &Setup, landed: &[&Blow]) {
        let mut destinations = [None; MOST_PLAYERS];
        for blow in landed {
            let Contact { attacker, victim, .. } = blow.contact;
            self.apply_thorns(setup, blow);
            for effect in blow.hit.effects.into_iter().flatten() {
                if effect.kind == EffectKind::Swap && destinations[attacker].or(destinations[victim]).is_none() {
                    destinations[attacker] = Some(self.fighters[victim].position);
                    destinations[victim] = Some(self.fighters[attacker].position);
                }
                self.apply(setup, blow, effect);
                self.events.report(Event::Afflicted { attacker, victim, effect: effect.kind });
            }
        }
        self.swap_places(setup, destinations);
    }

    fn apply(&mut self, setup: &Setup, blow: &Blow, Effect { kind, strength, ticks }: Effect) {
        let player = blow.contact.attacker;
        let attacker_x = self.fighters[player].position.x;
        let pull_gap = PULL_GAP + self.fighters[player].extra_gap(&self.fighters[blow.contact.victim]);
        let harm = strength * setup.handicap_scale(player, blow.contact.victim);
        let victim = &mut self.fighters[blow.contact.victim];
        match kind {
            EffectKind::Burn => victim.statuses.inflict(player, Status::Burning, harm, ticks),
            EffectKind::Poison => victim.statuses.inflict(player, Status::Poisoned, harm, ticks),
            EffectKind::Slow => victim.statuses.inflict(player, Status::Slowed, strength, ticks),
            EffectKind::Weaken => victim.statuses.inflict(player, Status::Weakened, strength, ticks),
            EffectKind::Freeze | EffectKind::Stun => {
                victim.velocity = Vec2::ZERO;
                victim.stun(
                    if kind == EffectKind::Freeze { Action::Frozen } else { Action::Dazed },
                    ticks.into(),
                    &setup.rules,
                );
            }
            EffectKind::Pull => {
                let gap = attacker_x - victim.position.x;
                victim.velocity = Vec2::new((gap - gap.clamp(-pull_gap, pull_gap)) * strength / PULL_TICKS, -4.5);
            }
            EffectKind::Launch => victim.velocity.y -= strength,
            EffectKind::Lifesteal => self.steal_life(player, blow.hit.damage * strength),
            EffectKind::Chain | EffectKind::Explode => self.spawn_delayed_hit(setup, blow, kind, strength, ticks),
            EffectKind::Swap => {}
        }
    }

    /// A trade that has emptied the thief's health is not undone.
    fn steal_life(&mut self, player: PlayerId, health: f32) {
        if self.fighters[player].health > 0.0 {
            let health = self.fighters[player].heal(health);
            self.events.report(Event::Healed { player, health });
        }
    }

    /// A second, weaker hit that comes `delay_ticks` later to where the victim is heading.
    fn spawn_delayed_hit(&mut self, setup: &Setup, blow: &Blow, kind: EffectKind, share: f32, delay_ticks: u16) {
        let (contact, victim) = (blow.contact, &self.fighters[blow.contact.victim]);
        // Handicaps count when it lands, and must not count twice.
        let damage = blow.hit.damage * share / setup.handicap_scale(contact.attacker, contact.victim);
        let hit = Hit::plain(damage, blow.hit.launch, blow.hit.stun_ticks);
        let ahead = victim.centre() + victim.velocity * f32::from(delay_ticks) * Vec2::new(0.8, 0.4);
        let (shot, position) = if kind == EffectKind::Chain {
            let bolt = Shot::new(ShotKind::Lightning, Flight::Seeking { speed: 17.0, turn: 6.0 }, 10.0, 26, hit);
            (Shot { landing: Landing::Pass, ..bolt }, ahead - Vec2::new(0.0, CHAIN_HEIGHT))
        } else {
            (Shot::blast(BLAST_RADIUS, hit), ahead)
        };
        let _ = self.projectiles[contact.attacker].try_push(Projectile::new(
            shot,
            contact.slot,
            position,
            contact.direction,
            delay_ticks,
        ));
    }

    fn apply_thorns(&mut self, setup: &Setup, blow: &Blow) {
        let Contact { attacker: striker, victim: wearer, ranged, .. } = blow.contact;
        // The blow has the handicaps in it one way round, and what comes back must have them the other.
        let handicaps = setup.handicap_scale(wearer, striker) / setup.handicap_scale(striker, wearer);
        let damage = blow.hit.damage * self.fighters[wearer].statuses.strength(Status::Thorns);
        let damage = (damage * handicaps).min(damage.max(setup.rules.largest_hit));
        if damage > 0.0 && !ranged && !self.fighters[striker].is_protected(&setup.rules) {
            self.fighters[striker].hurt_by(wearer, damage);
            self.events.report(Event::StatusDamage { attacker: Some(wearer), victim: striker, damage });
        }
    }

    fn swap_places(&mut self, setup: &Setup, destinations: [Option<Vec2>; MOST_PLAYERS]) {
        for player in setup.players() {
            let Some(destination) = destinations[player] else { continue };
            let fighter = &mut self.fighters[player];
            self.events.report(Event::Teleported { player, from: fighter.centre() });
            fighter.teleport(destination, &setup.layout);
            (fighter.facing, fighter.velocity.x) = (-fighter.facing, -fighter.velocity.x);
        }
    }
}
