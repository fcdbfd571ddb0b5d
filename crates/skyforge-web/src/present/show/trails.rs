//! What runners, dashers and shots leave behind them each tick.

use glam::Vec2;
use skyforge_core::{Action, Flight, Match, Motion, MovePhase, Phase, Side};

use super::Show;
use super::reactions::{UP, sideways};
use crate::present::bursts;
use crate::present::color::IMPACT;
use crate::present::looks::Tail;
use crate::present::particles::Burst;

impl Show {
    pub(super) fn shed_trails(&mut self, fight: &Match) {
        if fight.phase() == Phase::Live {
            for side in Side::BOTH {
                self.shed_from_fighter(fight, side);
                self.shed_from_shots(fight, side);
            }
        }
    }

    fn shed_from_fighter(&mut self, fight: &Match, side: Side) {
        let (fighter, look) = (fight.fighter(side), self.puppets[side].look);
        let (speed, feet) = (fighter.velocity().x, fighter.position());
        let dashing = fight.current_move(side).is_some_and(|doing| {
            matches!(doing.motion, Motion::Dash { .. }) && doing.phase_at(fighter.action_ticks()) == MovePhase::Active
        });
        let skidding = speed * fighter.facing() < -1.5;
        if dashing {
            self.particles.emit(bursts::trail(look.special.debris).scaled(1.5), fighter.centre(), 0.0, look.color);
            if look.special.tail == Tail::Streaks {
                self.particles.emit(
                    bursts::SPEED_LINES,
                    fighter.centre(),
                    sideways(-fighter.facing(), 0.0),
                    look.color,
                );
            } else if fight.tick().is_multiple_of(2) {
                self.particles.emit(bursts::GHOST, feet, 0.42 * fighter.facing(), look.color);
            }
        } else if fighter.action() == Action::Hitstun && fight.tick().is_multiple_of(2) {
            self.particles.emit(bursts::RUN_DUST.scaled(1.6), fighter.centre(), UP, IMPACT);
        } else if fighter.grounded() && (skidding || speed.abs() > 4.0 && fight.tick().is_multiple_of(7)) {
            self.particles.emit(bursts::RUN_DUST, feet, sideways(-fighter.facing(), 0.5), IMPACT);
        }
    }

    fn shed_from_shots(&mut self, fight: &Match, owner: Side) {
        let (look, shots) = (self.puppets[owner].look, fight.projectiles(owner));
        let trail = bursts::trail(look.special.debris);
        // A crowd of shots sheds no more than two would.
        let interval = shots.len().max(2) as u16;
        for shot in shots.iter().filter(|shot| shot.warning_ticks() == 0 && shot.age_ticks() % interval == 0) {
            let color = [look.color, look.special.debris.accent][usize::from(shot.age_ticks() / interval % 2)];
            if shot.shot().flight == Flight::Shock {
                let thrown_up = Burst { speed: (120.0, 340.0), spread: 0.5, ..trail.scaled(1.4) };
                for way in [-1.0, 1.0] {
                    let front = shot.position() + Vec2::new(way * shot.radius_at(shot.age_ticks().into()), -4.0);
                    self.particles.emit(thrown_up, front, UP, color);
                }
            } else {
                self.particles.emit(trail, shot.position() - shot.velocity(), 0.0, color);
            }
        }
    }
}
