//! Who catches a ledge.

use glam::Vec2;

use super::fight::State;
use super::turn::Hang;
use super::{Action, Event, Fighter};
use crate::content::{Ledge, Ledges, MovePhase, Setup};
use crate::{Input, MOST_PLAYERS, PlayerId};

/// Feet must be this far below a ledge, so that a catch never pulls a fighter far down.
const LEAST_DEPTH: f32 = 18.0;

impl State {
    /// Called once everyone has moved. A ledge holds one fighter. Of two who reach it together the nearer has it, then
    /// the more hurt, and otherwise neither.
    pub fn catch_ledges(&mut self, setup: &Setup) {
        let Some(rules) = &setup.rules.ledges else { return };
        let mut claims = [None; MOST_PLAYERS];
        for player in setup.players() {
            let fighter = &self.fighters[player];
            if fighter.can_catch(setup, player, rules) {
                claims[player] = fighter
                    .ledge_in_reach(setup, rules)
                    .filter(|&ledge| self.fighters.iter().all(|other| other.ledge() != Some(ledge)))
                    .map(|ledge| (ledge, (fighter.position.distance_squared(ledge.corner), fighter.health)));
            }
        }
        for player in setup.players() {
            let Some((ledge, rank)) = claims[player] else { continue };
            let as_good = claims.iter().flatten().filter(|claim| claim.0 == ledge && claim.1 <= rank);
            if as_good.count() == 1 {
                self.fighters[player].catch(ledge, rules);
                self.events.report(Event::LedgeCaught { player });
            }
        }
    }
}

impl Fighter {
    /// Only on the way down, so that a ledge never cuts short a jump that would have cleared it.
    pub(super) fn can_catch(&self, setup: &Setup, player: PlayerId, rules: &Ledges) -> bool {
        let is_ending_a_recovery = || {
            self.current_move(setup, player).is_some_and(|current| {
                current.once_per_air && current.phase_at(self.action_ticks) == MovePhase::Recovery
            })
        };
        self.velocity.y > 0.0
            && self.ledge_catches < rules.catches
            && self.recatch_ticks == 0
            && self.hitstop_ticks == 0
            && !self.controls.held.holds(Input::DOWN)
            && (self.action == Action::Free || is_ending_a_recovery())
    }

    /// Every size of fighter has the same reach, as all take the same room among the terrain.
    pub(super) fn ledge_in_reach(&self, setup: &Setup, rules: &Ledges) -> Option<Ledge> {
        let is_level = |top: f32| top + LEAST_DEPTH <= self.position.y;
        let is_in_reach = |ledge: &Ledge| {
            let beyond = self.position - ledge.hanging_place(Self::HEIGHT);
            (-Self::HALF_SIZE.x..=rules.reach).contains(&(beyond.x * ledge.side))
                && beyond.y <= rules.reach
                && self.controls.held.direction() != ledge.side
        };
        // In a narrow gap two are in reach, and it takes the one that it faces.
        let corners = setup.layout.blocks().filter(|block| is_level(block.top)).flat_map(Ledge::corners_of);
        corners
            .filter(|corner| is_in_reach(corner) && setup.layout.is_ledge(*corner))
            .reduce(|one, other| if other.side == -self.facing { other } else { one })
    }

    pub(super) fn catch(&mut self, ledge: Ledge, rules: &Ledges) {
        self.begin(Action::Hanging, 0);
        self.hang = Some(Hang { ledge, climb: None });
        (self.position, self.velocity, self.facing) = (ledge.hanging_place(self.height()), Vec2::ZERO, -ledge.side);
        (self.wall, self.landing_lag_ticks, self.grace_ticks) = (0.0, 0, 0);
        if self.ledge_catches == 0 {
            self.invulnerable_ticks = self.invulnerable_ticks.max(rules.invulnerable_ticks);
        }
        self.ledge_catches += 1;
        self.regain_jumps();
    }
}
