//! Whether a shot fired now would meet the foe.

use glam::Vec2;

use super::Situation;
use crate::content::{Flight, Landing, Move, Origin, Volley};
use crate::math::faced;
use crate::sim::Fighter;

impl Situation<'_> {
    pub(super) fn ticks_to_shoot(&self, chosen: &Move, volley: &Volley, facing: f32) -> Option<f32> {
        let (shot, windup) = (&volley.shot, f32::from(chosen.windup_ticks));
        let (from, foe) = (self.own_feet_at(chosen, facing, windup), self.foe_at(windup));
        let (offset, life) = (faced(foe - from, facing), f32::from(shot.life_ticks));
        // A shot leaves from the height of its own centre, which is not that of a foe of another size.
        let target = self.observation.foe.half_hurtbox;
        let lower_by = self.me.half_hurtbox.y - target.y;
        let is_level = (offset.y + lower_by).abs() < target.y + shot.radius;
        let is_ahead = |reach: f32| (0.0..reach).contains(&offset.x) && is_level && self.has_line_of_fire(foe);
        let flight_ticks = match (volley.origin, shot.flight, shot.landing) {
            (Origin::Sky { .. }, ..) => Some(40.0),
            (_, Flight::Shock, _) => {
                (offset.x.abs() < shot.radius * 0.85 && (-60.0..=0.0).contains(&offset.y) && self.me.grounded)
                    .then_some(8.0)
            }
            (_, Flight::Thrown { .. }, Landing::Stick) => (offset.length() < 420.0 && self.me.grounded).then_some(60.0),
            (_, Flight::Thrown { velocity, .. }, Landing::Bounce | Landing::Slide) => {
                let falls_to_it =
                    (-30.0..150.0).contains(&offset.y) && (0.0..velocity.x * life * 0.75).contains(&offset.x);
                (falls_to_it && self.has_line_of_fire(foe)).then_some(offset.x / velocity.x)
            }
            (_, Flight::Thrown { velocity, gravity }, _) => {
                let ticks = (offset.x - Fighter::HALF_SIZE.x) / velocity.x;
                let miss = velocity.y * ticks + gravity * ticks * ticks / 2.0
                    - (self.foe_at(windup + ticks).y - from.y + lower_by);
                let slack = target.y + shot.radius + target.x * (velocity.y / velocity.x).abs();
                ((0.0..life).contains(&ticks) && miss.abs() < slack && self.has_line_of_fire(foe)).then_some(ticks)
            }
            (_, Flight::Seeking { speed, .. }, _) => {
                (offset.length() < speed * life * 0.7 && self.has_line_of_fire(foe)).then_some(offset.length() / speed)
            }
            (_, Flight::Returning { speed }, _) => is_ahead(speed * speed * 1.1 + 30.0).then_some(offset.x / speed),
            (_, Flight::Beam { length }, _) => is_ahead(length).then_some(0.0),
            (_, Flight::Field { speed, .. }, _) => is_ahead(speed * 16.0 + shot.radius * 2.0).then_some(30.0),
            (_, Flight::Orbit { .. }, _) => (offset.length() < 300.0).then_some(60.0),
        };
        flight_ticks.map(|ticks| windup + ticks)
    }

    /// Whether no block stands between its centre and that of a fighter whose feet are at `feet`.
    pub(super) fn has_line_of_fire(&self, feet: Vec2) -> bool {
        let (from, path) = (self.me.centre(), feet - self.me.position);
        !self.setup.layout.blocks().any(|block| block.rect().moved(-from).touches_spoke(path))
    }
}
