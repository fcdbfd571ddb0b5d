//! A blow that gets through.

use super::Blow;
use crate::content::Setup;
use crate::sim::Event;
use crate::sim::fight::State;

/// A hit within this many ticks of the last continues a streak.
const STREAK_TICKS: u16 = 90;

impl State {
    pub(super) fn land(&mut self, setup: &Setup, blow: &Blow, stales: bool) {
        let contact = blow.contact;
        let attacker = &mut self.fighters[contact.attacker];
        let streak = if attacker.streak_ticks > 0 { attacker.streak.saturating_add(1) } else { 1 };
        (attacker.streak, attacker.streak_ticks) = (streak, STREAK_TICKS);
        if stales {
            attacker.recent_hits.rotate_right(1);
            attacker.recent_hits[0] = Some(contact.slot);
        }
        self.fighters[contact.victim].take_hit(blow, &setup.rules, setup.weight(contact.victim));
        self.events.report(Event::Hit { contact, streak });
        self.stop_for(setup, contact, hitstop_ticks(contact.damage, streak));
    }
}

/// Grows with the damage and through a streak.
pub(in crate::sim) fn hitstop_ticks(damage: f32, streak: u8) -> u8 {
    ((damage / 4.0 + 0.5) as u8).saturating_add((streak - 1) / 2).clamp(2, 5)
}
