//! The on-hit effects that any special can be given, and what each is worth.

use super::{OnHit, share};
use crate::content::forge::tables::strike;
use crate::content::{EffectKind, Move};

/// The fastest base launch, in pixels a tick.
const FASTEST_LAUNCH: f32 = 9.0;

/// The usual strength and ticks, and the share that it adds to a special's worth.
fn dose(kind: EffectKind) -> (f32, u16, f32) {
    match kind {
        EffectKind::Burn => (2.0, 90, 0.30),
        EffectKind::Poison => (1.2, 170, 0.32),
        EffectKind::Slow => (0.3, 100, 0.10),
        EffectKind::Freeze => (0.0, 36, 0.25),
        EffectKind::Stun => (0.0, 34, 0.25),
        EffectKind::Chain => (0.35, 11, 0.30),
        EffectKind::Pull => (0.6, 0, 0.05),
        EffectKind::Launch => (2.5, 0, 0.00),
        EffectKind::Lifesteal => (0.35, 0, 0.30),
        EffectKind::Explode => (0.35, 12, 0.25),
        EffectKind::Weaken => (0.15, 150, 0.15),
        EffectKind::Swap => (0.0, 0, 0.00),
    }
}

impl Move {
    /// Returns how many times more the move is then worth.
    pub(super) fn add_effects(&mut self, effects: &[OnHit]) -> f32 {
        let mut worth = 1.0;
        if !effects.is_empty() && !self.can_hit() {
            // A barrier or a cure goes off with a small burst, to have something to carry them.
            self.strike = strike((0, 0, 0), (-180, 180, 64), (2, 44, 40)).strike;
        }
        let chances = self.volley.map_or(1.0, |volley| {
            let lingers = volley.shot.fire_every_ticks > 0 || volley.shot.rehit_ticks.is_some_and(|ticks| ticks < 99);
            libm::sqrtf(f32::from(volley.count)) * if lingers { 1.5 } else { 1.0 }
        });
        for &OnHit { kind, percent } in effects {
            if self.effects().any(|own| own == kind) || self.effects().count() == 3 {
                continue;
            }
            let (strength, ticks, cost) = dose(kind);
            for hit in self.hits() {
                *hit = match kind {
                    EffectKind::Freeze | EffectKind::Stun => {
                        hit.with(kind, strength, (f32::from(ticks) * share(percent) / chances) as u16)
                    }
                    EffectKind::Launch => {
                        let room = (FASTEST_LAUNCH - hit.launch.length()).max(0.0);
                        hit.with(kind, room.min(strength * share(percent)), ticks)
                    }
                    EffectKind::Burn
                    | EffectKind::Poison
                    | EffectKind::Slow
                    | EffectKind::Chain
                    | EffectKind::Pull
                    | EffectKind::Lifesteal
                    | EffectKind::Explode
                    | EffectKind::Weaken
                    | EffectKind::Swap => hit.with(kind, strength * share(percent), ticks),
                };
            }
            worth += cost * share(percent);
        }
        worth
    }
}
