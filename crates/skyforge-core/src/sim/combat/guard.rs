//! Everything that can stand between a blow and its victim.

use super::Blow;
use crate::content::{Defence, Flight, Guard, MovePhase, Setup, ShieldRules, Status};
use crate::math::sign_or;
use crate::sim::fight::State;
use crate::sim::{Action, Contact, Event, Projectile};

const BLOCK_HITSTOP_TICKS: u8 = 2;
const BREAK_HITSTOP_TICKS: u8 = 5;
const PARRY_HITSTOP_TICKS: u8 = 5;
/// The share of damage that gets through armour.
const ARMOR_LEAK: f32 = 0.85;
/// A parry protects for this long, which covers the rest of a many-hit strike.
const PARRY_INVULNERABLE_TICKS: u16 = 8;

#[derive(Clone, Copy)]
pub(super) enum Defended {
    Shield(ShieldRules),
    Counter,
    Reflect,
    Barrier,
    Armor,
}

impl State {
    pub(super) fn guard_against(&self, setup: &Setup, blow: &Blow) -> Option<Defended> {
        let player = blow.contact.victim;
        let victim = &self.fighters[player];
        let stance =
            victim.current_move(setup, player).map(|current| (current.guard, current.phase_at(victim.action_ticks)));
        match (&setup.rules.defence, stance) {
            _ if blow.grabs || victim.action == Action::Held => None,
            (Defence::Shield(shield), _) if victim.is_shielding() => Some(Defended::Shield(*shield)),
            (_, Some((Guard::Counter, MovePhase::Active))) => Some(Defended::Counter),
            (_, Some((Guard::Reflect, MovePhase::Active))) if blow.shot.is_some() => Some(Defended::Reflect),
            _ if victim.statuses.ticks(Status::Barrier) > 0 => Some(Defended::Barrier),
            (_, Some((Guard::Armor, MovePhase::Windup | MovePhase::Active))) => Some(Defended::Armor),
            _ => None,
        }
    }

    pub(super) fn defend(&mut self, setup: &Setup, blow: &Blow, guard: Defended) {
        match guard {
            Defended::Shield(shield) => self.block(setup, blow.contact, &shield),
            Defended::Counter => self.counter(setup, blow.contact),
            Defended::Reflect => self.reflect(setup, blow),
            Defended::Barrier => self.hit_barrier(setup, blow.contact),
            Defended::Armor => self.absorb(setup, Contact { damage: blow.contact.damage * ARMOR_LEAK, ..blow.contact }),
        }
    }

    fn block(&mut self, setup: &Setup, contact: Contact, shield: &ShieldRules) {
        let player = contact.victim;
        let defender = &mut self.fighters[player];
        defender.shield = (defender.shield - contact.damage * shield.cost_per_damage).max(0.0);
        defender.velocity.x = contact.direction * shield.push;
        // A shield can be pushed into a pit.
        defender.blame(contact.attacker);
        self.events.report(Event::Blocked { contact });
        if defender.shield > shield.minimum {
            defender.shield_strain_ticks = shield.strain_ticks + 1;
            defender.begin(Action::Blockstun, shield.blockstun_ticks);
            self.stop_for(setup, contact, BLOCK_HITSTOP_TICKS);
        } else {
            defender.shield_spent = true;
            defender.begin(Action::Dazed, shield.break_stun_ticks);
            self.events.report(Event::ShieldBroke { player });
            self.stop_for(setup, contact, BREAK_HITSTOP_TICKS);
        }
    }

    fn counter(&mut self, setup: &Setup, contact: Contact) {
        let (player, attacker_x) = (contact.victim, self.fighters[contact.attacker].position.x);
        let defender = &mut self.fighters[player];
        defender.facing = sign_or(attacker_x - defender.position.x, defender.facing);
        defender.invulnerable_ticks = PARRY_INVULNERABLE_TICKS;
        defender.follow_up(setup, player);
        self.events.report(Event::Parried { contact });
        self.stop_for(setup, contact, PARRY_HITSTOP_TICKS);
    }

    /// A shot that travels changes hands and flies back; any other is only turned away.
    fn reflect(&mut self, setup: &Setup, blow: &Blow) {
        let (contact, player) = (blow.contact, blow.contact.victim);
        let original = blow.shot.and_then(|index| self.projectiles[contact.attacker].get_mut(index));
        if let Some(original) =
            original.filter(|shot| matches!(shot.shot.flight, Flight::Thrown { .. } | Flight::Seeking { .. }))
        {
            original.spent = true;
            let fresh =
                Projectile::new(original.shot, self.fighters[player].slot, original.position, -contact.direction, 0);
            let returned = Projectile { velocity: -original.velocity * 1.2, ..fresh };
            let _ = self.projectiles[player].try_push(returned);
        }
        self.events.report(Event::Parried { contact });
        self.stop_for(setup, contact, BLOCK_HITSTOP_TICKS);
    }

    fn hit_barrier(&mut self, setup: &Setup, contact: Contact) {
        let player = contact.victim;
        let statuses = &mut self.fighters[player].statuses;
        // Another blow of this tick may have broken it.
        let was_up = statuses.ticks(Status::Barrier) > 0;
        let left = statuses.strength(Status::Barrier) - contact.damage;
        statuses.begin(Status::Barrier, left, if left > 0.0 { statuses.ticks(Status::Barrier) } else { 0 });
        self.absorb(setup, Contact { damage: (-left).max(0.0), ..contact });
        if was_up && left <= 0.0 {
            self.events.report(Event::ShieldBroke { player });
        }
    }

    fn absorb(&mut self, setup: &Setup, contact: Contact) {
        self.fighters[contact.victim].hurt_by(contact.attacker, contact.damage);
        self.events.report(Event::Absorbed { contact });
        self.stop_for(setup, contact, BLOCK_HITSTOP_TICKS);
    }
}
