//! The motions that move a fighter all at once.

use glam::Vec2;

use super::Turn;
use crate::Button;
use crate::content::{Motion, MovePhase};
use crate::math::{faced, sign_or};
use crate::sim::{Event, Fighter};

/// How far from the foe a blink ends.
const BLINK_GAP: f32 = 50.0;

impl Turn<'_> {
    /// Called on a move's first active tick.
    pub(super) fn set_off(&mut self, motion: Motion) {
        match motion {
            Motion::Leap { speed } => self.fighter.leave_ground(-speed),
            Motion::Lunge { velocity } => self.lunge(faced(velocity, self.fighter.facing)),
            Motion::Blink { range } => self.blink(range),
            Motion::None | Motion::Dash { .. } | Motion::Dive { .. } => {}
        }
    }

    /// Landing cuts a dive short: a special's turns into its follow-up, and any other goes to its recovery.
    pub(super) fn end_dive(&mut self) {
        let Some((current, MovePhase::Active)) = self.current_move() else { return };
        if let Motion::Dive { .. } = current.motion {
            self.fighter.action_ticks = current.windup_ticks + current.active_ticks;
            self.fighter.velocity.x = 0.0;
            if self.fighter.slot.button == Button::Special {
                self.fighter.follow_up(self.setup, self.player);
            }
        }
    }

    fn lunge(&mut self, velocity: Vec2) {
        self.fighter.velocity.x = velocity.x;
        if velocity.y != 0.0 {
            self.fighter.leave_ground(velocity.y);
        }
    }

    /// It never ends inside a block, and from safe ground it never ends over a drop.
    fn blink(&mut self, range: f32) {
        let target = self.nearest_foe();
        let (feet, foe, layout) = (self.fighter.position, target.feet, &self.setup.layout);
        let beyond =
            Vec2::new(sign_or(foe.x - feet.x, self.fighter.facing) * (BLINK_GAP + target.extra_gap(self.fighter)), 0.0);
        let (in_range, ahead) = (feet.distance(foe) <= range, feet + Vec2::new(self.fighter.facing * range / 2.0, 0.0));
        let has_floor = |at: Vec2| layout.floor_below(at, 0.0).is_some();
        let is_safe = |&at: &Vec2| layout.has_room_for(Fighter::body_at(at)) && (has_floor(at) || !has_floor(feet));
        let choices = if in_range { [foe + beyond, foe - beyond] } else { [ahead; 2] };
        let Some(destination) = choices.into_iter().find(is_safe) else { return };
        self.events.report(Event::Teleported { player: self.player, from: self.fighter.centre() });
        self.fighter.teleport(destination, layout);
        if in_range {
            self.fighter.facing = sign_or(foe.x - destination.x, self.fighter.facing);
        }
    }
}
