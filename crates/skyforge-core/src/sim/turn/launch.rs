//! The flight of a launched fighter: drag, and what its player can do about it.

use glam::Vec2;

use super::Turn;
use crate::Input;

/// Nothing wears off a vertical push as the air does a sideways one, so it is given less.
const VERTICAL_STEERING: f32 = 0.5;

impl Turn<'_> {
    pub(super) fn bend_launch(&mut self) {
        let fighter = &mut *self.fighter;
        let Some(rules) = self.setup.rules.launches.filter(|_| fighter.is_flying_from_blow()) else { return };
        let (held, speed) = (fighter.controls.held, fighter.velocity.length());
        if speed > rules.fast_speed {
            fighter.velocity *= 1.0 - rules.drag * (1.0 - rules.fast_speed / speed);
        }
        // Jump only brakes a fall, so that mashing it never helps a launch over the top.
        let lifts = held.holds(Input::JUMP) && fighter.velocity.y > 0.0;
        let downwards = f32::from(i8::from(held.holds(Input::DOWN)) - i8::from(lifts));
        let push = speed.min(rules.top_speed) * rules.steering;
        fighter.velocity += Vec2::new(held.direction(), downwards * VERTICAL_STEERING) * push;
    }
}
