//! The statuses on a fighter, and what they do as time passes.

use super::Event;
use super::fight::State;
use crate::content::{Setup, Status};
use crate::{PlayerId, TICKS_PER_SECOND};

/// Health changes in steps this far apart, so that each can be seen.
const PULSE_TICKS: u16 = 20;

#[derive(Clone, Debug, Default)]
pub(crate) struct Statuses {
    ticks: [u16; Status::COUNT],
    strength: [f32; Status::COUNT],
    /// The foe who inflicted each.
    attackers: [Option<PlayerId>; Status::COUNT],
}

impl Statuses {
    pub fn begin(&mut self, status: Status, strength: f32, ticks: u16) {
        (self.ticks[status as usize], self.strength[status as usize]) = (ticks, strength);
        self.attackers[status as usize] = None;
    }

    pub fn inflict(&mut self, attacker: PlayerId, status: Status, strength: f32, ticks: u16) {
        self.begin(status, strength, ticks);
        self.attackers[status as usize] = Some(attacker);
    }

    pub fn end(&mut self, status: Status) {
        self.ticks[status as usize] = 0;
    }

    pub fn ticks(&self, status: Status) -> u16 {
        self.ticks[status as usize]
    }

    /// Zero without the status.
    pub fn strength(&self, status: Status) -> f32 {
        if self.ticks(status) > 0 { self.strength[status as usize] } else { 0.0 }
    }

    /// Multiplies the run speed.
    pub fn pace(&self) -> f32 {
        (1.0 - self.strength(Status::Slowed)) * (1.0 + self.strength(Status::Enraged) / 2.0)
    }

    /// Multiplies damage dealt.
    pub fn power(&self) -> f32 {
        (1.0 - self.strength(Status::Weakened)) * (1.0 + self.strength(Status::Enraged))
    }

    /// What burning and poison take in this tick, by who inflicted them. One foe's are added together.
    fn damage_by_attacker(&self) -> [(Option<PlayerId>, f32); 2] {
        let [burn, poison] =
            [Status::Burning, Status::Poisoned].map(|status| (self.attackers[status as usize], self.pulse(status)));
        if burn.0 == poison.0 { [(burn.0, burn.1 + poison.1), (None, 0.0)] } else { [burn, poison] }
    }

    /// The health that `status` takes or gives in this tick.
    fn pulse(&self, status: Status) -> f32 {
        let is_due = self.ticks(status) % PULSE_TICKS == 1;
        if is_due { one_pulse(self.strength(status)) } else { 0.0 }
    }
}

fn one_pulse(strength: f32) -> f32 {
    strength * f32::from(PULSE_TICKS) / TICKS_PER_SECOND as f32
}

/// The health that a burn, poison or mending takes or gives if it runs its course.
pub(super) fn all_pulses(strength: f32, ticks: u16) -> f32 {
    one_pulse(strength) * f32::from(ticks.div_ceil(PULSE_TICKS))
}

impl State {
    pub fn tick_statuses(&mut self, setup: &Setup) {
        for player in setup.players() {
            let fighter = &mut self.fighters[player];
            if fighter.statuses.ticks == [0; Status::COUNT] {
                continue;
            }
            let harms = if fighter.is_protected(&setup.rules) {
                Default::default()
            } else {
                fighter.statuses.damage_by_attacker()
            };
            let health = fighter.heal(fighter.statuses.pulse(Status::Mending));
            fighter.hurt(harms.iter().map(|&(_, damage)| damage).sum());
            fighter.statuses.ticks = fighter.statuses.ticks.map(|ticks| ticks.saturating_sub(1));
            for (attacker, damage) in harms.into_iter().filter(|&(_, damage)| damage > 0.0) {
                attacker.into_iter().for_each(|attacker| fighter.blame(attacker));
                self.events.report(Event::StatusDamage { attacker, victim: player, damage });
            }
            if health > 0.0 {
                self.events.report(Event::Healed { player, health });
            }
        }
    }
}
