//! Telling, as a launch begins, that nothing can save its victim.
//!
//! A copy of the match is played on, so the answer allows for the terrain, shots in flight and a burn that would end the
//! stock first. Only what the other players go on to press can prove it wrong.

use super::fight::State;
use super::{Action, Event, Fighter};
use crate::content::Setup;
use crate::{Input, PlayerId};

/// Longer than any launch's stun.
const FARTHEST_TICKS: u32 = 120;

impl State {
    pub fn foresee_ring_outs(&mut self, setup: &Setup) {
        for victim in setup.players() {
            let Some(attacker) = self.fighters[victim].just_flung_by.take() else { continue };
            if self.fighters[victim].might_fly_out(setup) && self.is_doomed(setup, victim) {
                self.events.report(Event::LethalLaunch { attacker, victim });
            }
        }
    }

    /// Holding one direction throughout goes furthest that way, so these flights enclose all the others.
    fn is_doomed(&self, setup: &Setup, victim: PlayerId) -> bool {
        // The likeliest escape comes first, since most launches have one.
        let [back, on] = if self.fighters[victim].velocity.x > 0.0 {
            [Input::LEFT, Input::RIGHT]
        } else {
            [Input::RIGHT, Input::LEFT]
        };
        [back, Input::NONE, on].into_iter().all(|sideways| {
            [Input::DOWN, Input::JUMP, Input::NONE]
                .into_iter()
                .all(|vertical| self.clone().rings_out_while_stunned(setup, victim, sideways | vertical))
        })
    }

    fn rings_out_while_stunned(&mut self, setup: &Setup, victim: PlayerId, held: Input) -> bool {
        let hits = self.fighters[victim].combo_hits;
        self.fighters[victim].controls.read(held);
        for _ in 0..FARTHEST_TICKS.min(self.ticks_left(setup)) {
            let fighter = &self.fighters[victim];
            let stays_stunned = fighter.action == Action::Hitstun && fighter.action_ticks + 1 < fighter.action_length;
            // Another hit is another launch, and is judged when it lands.
            if !stays_stunned || fighter.combo_hits != hits {
                return false;
            }
            self.events.0.clear();
            if !self.tick_hitstop() {
                self.play_tick(setup);
            }
            for event in &self.events.0 {
                if let Event::KnockedOut { victim: fallen, is_ring_out, .. } = *event
                    && fallen == victim
                {
                    return is_ring_out;
                }
            }
        }
        false
    }
}

impl Fighter {
    /// A generous guess, which saves playing on after most hits.
    fn might_fly_out(&self, setup: &Setup) -> bool {
        let (bounds, velocity) = (setup.rules.bounds, self.velocity);
        let farthest_x = self.position.x + velocity.x / (1.0 - self.handling.air.friction);
        let highest_y = self.position.y + velocity.y * velocity.y.abs() / (2.0 * self.handling.gravity);
        farthest_x.abs() > bounds.half_width
            || highest_y < bounds.top
            || setup.layout.floor_below(self.position, 0.0).is_none()
            || velocity.y > 0.0
    }
}
