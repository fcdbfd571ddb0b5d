//! Turning a foe's launch into a ring-out: the blow that sends it off, and the jump out to meet it coming back.

use glam::Vec2;

use super::Situation;
use super::perception::{coast, slide_distance};
use super::travel::towards;
use crate::content::{Motion, Move};
use crate::sim::Fighter;
use crate::{Button, Input};

/// What the heaviest launch is worth, in damage, on a foe with no health to spare at the very edge.
const RING_OUT_WORTH: f32 = 30.0;
/// The speeds of a launch that is worth nothing, and of one that is worth all of that.
const LAUNCH_SPEEDS: [f32; 2] = [6.0, 9.0];
/// From within this far out from a surface, and this far below it, an air jump and a rising heavy get anyone back.
const SAFE_RANGE: Vec2 = Vec2::new(210.0, 120.0);

impl Situation<'_> {
    /// What `chosen` is worth beyond its damage, for the chance that its launch ends the stock.
    pub(super) fn worth_of_launch(&self, chosen: &Move, facing: f32) -> f32 {
        let hit = chosen.strike.map(|strike| strike.hit).or(chosen.volley.map(|volley| volley.shot.hit));
        let Some(hit) = hit.filter(|_| self.setup.rules.launches.is_some()) else { return 0.0 };
        let (foe, bounds) = (self.observation.foe, self.setup.rules.bounds);
        let lost = 1.0 - foe.health / Fighter::FULL_HEALTH;
        let [least, most] = LAUNCH_SPEEDS;
        let heft = ((hit.launch.length() - least) / (most - least)).clamp(0.0, 1.0);
        // A flat launch needs the foe to be near the side, and a steep one needs it to be high.
        let place = self.foe_at(0.0);
        let room = Vec2::new(bounds.half_width - place.x * facing, place.y - bounds.top);
        let nearness = (hit.launch.normalize_or_zero().abs() * 350.0 / room.max(Vec2::splat(350.0))).max_element();
        RING_OUT_WORTH * self.tactics.edge_craft * lost * lost * heft * nearness
    }

    /// Whether its target is off the stage, where it could meet it and still get back.
    pub(super) fn can_intercept(&self) -> bool {
        let (me, foe) = (self.me, self.observation.foe);
        let meeting = self.foe_at(10.0);
        let is_exposed = !foe.grounded && foe.ledge().is_none() && self.graph.under(meeting).is_none();
        is_exposed
            && me.has_air_jump()
            && !me.is_spent_in_air(Button::Heavy)
            && (meeting - me.position).abs().cmplt(Vec2::new(280.0, 220.0)).all()
            && self.is_safe_to_be(meeting.with_x(meeting.x + (me.position.x - meeting.x).clamp(-70.0, 70.0)))
            && self.is_safe_to_be(me.position + me.velocity * 6.0)
    }

    pub(super) fn intercept(&self) -> Input {
        let (feet, meeting) = (self.me.position, self.foe_at(10.0));
        let way = (meeting.x - feet.x).clamp(-1.0, 1.0);
        let is_at_edge = self.me.grounded && self.graph.under(feet + Vec2::X * way * 40.0).is_none();
        let step = if (meeting.x - feet.x).abs() > 50.0 { towards(way) } else { Input::NONE };
        step | self.jump_if(is_at_edge)
    }

    /// Whether it could still get back after making `chosen` with no floor beneath it.
    pub(super) fn can_afford_off_stage(&self, chosen: &Move) -> bool {
        let ticks = f32::from(chosen.total_ticks());
        self.is_intercepting
            && chosen.motion == Motion::None
            && chosen.charge_ticks == 0
            && self.is_safe_to_be(coast(self.setup, self.me, slide_distance(self.me, ticks) / 2.0, ticks))
    }

    fn is_safe_to_be(&self, feet: Vec2) -> bool {
        let surface = &self.graph.surfaces[self.graph.nearest(feet)];
        surface.spans(feet.x, SAFE_RANGE.x) && feet.y < surface.top + SAFE_RANGE.y
    }
}
