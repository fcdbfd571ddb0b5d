//! Leaving the ground on purpose.

use super::Turn;
use super::terrain::FOOT_REACH;
use crate::sim::Event;
use crate::{Button, Input};

/// A push that makes dropping through a platform feel immediate.
const DROP_SPEED: f32 = 3.0;

impl Turn<'_> {
    pub(super) fn try_jump(&mut self) {
        let (handling, fighter, rules) = (self.fighter.handling, &mut *self.fighter, &self.setup.rules);
        if !fighter.controls.pressed(Input::JUMP) {
            return;
        }
        if fighter.grounded || fighter.grace_ticks > 0 {
            self.jump(handling.jump_speed);
        } else if let Some(walls) = rules.physics.walls.filter(|_| fighter.has_wall_jump()) {
            fighter.wall_jumps_used += 1;
            fighter.velocity.x = -fighter.wall * walls.push;
            self.jump(handling.jump_speed);
        } else if fighter.has_air_jump() {
            fighter.air_jumps_used += 1;
            self.jump(handling.air_jump_speed);
        } else if rules.jump_rescues && self.setup.layout.is_below_ground(fighter.position.y) {
            self.try_move(Button::Heavy, Input::JUMP);
        }
    }

    fn jump(&mut self, speed: f32) {
        let from_floor = self.fighter.grounded || self.fighter.grace_ticks > 0;
        self.fighter.controls.use_press(Input::JUMP);
        self.fighter.leave_ground(-speed);
        // Only a jump from the floor can be cut into a short hop: a tap in mid-air must not cost a recovery.
        self.fighter.jumping = from_floor;
        self.events.report(Event::Jumped { player: self.player });
    }

    pub(super) fn try_drop_through(&mut self) {
        let fighter = &mut *self.fighter;
        if !(fighter.grounded && fighter.controls.pressed_for(Input::DOWN, self.setup.rules.physics.drop_delay_ticks)) {
            return;
        }
        let feet = fighter.position;
        if !self.setup.layout.blocks().any(|block| block.top == feet.y && block.spans(feet.x, FOOT_REACH)) {
            fighter.controls.use_press(Input::DOWN);
            // Only feet at or above a surface can land on it.
            fighter.position.y += 0.5;
            fighter.leave_ground(DROP_SPEED);
        }
    }
}
