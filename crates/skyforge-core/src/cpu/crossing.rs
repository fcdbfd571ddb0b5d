//! Following a detour from one surface to the next.

use super::Situation;
use super::navigation::Detour;
use super::travel::inside;
use crate::Input;
use crate::content::Piece;
use crate::math::sign_or;

/// It has arrived at a place when this near.
const NEAR: f32 = 12.0;

pub(super) struct Crossing<'a> {
    from: &'a Piece,
    to: &'a Piece,
    way: Detour,
}

impl Situation<'_> {
    /// Its next hop, if that is a detour and it has not fallen out of it.
    pub(super) fn crossing(&self) -> Option<Crossing<'_>> {
        let here = self.footing?;
        let there = self.destination();
        let way = self.graph.detour(here, there)?;
        let (from, to) = (&self.graph.surfaces[here], &self.graph.surfaces[self.graph.towards(here, there)]);
        (self.me.position.y < from.top.max(to.top) + 3.0 * NEAR).then_some(Crossing { from, to, way })
    }

    pub(super) fn cross(&self, crossing: &Crossing) -> Input {
        if self.me.grounded { self.set_off(crossing) } else { self.fly(crossing) }
    }

    fn set_off(&self, &Crossing { from, to, way }: &Crossing) -> Input {
        let x = self.me.position.x;
        let to_go = (way.fall_x - x).abs();
        let is_on_its_way = way.height == from.top && to_go < (way.fall_x - way.rise_x).abs() + NEAR;
        let target = if is_on_its_way { way.fall_x } else { way.rise_x };
        let at_edge = !from.spans(x + sign_or(target - x, 0.0) * 6.0, 4.0);
        let leaps = if way.height < from.top {
            at_edge || (way.rise_x - x).abs() < NEAR
        } else {
            at_edge && !self.can_coast(to_go, to)
        };
        let drops = is_on_its_way && to_go < NEAR && to.top > from.top && !self.me.controls.pressed(Input::DOWN);
        self.step_to(target) | self.jump_if(leaps) | if drops { self.press(Input::DOWN) } else { Input::NONE }
    }

    fn fly(&self, &Crossing { to, way, .. }: &Crossing) -> Input {
        let feet = self.me.position;
        if way.land_x != way.fall_x && feet.y > way.height + NEAR && self.has_line_of_fire(feet.with_x(way.land_x)) {
            let falls_short = feet.y > to.top - 2.0 * NEAR && !to.spans(feet.x, NEAR);
            return self.step_to(inside(to, way.land_x)) | self.jump_if(falls_short);
        }
        let to_go = (way.fall_x - feet.x).abs();
        let is_level_clear = self.has_line_of_fire(feet.with_x(way.fall_x));
        let is_over = feet.y <= way.height || feet.y <= to.top && is_level_clear;
        let is_sinking =
            self.me.velocity.y > 0.0 && feet.y > way.height - NEAR && !(is_over && self.can_coast(to_go, to));
        let can_cut_across = is_level_clear && feet.y < way.height + 90.0 && (!to.solid || feet.y < to.bottom);
        let heads_on = is_over || can_cut_across || to_go > 130.0;
        let lift = self.glide_if(is_sinking && !self.me.has_air_jump());
        self.step_to(if heads_on { way.fall_x } else { way.rise_x }) | self.jump_if(is_sinking) | lift
    }

    /// Whether falling from here would cover `distance` before it is down to `surface`.
    fn can_coast(&self, distance: f32, surface: &Piece) -> bool {
        distance < 2.0 * NEAR + 0.4 * (surface.top - self.me.position.y)
    }
}
