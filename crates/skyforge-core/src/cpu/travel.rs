//! Getting to the foe, and back to solid ground.

use super::Situation;
use super::navigation::CLEARANCE;
use crate::content::{Aim, Defence, Piece, Slot};
use crate::math::sign_or;
use crate::{Button, Input};

/// How far from an edge it likes to stay.
const EDGE_MARGIN: f32 = 34.0;
/// It jumps for a higher surface from this far away.
const TAKE_OFF_GAP: f32 = 90.0;

pub(super) fn towards(direction: f32) -> Input {
    if direction < 0.0 {
        Input::LEFT
    } else if direction > 0.0 {
        Input::RIGHT
    } else {
        Input::NONE
    }
}

pub(super) fn inside(surface: &Piece, x: f32) -> f32 {
    let margin = EDGE_MARGIN.min((surface.right - surface.left) / 2.0);
    // Not `clamp`: on a narrow surface the limits meet, and rounding can cross them.
    x.max(surface.left + margin).min(surface.right - margin)
}

impl Situation<'_> {
    /// Heads for a place `spacing` from the foe, by way of other surfaces if need be.
    pub(super) fn approach(&self, spacing: f32) -> Input {
        let (feet, foe) = (self.me.position, self.observation.foe_at(self.setup, 0.0));
        if let Some(crossing) = self.crossing() {
            return self.cross(&crossing);
        }
        let there = self.destination();
        let Some(here) = self.jump_in_progress(there).or_else(|| self.graph.under(feet)) else {
            return self.recover(Some(foe.x));
        };
        let (surface, next) = (&self.graph.surfaces[here], self.graph.towards(here, there));
        let is_level = (foe.y - feet.y).abs() < 40.0;
        if next == here || is_level && (foe.x - feet.x).abs() < spacing && self.has_line_of_fire(foe) {
            return self.keep_spacing(surface, foe.x, spacing);
        }
        let next = &self.graph.surfaces[next];
        // It lands, for its jumps, before it sets off upwards again.
        if !self.me.grounded && self.footing != Some(here) && next.top < feet.y + 40.0 {
            return self.step_to(inside(surface, inside(next, feet.x)));
        }
        if next.top > surface.top { self.descend(surface, next, foe.x) } else { self.climb(surface, next) }
    }

    /// The foe's surface, or the nearest that it can get to.
    pub(super) fn destination(&self) -> usize {
        let foe = self.observation.foe_at(self.setup, 0.0);
        let there = self.graph.under(foe.with_y(foe.y - 1.0)).unwrap_or_else(|| self.graph.nearest(foe));
        let there = self.vantage.unwrap_or(there);
        self.footing.map_or(there, |here| self.graph.closest_to(here, there))
    }

    /// The surface that it left, while it can still make the higher one that it left for.
    fn jump_in_progress(&self, there: usize) -> Option<usize> {
        let (me, from) = (self.me, self.footing?);
        let next = &self.graph.surfaces[self.graph.towards(from, there)];
        let has_height = me.has_air_jump() || me.velocity.y < 0.0 || me.position.y < next.top;
        let has_arrived = me.position.y <= next.top && next.spans(me.position.x, 0.0);
        (next.top < self.graph.surfaces[from].top && has_height && !has_arrived).then_some(from)
    }

    fn keep_spacing(&self, surface: &Piece, foe_x: f32, spacing: f32) -> Input {
        let (x, way) = (self.me.position.x, sign_or(foe_x - self.me.position.x, self.me.facing));
        let step = self.step_to(inside(surface, foe_x - way * spacing));
        // Having arrived, it turns to face the foe.
        if step == Input::NONE && self.me.facing != way && (inside(surface, x) - x).abs() < 10.0 {
            towards(way)
        } else {
            step
        }
    }

    fn climb(&self, surface: &Piece, next: &Piece) -> Input {
        let (me, feet) = (self.me, self.me.position);
        let is_under_block = next.solid && next.bottom < feet.y && next.spans(feet.x, CLEARANCE - 12.0);
        if is_under_block {
            return self.step_to(way_round(next, surface, feet.x));
        }
        let gap = (next.left - feet.x).max(feet.x - next.right);
        let target = inside(next, feet.x);
        let at_edge = !surface.spans(feet.x + sign_or(target - feet.x, 0.0) * 12.0, 0.0);
        let wants_height =
            if me.grounded { gap < TAKE_OFF_GAP || at_edge } else { me.velocity.y > 0.0 && feet.y > next.top - 8.0 };
        self.step_to(target) | self.jump_if(wants_height)
    }

    fn descend(&self, surface: &Piece, next: &Piece, foe_x: f32) -> Input {
        let (me, feet) = (self.me, self.me.position);
        let target = inside(next, foe_x);
        if !surface.solid && next.spans(feet.x, -EDGE_MARGIN / 2.0) {
            return self.step_to(target)
                | if me.grounded && !me.controls.pressed(Input::DOWN) { self.press(Input::DOWN) } else { Input::NONE };
        }
        let target =
            if surface.solid && surface.spans(target, CLEARANCE) { way_round(surface, next, feet.x) } else { target };
        let ahead = feet.x + sign_or(target - feet.x, 0.0) * 24.0;
        let is_gap = !surface.spans(ahead, 12.0) && !next.spans(ahead, 40.0);
        self.step_to(target) | self.jump_if(me.grounded && is_gap)
    }

    /// With nothing beneath it. Crossing a gap on purpose, it carries on towards `goal_x` if that is within reach.
    pub(super) fn recover(&self, goal_x: Option<f32>) -> Input {
        let (me, feet) = (self.me, self.me.position);
        let has_jump = me.has_air_jump();
        let onward = goal_x.filter(|_| has_jump).map_or(0.0, |x| sign_or(x - feet.x, 0.0) * 110.0);
        let surface = &self.graph.surfaces[self.graph.nearest(feet.with_x(feet.x + onward))];
        let is_under_block = surface.solid && feet.y > surface.bottom && surface.spans(feet.x, 15.0);
        let target = if is_under_block { way_round(surface, surface, feet.x) } else { inside(surface, feet.x) };
        let (gap, step) = ((target - feet.x).abs(), towards(target - feet.x));
        let is_sinking =
            me.velocity.y > 0.0 && feet.y > surface.top - 20.0 - gap / 5.0 && (!is_under_block || gap > 90.0);
        let can_jump = has_jump || me.has_wall_jump();
        if !is_sinking {
            step | self.keep_jumping() | self.glide_if(true)
        } else if can_jump {
            step | self.jump_if(true)
        } else if self.can_use(Slot { button: Button::Heavy, aim: Aim::Neutral, grounded: false })
            && feet.y > surface.top - 10.0
        {
            self.press(Input::HEAVY) | if gap > 110.0 { step } else { Input::NONE }
        } else if matches!(self.setup.rules.defence, Defence::Dodge(_))
            && feet.y < surface.top
            && feet.y > surface.top - 14.0
        {
            step | self.press(Input::DEFEND)
        } else {
            step | self.glide_if(true)
        }
    }

    /// Runs for `x`, letting go early enough to stop there.
    pub(super) fn step_to(&self, x: f32) -> Input {
        let braking = self.setup.kits[self.player].physique.braking;
        let rest_x = self.me.position.x + self.me.velocity.x * if self.me.grounded { 3.0 / braking } else { 6.0 };
        if (x - rest_x).abs() < 9.0 { Input::NONE } else { towards(x - rest_x) }
    }

    pub(super) fn jump_if(&self, wanted: bool) -> Input {
        self.keep_jumping() | if wanted && !self.is_taking_off() { self.press(Input::JUMP) } else { Input::NONE }
    }

    /// Holds Jump for a glide, unless pressing it would spend a jump.
    pub(super) fn glide_if(&self, wanted: bool) -> Input {
        let is_free = self.last_input.holds(Input::JUMP) || !self.me.has_air_jump();
        if wanted && is_free && self.me.handling.glide_speed.is_some() { Input::JUMP } else { Input::NONE }
    }

    /// Keeps Jump down on the way up, for the full height. Pressing it afresh would spend the air jump.
    pub(super) fn keep_jumping(&self) -> Input {
        if self.is_taking_off() && self.last_input.holds(Input::JUMP) { Input::JUMP } else { Input::NONE }
    }

    fn is_taking_off(&self) -> bool {
        self.me.jumping && self.me.velocity.y < 0.0 || self.me.controls.pressed(Input::JUMP)
    }
}

/// The place just past an end of `block`: the nearer one to `x`, unless only the other has `floor` beneath it.
fn way_round(block: &Piece, floor: &Piece, x: f32) -> f32 {
    let ends = [block.left - CLEARANCE, block.right + CLEARANCE];
    let cost = |end: f32| (end - x).abs() + if floor.spans(end, 0.0) { 0.0 } else { 2000.0 };
    if cost(ends[0]) < cost(ends[1]) { ends[0] } else { ends[1] }
}
