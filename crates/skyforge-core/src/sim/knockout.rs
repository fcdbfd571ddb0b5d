//! Losing a stock.

use glam::Vec2;

use super::fight::State;
use super::{Action, Event, Fighter};
use crate::content::{Bounds, Setup};
use crate::{MOST_PLAYERS, PlayerId};

const FREEZE_TICKS: u8 = 6;

impl State {
    pub fn apply_knockouts(&mut self, setup: &Setup) {
        let mut starts = [None; MOST_PLAYERS];
        for player in setup.players().filter(|&player| self.is_knocked_out(setup, player)) {
            starts[player] = Some(self.start_to_return_to(setup, player));
        }
        for victim in setup.players() {
            let Some(start) = starts[victim] else { continue };
            let fighter = &mut self.fighters[victim];
            // A blow that empties the bar ends the stock there and then, however far it would have launched.
            let (attacker, at, is_ring_out) = (fighter.last_attacker, fighter.centre(), fighter.health > 0.0);
            self.events.report(Event::KnockedOut { attacker, victim, at, is_ring_out });
            fighter.stocks -= u8::from(!setup.rules.endless);
            if fighter.stocks == 0 {
                fighter.be_defeated(self.tick);
            } else {
                fighter.come_back(setup, victim, start);
            }
            self.freeze(FREEZE_TICKS);
        }
    }

    fn is_knocked_out(&self, setup: &Setup, player: PlayerId) -> bool {
        let fighter = &self.fighters[player];
        (fighter.health <= 0.0 || is_outside(fighter, setup.rules.bounds)) && !fighter.is_defeated()
    }

    /// Its own, where its player will look for it, unless a foe is waiting there.
    fn start_to_return_to(&self, setup: &Setup, player: PlayerId) -> Vec2 {
        let (starts, own) = (&setup.layout.spawns, setup.layout.spawns[player]);
        let foes =
            setup.foes(player).filter(|&foe| !self.fighters[foe].is_defeated() && !self.is_knocked_out(setup, foe));
        let room =
            |start: Vec2| foes.clone().map(|foe| self.fighters[foe].position.distance(start)).fold(f32::MAX, f32::min);
        if room(own) >= setup.rules.return_clearance {
            return own;
        }
        let merit = |start: Vec2| (room(start), -start.distance(own), start.x * self.fighters[player].facing, start.y);
        starts.iter().fold(own, |best, &start| if merit(start) > merit(best) { start } else { best })
    }
}

pub(super) fn is_outside(fighter: &Fighter, bounds: Bounds) -> bool {
    let feet = fighter.position;
    feet.y > bounds.bottom || feet.y < bounds.top || feet.x.abs() > bounds.half_width
}

impl Fighter {
    fn be_defeated(&mut self, tick: u32) {
        (self.health, self.statuses, self.defeat_tick) = (0.0, Default::default(), tick);
        self.begin(Action::Defeated, 0);
    }

    fn come_back(&mut self, setup: &Setup, player: PlayerId, start: Vec2) {
        let before = std::mem::replace(self, Self::at_start(setup, player, start));
        (self.stocks, self.controls, self.rng) = (before.stocks, before.controls, before.rng);
        self.invulnerable_ticks = setup.rules.invulnerable_after_knockout_ticks;
        self.begin(Action::Returning, setup.rules.return_ticks);
    }
}
