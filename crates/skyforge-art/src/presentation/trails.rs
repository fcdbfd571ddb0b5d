//! What runners, dashers and shots leave behind them each tick.

use glam::Vec2;
use skyforge_core::skin::ShotStyle;
use skyforge_core::{Action, Character, Fighter, Flight, Match, Motion, MovePhase, Phase, PlayerId, ShotKind};

use super::Presentation;
use super::reactions::{UP, cue_at, sideways};
use crate::bursts;
use crate::color::{DAMAGE, IMPACT, PLAYERS};
use crate::particles::Burst;
use crate::rig::is_tumbling;
use crate::sound::Voice;

impl Presentation {
    pub(super) fn shed_trails(&mut self, fight: &Match) {
        for player in self.lineup.players() {
            self.wakes[player].rotate_right(1);
            self.wakes[player][0] = fight.fighter(player).centre();
        }
        if fight.phase() == Phase::Live {
            for player in self.lineup.players() {
                self.shed_from_fighter(fight, player);
                self.shed_from_shots(fight, player);
                self.mark_new_shots(fight, player);
            }
        }
    }

    fn shed_from_fighter(&mut self, fight: &Match, player: PlayerId) {
        let (fighter, style) = (fight.fighter(player), self.styles[player]);
        let (speed, feet) = (fighter.velocity().x, fighter.position());
        let dashing = fight.current_move(player).is_some_and(|doing| {
            matches!(doing.motion, Motion::Dash { .. }) && doing.phase_at(fighter.action_ticks()) == MovePhase::Active
        });
        let skidding = speed * fighter.facing() < -1.5;
        // In the Forge a dash is dressed by its effect layers.
        if dashing && self.lineup[player].design().is_none() {
            self.particles.emit(bursts::trail(style.debris).scaled(1.5), fighter.centre(), 0.0, style.color);
            if style.tail == ShotStyle::Streaks {
                self.particles.emit(
                    bursts::SPEED_LINES,
                    fighter.centre(),
                    sideways(-fighter.facing(), 0.0),
                    style.color,
                );
            } else if fight.tick().is_multiple_of(2) {
                self.particles.emit(bursts::GHOST, feet, 0.42 * fighter.facing(), style.color);
            }
        } else if self.is_doomed[player] || !self.is_walled() && is_tumbling(fighter) {
            self.shed_smoke(fighter, player);
        } else if fighter.action() == Action::Hitstun && fight.tick().is_multiple_of(2) {
            self.particles.emit(bursts::RUN_DUST.scaled(1.6), fighter.centre(), UP, IMPACT);
        } else if let Some(wall) = fighter.wall().filter(|_| fight.tick().is_multiple_of(3)) {
            self.particles.emit(bursts::RUN_DUST, feet + Vec2::X * wall * Fighter::WIDTH / 2.0, UP, IMPACT);
        } else if fighter.grounded() && (skidding || speed.abs() > 4.0 && fight.tick().is_multiple_of(7)) {
            self.particles.emit(bursts::RUN_DUST, feet, sideways(-fighter.facing(), 0.5), IMPACT);
        }
    }

    fn shed_smoke(&mut self, fighter: &Fighter, player: PlayerId) {
        let back = (-fighter.velocity()).to_angle();
        self.particles.emit(bursts::LAUNCH_SMOKE, fighter.centre(), back, IMPACT.mixed(PLAYERS[player], 0.25));
        if self.is_doomed[player] {
            self.particles.emit(bursts::LETHAL_EMBER, fighter.centre(), back, DAMAGE.lightened(0.3));
        }
    }

    /// Blasts and a turret's bolts begin with no event of their own.
    fn mark_new_shots(&mut self, fight: &Match, owner: PlayerId) {
        let shots = fight.projectiles(owner);
        let has_turret = shots.iter().any(|shot| shot.shot().kind == ShotKind::Turret);
        for shot in shots.iter().filter(|shot| shot.warning_ticks() == 0 && shot.age_ticks() == 0) {
            let at = shot.position();
            if shot.shot().kind == ShotKind::Blast {
                self.particles.emit(bursts::SMOKE.scaled(1.5), at, 0.0, IMPACT);
                self.particles.emit(bursts::HIT_EMBERS.scaled(1.5), at, UP, self.styles[owner].color);
                self.camera.shake(0.55);
                self.cues.push(cue_at(Voice::SpecialImpact(Character::Omen), at));
            } else if has_turret && shot.shot().kind == ShotKind::Bolt {
                self.cues.push(cue_at(Voice::Shoot, at));
            }
        }
    }

    fn shed_from_shots(&mut self, fight: &Match, owner: PlayerId) {
        let (style, shots) = (self.styles[owner], fight.projectiles(owner));
        let trail = bursts::trail(style.debris);
        // A crowd of shots sheds no more than two would.
        let interval = shots.len().max(2) as u16;
        for shot in shots.iter().filter(|shot| shot.warning_ticks() == 0 && shot.age_ticks() % interval == 0) {
            let color = [style.color, style.debris.accent][usize::from(shot.age_ticks() / interval % 2)];
            if shot.shot().flight == Flight::Shock {
                let thrown_up = Burst { speed: (120.0, 340.0), spread: 0.5, ..trail.scaled(1.4) };
                for way in [-1.0, 1.0] {
                    let front = shot.position() + Vec2::new(way * shot.radius_at(shot.age_ticks().into()), -4.0);
                    self.particles.emit(thrown_up, front, UP, color);
                }
            } else if shot.velocity() != Vec2::ZERO {
                self.particles.emit(trail, shot.position() - shot.velocity(), 0.0, color);
            }
        }
    }
}
