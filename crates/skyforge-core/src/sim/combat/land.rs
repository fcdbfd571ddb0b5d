//! A blow that gets through: a hit or a grab.

use glam::Vec2;

use super::Blow;
use crate::content::{Rules, Setup, Status};
use crate::math::faced;
use crate::sim::fight::State;
use crate::sim::{Action, Event, Fighter};

/// A hit within this many ticks of the last continues a streak.
const STREAK_TICKS: u16 = 90;
/// A downward blow bounces a standing fighter up with this share of its speed.
const FLOOR_BOUNCE: f32 = 0.7;
const HEAVY_LAUNCH: f32 = 8.5;
/// Where a held fighter is kept, from its holder's feet.
const GRASP: Vec2 = Vec2::new(30.0, -10.0);

impl State {
    pub(super) fn land(&mut self, setup: &Setup, blow: &Blow) {
        let contact = blow.contact;
        let attacker = &mut self.fighters[contact.attacker];
        let streak = if attacker.streak_ticks > 0 { attacker.streak.saturating_add(1) } else { 1 };
        (attacker.streak, attacker.streak_ticks) = (streak, STREAK_TICKS);
        if blow.is_first {
            attacker.recent_hits.rotate_right(1);
            attacker.recent_hits[0] = Some(contact.slot);
        }
        self.fighters[contact.victim].take_hit(blow, &setup.rules, setup.kits[contact.victim].physique.weight);
        self.events.report(Event::Hit { contact, streak });
        self.freeze(hitstop_ticks(contact.damage, streak));
    }

    pub(super) fn grab(&mut self, setup: &Setup, blow: &Blow) {
        let (player, contact) = (blow.contact.attacker, blow.contact);
        let holder = &mut self.fighters[player];
        holder.follow_up(setup, player);
        (holder.facing, holder.velocity.x) = (contact.direction, 0.0);
        let hold_ticks = holder.action_length;
        let victim = &mut self.fighters[contact.victim];
        victim.hurt_by(player, contact.damage);
        victim.grabbed_by = Some(player);
        victim.begin(Action::Held, hold_ticks);
        victim.combo_hits = victim.combo_hits.saturating_add(1);
        self.events.report(Event::Grabbed { contact });
        self.freeze(4);
    }

    /// Keeps a held fighter in its holder's grasp, and lets go when the holder is interrupted.
    pub fn move_held_fighters(&mut self, setup: &Setup) {
        for player in setup.players() {
            let Some(holder) = self.fighters[player].holder() else { continue };
            let holder = &self.fighters[holder];
            let is_holding = holder.following_up && matches!(holder.action, Action::Move(_));
            let offset = GRASP + Vec2::X * holder.extra_gap(&self.fighters[player]);
            let (grasp, facing) = (holder.position + faced(offset, holder.facing), -holder.facing);
            let held = &mut self.fighters[player];
            if !is_holding {
                held.begin(Action::Free, 0);
            } else if setup.layout.has_room_for(Fighter::body_at(grasp)) {
                held.teleport(grasp, &setup.layout);
                held.facing = facing;
            }
        }
    }
}

impl Fighter {
    fn take_hit(&mut self, &Blow { hit, contact, .. }: &Blow, rules: &Rules, weight: f32) {
        self.hurt_by(contact.attacker, hit.damage);
        let lost = 1.0 - self.health / Self::FULL_HEALTH;
        // Light hits grow less than heavy ones, so that combos last into a stock and heavy moves end it.
        let heft = (hit.launch.length_squared() / (HEAVY_LAUNCH * HEAVY_LAUNCH)).min(1.0);
        // Weight counts for as little against them, so that the same combos work on everyone.
        let scale = (1.0 + rules.launch_growth * lost * heft) / (1.0 + (weight - 1.0) * heft);
        let launch = faced(hit.launch, contact.direction) * scale;
        self.velocity.x = launch.x;
        self.leave_ground(if self.grounded && launch.y > 0.0 { -launch.y * FLOOR_BOUNCE } else { launch.y });
        self.launched = true;
        self.combo_hits = self.combo_hits.saturating_add(1);
        self.stun(Action::Hitstun, f32::from(hit.stun_ticks) * (1.0 + rules.stun_growth * lost), rules);
        self.invulnerable_ticks = rules.invulnerable_after_hit_ticks;
        self.landing_lag_ticks = 0;
        self.statuses.end(Status::Mending);
        self.regain_recovery_moves();
    }

    /// The longer a combo has run the less this holds, and in the end not at all.
    pub(super) fn stun(&mut self, action: Action, ticks: f32, rules: &Rules) {
        let worn = if rules.longest_combo_ticks == 0 {
            0.0
        } else {
            f32::from(self.combo_ticks) / f32::from(rules.longest_combo_ticks)
        };
        match (ticks * (1.0 - worn * worn)) as u16 {
            0 => self.begin(Action::Free, 0),
            ticks => self.begin(action, ticks),
        }
    }
}

/// Grows with the damage and through a streak.
pub(in crate::sim) fn hitstop_ticks(damage: f32, streak: u8) -> u8 {
    ((damage / 4.0 + 0.5) as u8).saturating_add((streak - 1) / 2).clamp(2, 5)
}
