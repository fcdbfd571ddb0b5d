//! Seeing a blow coming, and getting out of its way.

use glam::Vec2;

use super::perception::{Observation, SeenShot};
use super::travel::towards;
use super::{Rng, Situation};
use crate::content::{Aim, Defence, Flight, Guard, Slot};
use crate::math::{Rect, faced, sign_or};
use crate::{Button, Input};

/// It acts when a blow is this many ticks away.
const LEAD_TICKS: f32 = 5.0;
const SHIELD_TICKS: u32 = 11;
const LOW_SHIELD: f32 = 28.0;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Threat {
    Strike,
    Shot,
    /// Something along the floor, which a jump clears.
    Low,
}

impl Situation<'_> {
    pub(super) fn threat(&self) -> Option<Threat> {
        if f32::from(self.me.invulnerable_ticks) > LEAD_TICKS {
            return None;
        }
        self.sight
            .dangers_to(self.player)
            .any(|seen| self.strike_is_coming(seen))
            .then_some(Threat::Strike)
            .or_else(|| self.sight.shots.iter().find_map(|shot| self.danger_of(shot)))
    }

    /// What to hold, and for how many ticks.
    pub(super) fn evade(&self, threat: Threat, rng: &mut Rng) -> Option<(Input, u32)> {
        let me = self.me;
        let way = sign_or(self.foe_at(0.0).x - me.position.x, me.facing);
        let stance = self.setup.kits[self.player].special.guard;
        let can_parry =
            stance == Guard::Counter && threat == Threat::Strike || stance == Guard::Reflect && threat == Threat::Shot;
        if can_parry && self.can_use(Slot::SPECIAL) {
            return Some((self.press(Input::SPECIAL), 1));
        }
        match &self.setup.rules.defence {
            _ if threat == Threat::Low && me.grounded => Some((self.press(Input::JUMP), 12)),
            Defence::Shield(_) => (me.shield > LOW_SHIELD && me.grounded).then_some((Input::DEFEND, SHIELD_TICKS)),
            Defence::Dodge(_)
                if self.can_use(Slot { button: Button::Defend, aim: Aim::Neutral, grounded: me.grounded }) =>
            {
                let rolls = me.grounded && threat == Threat::Shot && rng.unit() < 0.6;
                Some((self.press(Input::DEFEND) | if rolls { towards(way) } else { Input::NONE }, 1))
            }
            Defence::Dodge(_) => me.grounded.then_some((self.press(Input::JUMP), 12)),
        }
    }

    fn strike_is_coming(&self, seen: Observation) -> bool {
        let Some((doing, strike)) = seen.doing.and_then(|doing| Some((doing, doing.strike.as_ref()?))) else {
            return false;
        };
        let since_release = f32::from(seen.foe.action_ticks) + seen.age - f32::from(doing.windup_ticks);
        let is_due = (-LEAD_TICKS..f32::from(doing.active_ticks) - 1.0).contains(&since_release);
        is_due && {
            let offset = faced(self.me.position - seen.foe_at(self.setup, LEAD_TICKS + 2.0), seen.foe.facing);
            strike.swing.touches(self.me.hurtbox_from(seen.foe, offset).grown(10.0))
        }
    }

    fn danger_of(&self, shot: &SeenShot) -> Option<Threat> {
        let ticks = (self.observation.age + LEAD_TICKS - f32::from(shot.warning_ticks)).max(0.0);
        let (centre, me) = (self.me.centre() + self.me.velocity * LEAD_TICKS * 0.7, self.me);
        let gravity = match shot.flight {
            Flight::Shock => {
                return (me.grounded && (centre.distance(shot.position) - shot.radius).abs() < 70.0)
                    .then_some(Threat::Low);
            }
            Flight::Thrown { gravity, .. } if shot.velocity.y != 0.0 => gravity,
            Flight::Thrown { .. }
            | Flight::Seeking { .. }
            | Flight::Returning { .. }
            | Flight::Orbit { .. }
            | Flight::Field { .. }
            | Flight::Beam { .. } => 0.0,
        };
        let at = shot.position + shot.velocity * ticks + Vec2::Y * gravity * ticks * ticks / 2.0;
        let is_lying_in_wait = shot.velocity == Vec2::ZERO && shot.warning_ticks == 0;
        let threat = if is_lying_in_wait { Threat::Low } else { Threat::Shot };
        Rect::around(centre, me.half_hurtbox + 6.0).touches_circle(at, shot.radius).then_some(threat)
    }
}
