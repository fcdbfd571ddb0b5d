//! Which foe to go after. It judges by what it sees, and has no way to tell a person from another CPU.

use super::perception::Sight;
use super::planner::Rng;
use crate::PlayerId;
use crate::sim::Fighter;

/// It thinks again this often.
const RETHINK_TICKS: u32 = 20;
/// A fighter is on the foe that is nearest to it, within this many pixels.
const ENGAGED: f32 = 280.0;

// Each reason counts as so many pixels nearer or further.
const LOYALTY: f32 = 130.0;
const WHIM: f32 = 50.0;
const COMING_FOR_IT: f32 = 90.0;
const LAST_TO_HIT_IT: f32 = 50.0;
const VULNERABLE: f32 = 40.0;
const BEATING_A_TEAMMATE: f32 = 300.0;
/// For each stock's worth of health, so that it turns on whoever is ahead and spares whoever is behind.
const LEADING: f32 = 90.0;
/// For each fighter who is on that foe already.
const MOBBED: f32 = 240.0;
const UNTOUCHABLE: f32 = 400.0;
const OUT_OF_REACH: f32 = 500.0;

#[derive(Clone, Debug)]
pub(super) struct Target {
    pub foe: PlayerId,
    pub ticks_left: u32,
}

/// One CPU's view of the field.
pub(super) struct Field<'a> {
    pub sight: Sight<'a>,
    pub player: PlayerId,
    pub me: &'a Fighter,
    /// Whether it knows a way to a fighter.
    pub can_reach: &'a dyn Fn(&Fighter) -> bool,
}

impl Target {
    pub fn new(foe: PlayerId) -> Self {
        Self { foe, ticks_left: 0 }
    }

    pub fn update(&mut self, field: &Field, rng: &mut Rng) {
        let foes = field.sight.setup.foes(field.player);
        self.ticks_left = self.ticks_left.saturating_sub(1);
        let is_due = self.ticks_left == 0 || field.sight.fighters[self.foe].is_defeated();
        if !is_due || foes.clone().count() == 1 {
            return;
        }
        // The first choice owes nothing to the order of the seats.
        let loyalty = if field.sight.age == 0.0 { 0.0 } else { LOYALTY };
        let costs = foes
            .filter(|&foe| !field.sight.fighters[foe].is_defeated())
            .map(|foe| (foe, field.cost(foe) + WHIM * rng.unit() - if foe == self.foe { loyalty } else { 0.0 }));
        let best = costs.reduce(|best, other| if other.1 < best.1 { other } else { best });
        *self = Self { foe: best.map_or(self.foe, |(foe, _)| foe), ticks_left: RETHINK_TICKS };
    }
}

impl Field<'_> {
    fn cost(&self, foe: PlayerId) -> f32 {
        let (setup, seen) = (self.sight.setup, self.sight.of(foe));
        let offset = (seen.foe.position - self.me.position).abs();
        let others = setup.foes(foe).filter(|other| *other != self.player);
        let mob = others.filter(|&other| self.attention_of(other) == Some(foe)).count();
        let needs_stopping = setup.allies(self.player).any(|ally| self.is_beating(foe, ally));
        let reasons = [
            (self.attention_of(foe) == Some(self.player), -COMING_FOR_IT),
            (self.me.last_attacker == Some(foe), -LAST_TO_HIT_IT),
            (seen.busy_ticks() > 0.0 || seen.foe.health < 30.0, -VULNERABLE),
            (needs_stopping, -BEATING_A_TEAMMATE),
            (!needs_stopping, MOBBED * mob as f32),
            (seen.safe_ticks() > 20.0, UNTOUCHABLE),
            (!(self.can_reach)(seen.foe), OUT_OF_REACH),
        ];
        offset.x + 1.5 * offset.y - LEADING * seen.foe.remaining_health() / Fighter::FULL_HEALTH
            + reasons.iter().filter(|(holds, _)| *holds).map(|(_, pixels)| pixels).sum::<f32>()
    }

    /// Whether `foe` is on `ally`, and has the upper hand.
    fn is_beating(&self, foe: PlayerId, ally: PlayerId) -> bool {
        let [attacker, victim] = [foe, ally].map(|player| &self.sight.fighters[player]);
        self.attention_of(foe) == Some(ally)
            && victim.last_attacker == Some(foe)
            && (victim.is_reeling() || victim.health < attacker.health)
    }

    /// The foe that `player` seems to be on. One behind its back counts as twice as far.
    fn attention_of(&self, player: PlayerId) -> Option<PlayerId> {
        let (fighters, fighter) = (self.sight.fighters, &self.sight.fighters[player]);
        let distance = |foe: PlayerId| {
            let offset = fighters[foe].position - fighter.position;
            let weight = if offset.x * fighter.facing < 0.0 { 2.0 } else { 1.0 };
            if fighters[foe].is_in_play() { weight * offset.length() } else { f32::MAX }
        };
        let nearest = self.sight.setup.foe_with_least(player, distance);
        (fighter.is_in_play() && distance(nearest) < ENGAGED).then_some(nearest)
    }
}
