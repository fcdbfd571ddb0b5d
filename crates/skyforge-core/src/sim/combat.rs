//! Finding blows and applying them.

use glam::Vec2;

use super::fight::State;
use super::{Action, Contact, Event, Fighter};
use crate::Side;
use crate::content::{Defence, Hit, MovePhase, Rules, Setup, ShieldRules};
use crate::math::{Rect, faced, sign_or};

/// A hit within this many ticks of the last continues a streak.
const STREAK_TICKS: u16 = 90;
const BLOCK_HITSTOP_TICKS: u8 = 2;
const BREAK_HITSTOP_TICKS: u8 = 5;

struct Blow {
    contact: Contact,
    hit: Hit,
}

impl State {
    /// Both blows are found before either lands, so that a trade favours nobody.
    pub fn exchange_blows(&mut self, setup: &Setup) {
        let blows = Side::BOTH.map(|attacker| self.find_blow(setup, attacker));
        let mut landed = [false; 2];
        for blow in blows.iter().flatten() {
            let victim = blow.contact.attacker.other();
            match &setup.rules.defence {
                Defence::Shield(shield) if self.fighters[victim].is_shielding() => self.block(blow, shield),
                _ => {
                    self.land(blow, &setup.rules);
                    landed[victim] = true;
                }
            }
        }
        for victim in Side::BOTH.into_iter().filter(|&side| landed[side]) {
            self.fighters[victim].streak_ticks = 0;
        }
    }

    /// At most one blow a tick: a second one waits for the next.
    fn find_blow(&mut self, setup: &Setup, attacker: Side) -> Option<Blow> {
        if self.fighters[attacker.other()].is_invulnerable() {
            return None;
        }
        self.find_strike(setup, attacker).or_else(|| self.find_shot(attacker))
    }

    fn find_strike(&mut self, setup: &Setup, side: Side) -> Option<Blow> {
        let current = self.current_move(setup, side)?;
        let strike = current.strike?;
        let (attacker, victim) = (&self.fighters[side], &self.fighters[side.other()]);
        if attacker.has_struck || current.phase_at(attacker.action_ticks) != MovePhase::Active {
            return None;
        }
        let offset = victim.position - attacker.position;
        let target = Rect::around(faced(offset, attacker.facing), Fighter::HALF_SIZE);
        if !(attacker.body().overlaps(victim.body()) || strike.swing.touches(target)) {
            return None;
        }
        let contact = Contact {
            attacker: side,
            button: attacker.slot.button,
            at: victim.body().nearest_to(attacker.centre()),
            direction: sign_or(offset.x, attacker.facing),
            damage: strike.hit.damage,
        };
        self.fighters[side].has_struck = true;
        Some(Blow { contact, hit: strike.hit })
    }

    fn find_shot(&mut self, side: Side) -> Option<Blow> {
        let (projectiles, victim) = (&mut self.projectiles[side], &self.fighters[side.other()]);
        let projectile = projectiles.iter_mut().find(|projectile| projectile.reaches(victim))?;
        projectile.has_hit = true;
        let away = sign_or(victim.position.x - projectile.position.x, projectile.facing);
        let contact = Contact {
            attacker: side,
            button: projectile.button,
            at: victim.body().nearest_to(projectile.position),
            direction: sign_or(projectile.velocity.x, away),
            damage: projectile.damage(),
        };
        let blow = Blow { contact, hit: projectile.shot.hit };
        projectiles.retain(|projectile| !projectile.is_used_up());
        Some(blow)
    }

    fn block(&mut self, &Blow { contact, hit }: &Blow, shield: &ShieldRules) {
        let side = contact.attacker.other();
        let defender = &mut self.fighters[side];
        defender.shield = (defender.shield - hit.damage * shield.cost_per_damage).max(0.0);
        defender.velocity.x = contact.direction * shield.push;
        self.events.report(Event::Blocked { contact });
        if defender.shield > shield.minimum {
            defender.shield_strain_ticks = shield.strain_ticks + 1;
            defender.begin(Action::Blockstun, shield.blockstun_ticks);
            self.freeze(BLOCK_HITSTOP_TICKS);
        } else {
            defender.shield_spent = true;
            defender.begin(Action::Dazed, shield.break_stun_ticks);
            self.events.report(Event::ShieldBroke { side });
            self.freeze(BREAK_HITSTOP_TICKS);
        }
    }

    fn land(&mut self, &Blow { contact, hit }: &Blow, rules: &Rules) {
        let attacker = &mut self.fighters[contact.attacker];
        let streak = if attacker.streak_ticks > 0 { attacker.streak.saturating_add(1) } else { 1 };
        (attacker.streak, attacker.streak_ticks) = (streak, STREAK_TICKS);
        suffer(&mut self.fighters[contact.attacker.other()], hit, contact.direction, rules);
        self.events.report(Event::Hit { contact, streak });
        self.freeze(hitstop_ticks(hit.damage, streak));
    }
}

fn suffer(victim: &mut Fighter, hit: Hit, direction: f32, rules: &Rules) {
    victim.health = (victim.health - hit.damage).max(0.0);
    let growth = 1.0 + rules.launch_growth * (1.0 - victim.health / Fighter::FULL_HEALTH);
    let launch: Vec2 = faced(hit.launch, direction) * growth;
    victim.velocity.x = launch.x;
    victim.leave_ground(launch.y);
    victim.begin(Action::Hitstun, hit.stun_ticks);
    victim.invulnerable_ticks = rules.invulnerable_after_hit_ticks;
    victim.landing_lag_ticks = 0;
    victim.regain_recovery_moves();
}

/// Grows with the damage and through a streak.
pub(super) fn hitstop_ticks(damage: f32, streak: u8) -> u8 {
    ((damage / 4.0 + 0.5) as u8).saturating_add((streak - 1) / 2).clamp(2, 5)
}
