//! What a move takes from a foe, worked out beforehand for a move list.

use super::Fighter;
use super::statuses::{Statuses, all_pulses};
use crate::content::{Boon, Hit, Move, Setup, Shot, Slot, Status};
use crate::{Button, EffectKind, PlayerId};

/// One use of a fresh move, by this fighter on this foe, if all of it lands and no status is in the way.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Damage {
    /// Each hit of a strike and each shot, in order. A special's follow-up is among them.
    pub hits: Vec<f32>,
    /// Whether it lingers and hits again and again, in which case all else is about its first hit.
    pub repeats: bool,
    /// What its on-hit effects take afterwards.
    pub effects: Vec<(EffectKind, f32)>,
    /// The total of `hits` at full charge, if it charges.
    pub charged: Option<f32>,
}

impl Damage {
    /// Without its effects.
    pub fn total(&self) -> f32 {
        self.hits.iter().sum()
    }
}

impl Setup {
    pub fn damage(&self, player: PlayerId, foe: PlayerId, slot: Slot) -> Damage {
        let Some(first) = self.move_in(player, slot) else { return Damage::default() };
        let follow_up = self.kits[player].follow_up.as_ref().filter(|_| slot.button == Button::Special);
        let at_charge = |charge| {
            let mut forecast = Forecast::new(self, player, foe, slot.button, charge);
            [first].into_iter().chain(follow_up).for_each(|part| forecast.play(part));
            forecast.finish()
        };
        Damage { charged: (first.charge_ticks > 0).then(|| at_charge(2.0).total()), ..at_charge(1.0) }
    }
}

impl Boon {
    pub fn status(self) -> Status {
        self.status
    }

    /// All the health that mending gives; for any other status, its strength.
    pub fn amount(self) -> f32 {
        if self.status == Status::Mending { all_pulses(self.strength, self.ticks) } else { self.strength }
    }
}

/// Follows a move's hits in the order that a match lands them, since each can stale the next.
struct Forecast<'a> {
    setup: &'a Setup,
    player: PlayerId,
    foe: PlayerId,
    button: Button,
    charge: f32,
    statuses: Statuses,
    /// How many places the move has taken among its fighter's recent hits.
    repeats: usize,
    /// Chain bolts and blasts still to land, with their damage before any multiplier.
    delayed_hits: Vec<(EffectKind, f32)>,
    damage: Damage,
}

impl<'a> Forecast<'a> {
    fn new(setup: &'a Setup, player: PlayerId, foe: PlayerId, button: Button, charge: f32) -> Self {
        let (statuses, damage) = Default::default();
        Self { setup, player, foe, button, charge, statuses, repeats: 0, delayed_hits: Vec::new(), damage }
    }

    fn play(&mut self, part: &Move) {
        if let Some(boon) = part.boon {
            self.statuses.begin(boon.status, boon.strength, boon.ticks);
        }
        if let Some(strike) = part.strike {
            // Only a strike's last hit carries its effects, and a grab's never does.
            (1..=strike.hits).for_each(|number| self.land(strike.hit, number == strike.hits && !strike.grabs));
            self.repeats += 1;
        }
        if let Some(volley) = part.volley {
            self.damage.repeats = lingers(&volley.shot);
            for _ in 0..if self.damage.repeats { 1 } else { volley.count } {
                self.land(volley.shot.hit, true);
                self.repeats += 1;
            }
        }
    }

    fn land(&mut self, hit: Hit, has_effects: bool) {
        let dealt = self.scaled(hit.damage * self.charge);
        let handicaps = self.setup.handicap_scale(self.player, self.foe);
        self.damage.hits.push(dealt);
        for effect in hit.effects.into_iter().flatten().filter(|_| has_effects) {
            match effect.kind {
                // A new dose replaces the last.
                EffectKind::Burn | EffectKind::Poison => {
                    *self.taken_by(effect.kind) = all_pulses(effect.strength * handicaps, effect.ticks);
                }
                EffectKind::Chain | EffectKind::Explode => {
                    self.delayed_hits.push((effect.kind, dealt * effect.strength / handicaps))
                }
                EffectKind::Slow
                | EffectKind::Freeze
                | EffectKind::Stun
                | EffectKind::Pull
                | EffectKind::Launch
                | EffectKind::Lifesteal
                | EffectKind::Weaken
                | EffectKind::Swap => {}
            }
        }
    }

    fn finish(mut self) -> Damage {
        for (kind, damage) in std::mem::take(&mut self.delayed_hits) {
            *self.taken_by(kind) += self.scaled(damage);
            self.repeats += 1;
        }
        self.damage
    }

    fn scaled(&self, damage: f32) -> f32 {
        let freshness = self.setup.rules.freshness(self.button, self.repeats.min(Fighter::RECENT_HITS));
        self.setup.scaled_damage(self.player, self.foe, damage, self.statuses.power(), freshness)
    }

    fn taken_by(&mut self, kind: EffectKind) -> &mut f32 {
        let effects = &mut self.damage.effects;
        let index = effects.iter().position(|effect| effect.0 == kind).unwrap_or_else(|| {
            effects.push((kind, 0.0));
            effects.len() - 1
        });
        &mut effects[index].1
    }
}

fn lingers(shot: &Shot) -> bool {
    shot.fire_every_ticks > 0 || shot.rehit_ticks.is_some_and(|ticks| ticks < shot.life_ticks)
}
