//! Shots in flight, traps in wait and shocks on the ground.

mod flight;
mod landing;

use arrayvec::ArrayVec;
use glam::Vec2;

use super::fight::{State, nearest_foe};
use super::{Event, Fighter};
use crate::content::{Flight, Setup, Shot, Slot};
use crate::math::{Rect, faced};
use crate::{MOST_PLAYERS, PlayerId};

/// How far behind a shock's front a fighter's centre is still caught.
const SHOCK_DEPTH: f32 = 60.0;

/// Each player has their own room, so that one cannot crowd out another.
pub(super) type Projectiles = ArrayVec<Projectile, 12>;

#[derive(Clone, Debug)]
pub struct Projectile {
    pub(crate) shot: Shot,
    pub(crate) slot: Slot,
    pub(crate) position: Vec2,
    pub(crate) velocity: Vec2,
    pub(crate) facing: f32,
    pub(crate) warning_ticks: u16,
    pub(crate) age_ticks: u16,
    /// Ticks until it can hit each player again.
    pub(crate) rest_ticks: [u16; MOST_PLAYERS],
    /// Its place among the shots of its volley, from 0 to 1.
    pub(crate) phase: f32,
    pub(crate) stuck: bool,
    pub(crate) spent: bool,
}

impl Projectile {
    pub(super) fn new(shot: Shot, slot: Slot, position: Vec2, facing: f32, warning_ticks: u16) -> Self {
        let velocity = match shot.flight {
            Flight::Thrown { velocity, .. } => velocity,
            Flight::Seeking { speed, .. } | Flight::Returning { speed } | Flight::Field { speed, .. } => {
                Vec2::new(speed, 0.0)
            }
            Flight::Shock | Flight::Orbit { .. } | Flight::Beam { .. } => Vec2::ZERO,
        };
        let velocity = faced(velocity, facing);
        Self {
            shot,
            slot,
            position,
            velocity,
            facing,
            warning_ticks,
            age_ticks: 0,
            rest_ticks: [0; MOST_PLAYERS],
            phase: 0.0,
            stuck: false,
            spent: false,
        }
    }

    pub fn shot(&self) -> &Shot {
        &self.shot
    }

    /// The move that fired it.
    pub fn slot(&self) -> Slot {
        self.slot
    }

    pub fn position(&self) -> Vec2 {
        self.position
    }

    pub fn velocity(&self) -> Vec2 {
        self.velocity
    }

    /// The way it was fired: 1 for right, -1 for left.
    pub fn facing(&self) -> f32 {
        self.facing
    }

    /// Before any multiplier.
    pub fn damage(&self) -> f32 {
        self.shot.hit.damage
    }

    /// Ticks until it starts to move and hurt.
    pub fn warning_ticks(&self) -> u16 {
        self.warning_ticks
    }

    /// Ticks since its warning ended.
    pub fn age_ticks(&self) -> u16 {
        self.age_ticks
    }

    /// Its radius at `age_ticks`, which may lie between two ticks.
    pub fn radius_at(&self, age_ticks: f32) -> f32 {
        let life_left = 1.0 - age_ticks / f32::from(self.shot.life_ticks);
        if self.shot.flight == Flight::Shock {
            self.shot.radius * (1.0 - life_left * life_left)
        } else {
            self.shot.radius
        }
    }

    pub(super) fn reaches(&self, player: PlayerId, target: &Fighter) -> bool {
        if self.warning_ticks > 0 || self.rest_ticks[player] > 0 || self.spent || self.shot.fire_every_ticks > 0 {
            return false;
        }
        let radius = self.radius_at(self.age_ticks.into());
        match self.shot.flight {
            Flight::Beam { length } => {
                let half_size = Vec2::new(length / 2.0, radius);
                Rect::around(self.position + Vec2::new(self.facing * half_size.x, 0.0), half_size)
                    .overlaps(target.hurtbox())
            }
            // The ring hurts and its wake does not, or it would outlast any jump.
            Flight::Shock => {
                let on_its_level = target.grounded && target.position.y <= self.position.y;
                let at_the_ring = target.centre().distance(self.position) > radius - SHOCK_DEPTH;
                on_its_level && at_the_ring && target.hurtbox().touches_circle(self.position, radius)
            }
            Flight::Thrown { .. }
            | Flight::Seeking { .. }
            | Flight::Returning { .. }
            | Flight::Orbit { .. }
            | Flight::Field { .. } => target.hurtbox().touches_circle(self.position, radius),
        }
    }

    pub(super) fn note_hit(&mut self, victim: PlayerId) {
        match self.shot.rehit_ticks {
            Some(ticks) => self.rest_ticks[victim] = ticks,
            None => self.spent = true,
        }
    }

    /// Turns it into its blast, if it has one.
    pub(super) fn detonate(&mut self) -> bool {
        let explodes = self.shot.blast_radius > 0.0;
        if explodes {
            *self =
                Self::new(Shot::blast(self.shot.blast_radius, self.shot.hit), self.slot, self.position, self.facing, 0);
        }
        explodes
    }

    fn has_left(&self, setup: &Setup) -> bool {
        let bounds = setup.rules.bounds;
        self.spent || self.position.x.abs() > bounds.half_width + self.shot.radius || self.position.y > bounds.bottom
    }
}

impl State {
    /// Nothing fights on for a player who is out.
    pub fn end_shots_of_the_defeated(&mut self) {
        for owner in self.fighters.players().filter(|&owner| self.fighters[owner].is_defeated()) {
            for projectile in self.projectiles[owner].drain(..) {
                self.events.report(Event::ShotEnded { owner, at: projectile.position, on_terrain: false });
            }
        }
    }

    pub fn fly_projectiles(&mut self, setup: &Setup) {
        // Wide enough for the sum over owners to be exact, and so the same in any order of seats.
        let mut drifts = [0.0_f64; MOST_PLAYERS];
        for owner in setup.players() {
            if self.projectiles[owner].is_empty() {
                continue;
            }
            let own = self.fighters[owner].centre();
            self.projectiles[owner].retain(|projectile| {
                let foe = |from| self.fighters[nearest_foe(setup, &self.fighters, owner, from)].centre();
                let on_terrain = projectile.fly(&setup.layout, own, foe);
                let is_done = on_terrain || projectile.age_ticks >= projectile.shot.life_ticks;
                let ended = projectile.has_left(setup) || is_done && !projectile.detonate();
                if ended {
                    self.events.report(Event::ShotEnded { owner, at: projectile.position, on_terrain });
                }
                !ended
            });
            for victim in setup.targets(owner) {
                let centre = self.fighters[victim].centre();
                drifts[victim] +=
                    f64::from(self.projectiles[owner].iter().map(|shot| shot.pull_on(centre)).sum::<f32>());
            }
            self.fire_turrets(setup, owner);
        }
        self.fighters.iter_mut().zip(drifts).for_each(|(fighter, drift)| fighter.drift = drift as f32);
    }

    fn fire_turrets(&mut self, setup: &Setup, owner: PlayerId) {
        for index in 0..self.projectiles[owner].len() {
            let projectile = &self.projectiles[owner][index];
            let target = || self.fighters[nearest_foe(setup, &self.fighters, owner, projectile.position)].centre();
            if let Some(bolt) = projectile.turret_bolt(target) {
                let _ = self.projectiles[owner].try_push(bolt);
            }
        }
    }
}
