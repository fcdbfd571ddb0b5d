//! What a hit does to its victim: how far it flies, and how long it is stunned.

use glam::Vec2;

use super::Blow;
use crate::content::{Rules, Status};
use crate::math::faced;
use crate::sim::{Action, Fighter};

/// A downward blow bounces a standing fighter up with this share of its speed.
const FLOOR_BOUNCE: f32 = 0.7;
const HEAVY_LAUNCH: f32 = 8.5;

impl Fighter {
    pub(super) fn take_hit(&mut self, blow: &Blow, rules: &Rules, weight: f32) {
        let Blow { hit, contact, .. } = *blow;
        self.hurt_by(contact.attacker, hit.damage);
        let lost = 1.0 - self.health / Self::FULL_HEALTH;
        let launch = blow.launch(rules, lost, weight);
        self.velocity.x = launch.x;
        self.leave_ground(if self.grounded && launch.y > 0.0 { -launch.y * FLOOR_BOUNCE } else { launch.y });
        self.launched = true;
        let launches = rules.launches.filter(|_| blow.flings);
        (self.is_flung, self.just_flung_by) = (launches.is_some(), launches.map(|_| contact.attacker));
        self.combo_hits = self.combo_hits.saturating_add(1);
        // A fast launch stuns until it has slowed, or a dodge would cancel it.
        let flight_ticks =
            launches.map_or(0.0, |rules| (self.velocity.length() - rules.fast_speed).max(0.0) * rules.stun_per_speed);
        self.stun(Action::Hitstun, f32::from(hit.stun_ticks) * (1.0 + rules.stun_growth * lost) + flight_ticks, rules);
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

impl Blow {
    /// The velocity of a victim who has `lost` that share of its health.
    fn launch(&self, rules: &Rules, lost: f32, weight: f32) -> Vec2 {
        let launches = rules.launches.filter(|_| self.flings);
        // Light hits grow less than heavy ones, so that combos last into a stock and heavy moves end it.
        let heft = (self.hit.launch.length_squared() / (HEAVY_LAUNCH * HEAVY_LAUNCH)).min(1.0);
        let late = launches.map_or(0.0, |rules| rules.late_growth * lost * lost * heft);
        // Weight counts for as little against them, so that the same combos work on everyone.
        let scale = (1.0 + rules.launch_growth * lost * heft + late) / (1.0 + (weight - 1.0) * heft);
        let launch = faced(self.hit.launch, self.contact.direction) * scale;
        launches.map_or(launch, |rules| launch.clamp_length_max(rules.top_speed))
    }
}
