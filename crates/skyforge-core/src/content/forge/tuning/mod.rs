//! How a fighter bends its archetype's special. Whatever makes it stronger is paid for in cooldown and damage.

mod bend;
mod doses;

use std::ops::RangeInclusive;

use super::archetypes::Entry;
use crate::content::{EffectKind, Move};

/// The default changes nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tuning {
    /// Per cent. A special that comes back sooner hits softer.
    pub cooldown: u8,
    /// Ticks for which the button can be held for more damage.
    pub charge: u8,
    /// Per cent: a shorter wind-up, and faster shots and dashes.
    pub speed: u8,
    /// Per cent: reach, and the radius of shots.
    pub size: u8,
    /// Further shots or hits, which share the damage.
    pub count: u8,
    /// Added to the archetype's own while there is room: a hit carries three.
    pub effects: Vec<OnHit>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OnHit {
    pub kind: EffectKind,
    /// Of the kind's usual dose.
    pub(crate) percent: u8,
}

impl EffectKind {
    pub const fn at(self, percent: u8) -> OnHit {
        OnHit { kind: self, percent }
    }
}

impl Default for Tuning {
    fn default() -> Self {
        Self { cooldown: 100, charge: 0, speed: 100, size: 100, count: 0, effects: Vec::new() }
    }
}

impl Tuning {
    pub const COOLDOWN: RangeInclusive<u8> = 70..=140;
    pub const CHARGE: RangeInclusive<u8> = 0..=45;
    pub const SPEED: RangeInclusive<u8> = 70..=140;
    pub const SIZE: RangeInclusive<u8> = 70..=150;
    pub const COUNT: RangeInclusive<u8> = 0..=2;
    pub const DOSE: RangeInclusive<u8> = 50..=150;
    pub const MOST_EFFECTS: usize = 3;

    pub(super) fn repair(&mut self) {
        let clamp =
            |value: &mut u8, limits: RangeInclusive<u8>| *value = (*value).clamp(*limits.start(), *limits.end());
        clamp(&mut self.cooldown, Self::COOLDOWN);
        clamp(&mut self.charge, Self::CHARGE);
        clamp(&mut self.speed, Self::SPEED);
        clamp(&mut self.size, Self::SIZE);
        clamp(&mut self.count, Self::COUNT);
        for mut effect in std::mem::take(&mut self.effects) {
            if self.effects.len() < Self::MOST_EFFECTS && self.effects.iter().all(|kept| kept.kind != effect.kind) {
                clamp(&mut effect.percent, Self::DOSE);
                self.effects.push(effect);
            }
        }
    }

    /// The special and its follow-up. Worth times damage over cooldown stays what it is for the archetype.
    pub(super) fn special_of(&self, entry: &Entry) -> (Move, Option<Move>) {
        let (mut special, mut follow_up) = ((entry.special)(), entry.follow_up.map(|follow_up| follow_up()));
        let mut worth = special.quicken(share(self.speed)) * special.resize(share(self.size));
        let payload = follow_up.as_mut().unwrap_or(&mut special);
        worth *= payload.multiply(self.count) * payload.add_effects(&self.effects);
        if follow_up.is_none() {
            worth *= special.allow_charge(self.charge);
        }
        let (wait, price) = (share(self.cooldown), libm::sqrtf(worth));
        special.cooldown_ticks = (f32::from(entry.cooldown_ticks) * wait * price + 0.5) as u16;
        follow_up.iter_mut().chain([&mut special]).for_each(|part| part.strengthen(libm::sqrtf(wait) / price));
        (special, follow_up)
    }
}

fn share(percent: u8) -> f32 {
    f32::from(percent) / 100.0
}
