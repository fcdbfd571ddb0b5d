//! Whether a fighter's weapon or shots touch a foe in this tick.

use glam::Vec2;

use super::Blow;
use crate::PlayerId;
use crate::content::{EffectKind, Hit, Move, MovePhase, Setup, Slot, Strike};
use crate::math::{faced, sign_or};
use crate::sim::fight::State;
use crate::sim::{Contact, Fighter};

/// What all but the last hit of a many-hit strike do: keep the foe just in front for the next.
const LINK_LAUNCH: Vec2 = Vec2::new(1.0, -1.6);
const LINK_STUN_TICKS: u16 = 12;

impl State {
    /// At most one blow a tick on each victim: a second one waits for the next.
    pub(super) fn find_blow(&self, setup: &Setup, attacker: PlayerId, victim: PlayerId) -> Option<Blow> {
        if self.fighters[victim].is_invulnerable() || self.fighters[victim].is_defeated() {
            return None;
        }
        let mut blow = self.find_strike(setup, attacker, victim).or_else(|| self.find_shot(attacker, victim))?;
        let (fighter, slot) = (&self.fighters[attacker], blow.contact.slot);
        let freshness = if blow.contact.ranged { fighter.freshness(setup, slot) } else { fighter.move_freshness };
        blow.hit.stun_ticks = (f32::from(blow.hit.stun_ticks) * (1.0 + freshness) / 2.0) as u16;
        blow.hit.damage = setup.scaled_damage(attacker, victim, blow.hit.damage, fighter.statuses.power(), freshness);
        (blow.contact.damage, blow.contact.freshness) = (blow.hit.damage, freshness);
        blow.flings &= blow.hit.effects.iter().flatten().all(|effect| effect.kind != EffectKind::Pull);
        Some(blow)
    }

    /// Uses up what made `blow`. This waits until all are found, so that a shot hits everyone it touches in its tick.
    pub(super) fn spend(&mut self, blow: &Blow) {
        let Contact { attacker, victim, .. } = blow.contact;
        if let Some(index) = blow.shot {
            let projectile = &mut self.projectiles[attacker][index];
            projectile.detonate();
            projectile.note_hit(victim);
        } else {
            self.fighters[attacker].hits_spent[victim] = blow.number;
        }
    }

    pub(super) fn active_strike<'a>(&self, setup: &'a Setup, player: PlayerId) -> Option<(&'a Move, &'a Strike)> {
        let current = self.current_move(setup, player)?;
        let is_active = current.phase_at(self.fighters[player].action_ticks) == MovePhase::Active;
        Some((current, current.strike.as_ref().filter(|_| is_active)?))
    }

    fn find_strike(&self, setup: &Setup, player: PlayerId, foe: PlayerId) -> Option<Blow> {
        let (current, strike) = self.active_strike(setup, player)?;
        let (attacker, victim) = (&self.fighters[player], &self.fighters[foe]);
        let number =
            ((attacker.action_ticks - current.windup_ticks) * u16::from(strike.hits) / current.active_ticks) as u8 + 1;
        if number <= attacker.hits_spent[foe] || !(victim.holder() == Some(player) || touches(attacker, strike, victim))
        {
            return None;
        }
        let link = Hit::plain(strike.hit.damage, LINK_LAUNCH + Vec2::X * attacker.velocity.x.abs(), LINK_STUN_TICKS);
        let mut hit = if number < strike.hits { link } else { strike.hit };
        hit.damage *= attacker.charge_multiplier(current);
        let direction = sign_or(victim.position.x - attacker.position.x, attacker.facing);
        let at = victim.hurtbox().nearest_to(attacker.centre());
        let contact = Contact {
            attacker: player,
            victim: foe,
            slot: attacker.slot,
            ranged: false,
            at,
            direction,
            damage: hit.damage,
            freshness: 1.0,
        };
        let (is_first, flings) = (!attacker.has_connected(), number >= strike.hits);
        Some(Blow { contact, hit, grabs: strike.grabs, number, is_first, flings, shot: None })
    }

    fn find_shot(&self, player: PlayerId, foe: PlayerId) -> Option<Blow> {
        let victim = &self.fighters[foe];
        let index = self.projectiles[player].iter().position(|shot| shot.reaches(foe, victim))?;
        let mut projectile = self.projectiles[player][index].clone();
        projectile.detonate();
        let away = sign_or(victim.position.x - projectile.position.x, projectile.facing);
        let (at, direction) = (victim.hurtbox().nearest_to(projectile.position), sign_or(projectile.velocity.x, away));
        let contact = Contact {
            attacker: player,
            victim: foe,
            slot: projectile.slot,
            ranged: true,
            at,
            direction,
            damage: projectile.damage(),
            freshness: 1.0,
        };
        Some(Blow {
            contact,
            hit: projectile.shot.hit,
            grabs: false,
            number: 1,
            is_first: true,
            flings: true,
            shot: Some(index),
        })
    }
}

fn touches(attacker: &Fighter, strike: &Strike, victim: &Fighter) -> bool {
    let target = victim.hurtbox_from(attacker, faced(victim.position - attacker.position, attacker.facing));
    attacker.hurtbox().overlaps(victim.hurtbox()) || strike.swing.touches(target)
}

impl Fighter {
    /// Multiplies the damage of the move in `slot`: repeating one move is worth less than mixing them.
    pub(crate) fn freshness(&self, setup: &Setup, slot: Slot) -> f32 {
        let repeats = self.recent_hits.iter().filter(|&&recent| recent == Some(slot)).count();
        setup.rules.freshness(slot.button, repeats)
    }
}
