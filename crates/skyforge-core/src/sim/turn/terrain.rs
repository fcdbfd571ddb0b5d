//! Moving a body through the layout. Each axis is swept, so no speed passes through a surface.

use super::Turn;
use crate::sim::{Action, Event, Fighter};

/// How far past an edge a fighter's centre can be and still stand; also how close it gets to a block's side.
pub(super) const FOOT_REACH: f32 = 16.0;

impl Turn<'_> {
    pub(super) fn travel(&mut self) {
        let velocity = self.fighter.velocity;
        let drift = if self.fighter.is_protected(&self.setup.rules) { 0.0 } else { self.fighter.drift };
        self.travel_sideways(velocity.x + drift);
        if velocity.y < 0.0 { self.rise(velocity.y) } else { self.descend(velocity.y) }
    }

    pub(super) fn travel_sideways(&mut self, distance: f32) {
        let (fighter, bounds) = (&mut *self.fighter, self.setup.rules.bounds);
        let feet = fighter.position;
        let room = if bounds.walled { bounds.half_width - Fighter::HALF_SIZE.x } else { f32::INFINITY };
        let (mut left, mut right) = (-room, room);
        for block in self.setup.layout.blocks().filter(|b| b.top < feet.y && feet.y < b.bottom + Fighter::HEIGHT) {
            if feet.x <= block.left - FOOT_REACH {
                right = right.min(block.left - FOOT_REACH);
            } else if feet.x >= block.right + FOOT_REACH {
                left = left.max(block.right + FOOT_REACH);
            }
        }
        let wanted = feet.x + distance;
        // Not `clamp`: a replay may put a block across a wall, and then the limits cross.
        fighter.position.x = wanted.max(left).min(right);
        let stopped = fighter.position.x != wanted;
        let pressing = stopped && fighter.controls.held.direction() * distance > 0.0;
        fighter.wall = if pressing && self.setup.rules.physics.walls.is_some() { distance.signum() } else { 0.0 };
        if stopped {
            fighter.velocity.x = 0.0;
        }
    }

    fn rise(&mut self, distance: f32) {
        let sky = self.sky();
        let fighter = &mut *self.fighter;
        let feet = fighter.position;
        let overhead = self.setup.layout.blocks().filter(|block| block.spans(feet.x, FOOT_REACH));
        let highest = overhead.map(|block| block.bottom + Fighter::HEIGHT).filter(|&y| y <= feet.y).fold(sky, f32::max);
        fighter.position.y = (feet.y + distance).max(highest);
        if fighter.position.y == highest {
            fighter.velocity.y = 0.0;
        }
    }

    /// The highest that the fighter's feet can go with nothing overhead.
    fn sky(&self) -> f32 {
        let rules = &self.setup.rules;
        let ceiling = rules.bounds.top + Fighter::HEIGHT;
        if rules.bounds.walled {
            ceiling
        } else if rules.only_launches_cross_top && !self.fighter.launched {
            // A launch may have left it higher than that.
            ceiling.min(self.fighter.position.y)
        } else {
            f32::NEG_INFINITY
        }
    }

    fn descend(&mut self, distance: f32) {
        let fighter = &mut *self.fighter;
        fighter.launched = false;
        let wanted = fighter.position.y + distance;
        match self.setup.layout.floor_below(fighter.position, FOOT_REACH) {
            Some(floor) if floor <= wanted => {
                fighter.position.y = floor;
                fighter.velocity.y = 0.0;
                if !fighter.grounded {
                    self.land(distance);
                }
            }
            _ => {
                fighter.position.y = wanted;
                if fighter.grounded {
                    fighter.grounded = false;
                    fighter.grace_ticks = self.setup.rules.physics.grace_ticks + 1;
                }
            }
        }
    }

    fn land(&mut self, speed: f32) {
        let fighter = &mut *self.fighter;
        fighter.grounded = true;
        fighter.ledge_catches = 0;
        fighter.regain_jumps();
        let lag_ticks = std::mem::take(&mut fighter.landing_lag_ticks);
        // Lag replaces whatever would end sooner, so that attacking or shielding on the way down does not skip it.
        if lag_ticks > fighter.action_length.saturating_sub(fighter.action_ticks) {
            fighter.begin(Action::LandingLag, lag_ticks);
        }
        self.end_dive();
        self.events.report(Event::Landed { player: self.player, speed });
    }
}
