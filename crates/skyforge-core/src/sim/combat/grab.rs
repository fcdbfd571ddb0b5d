//! Seizing a fighter, and holding it.

use glam::Vec2;

use super::Blow;
use crate::MOST_PLAYERS;
use crate::content::Setup;
use crate::math::faced;
use crate::sim::fight::State;
use crate::sim::{Action, Contact, Event, Fighter};

/// Where a held fighter is kept, from its holder's feet.
const GRASP: Vec2 = Vec2::new(30.0, -10.0);
const GRAB_HITSTOP_TICKS: u8 = 4;

impl State {
    /// A fighter holds one other, and is held by one. The best placed of `grabs` is last and wins, and the rest miss, as
    /// does a grab on someone whom a blow is knocking away.
    pub(super) fn resolve_grabs(&mut self, setup: &Setup, grabs: &[&Blow], landed: &[&Blow]) {
        let mut is_taken = [false; MOST_PLAYERS];
        landed.iter().for_each(|blow| is_taken[blow.contact.victim] = true);
        for blow in grabs.iter().rev() {
            let Contact { attacker, victim, .. } = blow.contact;
            if !is_taken[attacker] && !is_taken[victim] {
                (is_taken[attacker], is_taken[victim]) = (true, true);
                self.grab(setup, blow);
            }
        }
    }

    fn grab(&mut self, setup: &Setup, blow: &Blow) {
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
        self.stop_for(setup, contact, GRAB_HITSTOP_TICKS);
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
