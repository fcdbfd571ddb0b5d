//! Choosing a move. It reads only the move's data, so it knows any weapon and any special.

use glam::Vec2;

use super::perception::{coast, dash_distance, slide_distance};
use super::travel::towards;
use super::{Rng, Situation};
use crate::content::{Aim, Guard, Motion, Move, Slot, Status, Strike};
use crate::math::{faced, sign_or};
use crate::{Button, Input};

/// A move must promise at least this much damage to be worth its time.
const WORTHWHILE: f32 = 0.6;
/// The damage it expects to take for each tick of a move that misses.
const RISK_PER_TICK: f32 = 0.08;
/// Against a foe who is free to act, a move this many ticks from landing is half as likely to.
const HALF_CHANCE_TICKS: f32 = 11.0;
/// What an on-hit effect or a grab's follow-up is reckoned to be worth, in damage.
const EFFECT_WORTH: f32 = 3.0;
const FOLLOW_UP_WORTH: f32 = 12.0;
/// A special is wasted while it waits, so it is preferred.
const SPECIAL_BIAS: f32 = 2.5;
/// Margins for its guess: it aims at a smaller body than a foe's, and keeps clear of a larger one than a teammate's.
const SURE: f32 = -7.0;
const CLEAR: f32 = 50.0;

pub(super) struct Choice<'a> {
    pub input: Input,
    pub chosen: &'a Move,
}

impl<'a> Situation<'a> {
    /// The most promising move now, if any is worth making. With `only`, no other is considered.
    pub(super) fn choose_attack(&self, rng: &mut Rng, only: Option<Slot>) -> Option<Choice<'a>> {
        let way = sign_or(self.foe_at(4.0).x - self.me.position.x, self.me.facing);
        let row = &Slot::GRID[if self.me.grounded { 0..6 } else { 6..12 }];
        let special = Slot { aim: Aim::Side, grounded: self.me.grounded, ..Slot::SPECIAL };
        let is_allowed =
            |slot: &Slot| only.is_none_or(|only| only == *slot || only.button == Button::Special && *slot == special);
        let mut best = (if only.is_some() { 0.0 } else { WORTHWHILE }, None);
        for slot in row.iter().copied().chain([special]).filter(is_allowed).filter(|&slot| self.can_use(slot)) {
            if slot.button == Button::Heavy && !self.tactics.is_bold {
                continue;
            }
            let chosen = self.setup.move_in(self.player, slot)?;
            let facing = if slot.aim == Aim::Neutral { self.me.facing } else { way };
            let worth = self.worth(slot, chosen, facing);
            // Chance keeps it from always answering the same way.
            let worth = if worth > 0.0 { worth * (0.55 + 0.9 * rng.unit()) } else { 0.0 };
            if worth > best.0 && self.ends_safely(chosen, facing) && !self.would_hurt_a_teammate(chosen, facing) {
                best = (worth, Some(Choice { input: aimed(slot, facing) | self.press(slot.button.input()), chosen }));
            }
        }
        best.1
    }

    fn worth(&self, slot: Slot, chosen: &Move, facing: f32) -> f32 {
        let struck = chosen.strike.as_ref().and_then(|strike| self.ticks_to_strike(chosen, strike, facing, SURE));
        let landing =
            struck.or_else(|| chosen.volley.as_ref().and_then(|volley| self.ticks_to_shoot(chosen, volley, facing)));
        let bias = if slot.button == Button::Special { SPECIAL_BIAS } else { self.me.freshness(self.setup, slot) };
        let Some(ticks) = landing.filter(|&ticks| ticks >= self.observation.safe_ticks()) else {
            return bias * self.worth_without_a_hit(chosen, facing);
        };
        let extras = EFFECT_WORTH * chosen.effects().count() as f32
            + self.worth_of_launch(chosen, facing)
            + if chosen.strike.is_some_and(|strike| strike.grabs) { FOLLOW_UP_WORTH } else { 0.0 };
        let doubt = (ticks - self.observation.busy_ticks()).max(0.0) / HALF_CHANCE_TICKS;
        let chance = match (struck, chosen.guard) {
            (None, _) => self.chance_of_shot(chosen),
            (_, Guard::Armor) => 1.0 / (1.0 + doubt),
            _ => 1.0 / (1.0 + doubt * doubt),
        };
        // A miss near the foe is paid for by the time that the move takes.
        let exposure = if self.distance() < 200.0 {
            (1.0 - chance) * f32::from(chosen.total_ticks()) * RISK_PER_TICK
        } else {
            0.0
        };
        (bias * ((chosen.damage() + extras) * chance + self.worth_without_a_hit(chosen, facing)) - exposure).max(0.01)
    }

    fn would_hurt_a_teammate(&self, chosen: &Move, facing: f32) -> bool {
        let allies = self.setup.allies(self.player).filter(|_| self.setup.rules.friendly_fire);
        allies.map(|ally| self.about(self.sight.of(ally))).any(|ally| {
            let is_struck = |strike: Strike| ally.ticks_to_strike(chosen, &strike, facing, CLEAR).is_some();
            // A teammate who is on the foe, or on the way to it, may be anywhere near by the time a shot arrives.
            let lead = faced(ally.foe_at(0.0) - self.me.position, facing);
            let is_in_the_way = (-CLEAR..self.distance() + 2.0 * CLEAR).contains(&lead.x) && lead.y.abs() < 110.0;
            // Blasts, rings and traps reach all round.
            let ends = [self.me.position, self.foe_at(0.0)];
            let is_in_the_way = is_in_the_way || ends.iter().any(|end| end.distance(ally.foe_at(0.0)) < 4.0 * CLEAR);
            ally.observation.foe.is_in_play()
                && (chosen.strike.is_some_and(is_struck) || chosen.volley.is_some() && is_in_the_way)
        })
    }

    /// A shot costs little from afar, and is a poor answer to a foe who is close.
    fn chance_of_shot(&self, chosen: &Move) -> f32 {
        let room = self.distance() / (f32::from(chosen.windup_ticks) * 14.0);
        if self.observation.busy_ticks() > chosen.windup_ticks.into() {
            0.7
        } else {
            0.55 * room.min(1.0) * room.min(1.0)
        }
    }

    /// Boons, stances, and dashes that only close the distance.
    fn worth_without_a_hit(&self, chosen: &Move, facing: f32) -> f32 {
        let (distance, foe_is_free) = (self.distance(), self.observation.busy_ticks() < 4.0);
        let has_room = distance > 130.0 || !foe_is_free;
        let is_useful = match (chosen.boon.map(|boon| boon.status), chosen.guard, chosen.motion) {
            (Some(Status::Mending), ..) => self.me.health < 85.0 && has_room,
            (Some(_), ..) => distance < 330.0 && has_room && self.observation.safe_ticks() < 20.0,
            (_, Guard::Counter, _) => distance < 125.0 && foe_is_free && self.tick % 16 < 3,
            (.., Motion::Dash { .. }) if chosen.cancels_into_light => {
                let lead = self.foe_at(10.0) - self.me.position;
                (lead.x * facing - dash_distance(chosen, 0, 99.0) * 0.9).abs() < 70.0 && lead.y.abs() < 40.0
            }
            _ => false,
        };
        if is_useful { 3.0 } else { 0.0 }
    }

    /// Tries the first, middle and last active ticks.
    fn ticks_to_strike(&self, chosen: &Move, strike: &Strike, facing: f32, margin: f32) -> Option<f32> {
        let (windup, active) = (f32::from(chosen.windup_ticks), f32::from(chosen.active_ticks - 1));
        if let Motion::Blink { range } = chosen.motion {
            return (self.distance() < range * 0.9).then_some(windup / 2.0);
        }
        if self.distance() > 420.0 {
            return None;
        }
        let samples = if chosen.motion == Motion::None && active < 6.0 { &[0.0][..] } else { &[0.0, 0.4, 0.8] };
        samples.iter().map(|share| windup + active * share).find(|&ticks| {
            let offset = faced(self.foe_at(ticks) - self.own_feet_at(chosen, facing, ticks), facing);
            strike.swing.touches(self.observation.foe.hurtbox_from(self.me, offset).grown(margin))
        })
    }

    /// Where its feet will be `ticks` into `chosen`.
    pub(super) fn own_feet_at(&self, chosen: &Move, facing: f32, ticks: f32) -> Vec2 {
        let (windup, gravity) = (f32::from(chosen.windup_ticks).min(ticks), self.me.handling.gravity);
        let after = |ticks: f32| coast(self.setup, self.me, slide_distance(self.me, ticks), ticks);
        let (released_for, start) = (ticks - windup, self.me.position);
        let thrown = |velocity: Vec2| {
            faced(velocity, facing) * released_for + Vec2::Y * gravity * released_for * released_for / 2.0
        };
        match chosen.motion {
            Motion::Dash { .. } => {
                let end = after(windup) + Vec2::X * facing * dash_distance(chosen, 0, ticks + 1.0);
                // On the ground a dash stops at a ledge.
                let ground = self.footing.filter(|_| self.me.grounded).map(|here| &self.graph.surfaces[here]);
                ground.map_or(end, |ground| end.with_x(end.x.clamp(ground.left, ground.right)))
            }
            Motion::Leap { speed } => start + thrown(Vec2::new(0.0, -speed)),
            Motion::Lunge { velocity } if velocity.y != 0.0 => after(windup) + thrown(velocity * Vec2::new(0.85, 1.0)),
            Motion::Dive { rise, velocity } => {
                let end = start + Vec2::new(0.0, -rise * windup) + faced(velocity, facing) * released_for;
                self.setup
                    .layout
                    .floor_below(end.with_y(start.y - rise * windup), 0.0)
                    .map_or(end, |floor| end.with_y(end.y.min(floor)))
            }
            Motion::None | Motion::Lunge { .. } | Motion::Blink { .. } => after(ticks),
        }
    }

    /// Whether there is floor under the end of the move, and under the whole of a dive.
    fn ends_safely(&self, chosen: &Move, facing: f32) -> bool {
        let me = self.me;
        let carried = match chosen.motion {
            Motion::Dash { .. } if me.grounded => return true,
            Motion::Dash { .. } => dash_distance(chosen, 0, 99.0),
            Motion::Lunge { velocity } => velocity.x * if velocity.y == 0.0 && me.grounded { 5.0 } else { 20.0 },
            Motion::Dive { rise, velocity } => {
                let height = self.setup.layout.floor_below(me.position, 0.0).unwrap_or(me.position.y) - me.position.y;
                velocity.x * ((height + rise * f32::from(chosen.windup_ticks)) / velocity.y + 3.0)
            }
            Motion::None | Motion::Leap { .. } | Motion::Blink { .. } => 0.0,
        };
        let x = me.position.x + slide_distance(me, chosen.windup_ticks.into()) + facing * carried;
        self.setup.layout.floor_below(me.position.with_x(x), 0.0).is_some() || self.can_afford_off_stage(chosen)
    }
}

fn aimed(slot: Slot, facing: f32) -> Input {
    match slot.aim {
        Aim::Neutral => Input::NONE,
        Aim::Side => towards(facing),
        Aim::Down => Input::DOWN | towards(facing),
    }
}
