//! Shots in flight and shocks on the ground.

use arrayvec::ArrayVec;
use glam::Vec2;

use super::fight::State;
use super::{Event, Fighter};
use crate::content::{Flight, Setup, Shot};
use crate::math::faced;
use crate::{Button, Side};

/// How far behind a shock's front a fighter's centre is still caught.
const SHOCK_DEPTH: f32 = 60.0;

/// Each player has their own room, so that one cannot crowd out the other.
pub(super) type Projectiles = ArrayVec<Projectile, 12>;

#[derive(Clone, Debug)]
pub struct Projectile {
    pub(super) shot: Shot,
    pub(super) button: Button,
    pub(super) position: Vec2,
    pub(super) velocity: Vec2,
    pub(super) facing: f32,
    pub(super) warning_ticks: u16,
    pub(super) age_ticks: u16,
    pub(super) has_hit: bool,
}

impl Projectile {
    pub(super) fn new(shot: Shot, button: Button, position: Vec2, facing: f32, warning_ticks: u16) -> Self {
        let velocity = match shot.flight {
            Flight::Thrown { velocity, .. } => faced(velocity, facing),
            Flight::Shock => Vec2::ZERO,
        };
        Self { shot, button, position, velocity, facing, warning_ticks, age_ticks: 0, has_hit: false }
    }

    pub fn shot(&self) -> &Shot {
        &self.shot
    }

    pub fn position(&self) -> Vec2 {
        self.position
    }

    pub fn velocity(&self) -> Vec2 {
        self.velocity
    }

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
        match self.shot.flight {
            Flight::Thrown { .. } => self.shot.radius,
            Flight::Shock => self.shot.radius * (1.0 - life_left * life_left),
        }
    }

    pub(super) fn reaches(&self, target: &Fighter) -> bool {
        let radius = self.radius_at(self.age_ticks.into());
        let exposed = match self.shot.flight {
            Flight::Thrown { .. } => true,
            // The ring hurts and its wake does not, or it would outlast any jump.
            Flight::Shock => {
                let on_its_level = target.grounded && target.position.y <= self.position.y;
                on_its_level && target.centre().distance(self.position) > radius - SHOCK_DEPTH
            }
        };
        self.warning_ticks == 0 && !self.has_hit && exposed && target.body().touches_circle(self.position, radius)
    }

    /// A shock spreads on after it has hit.
    pub(super) fn is_used_up(&self) -> bool {
        self.has_hit && self.shot.flight != Flight::Shock
    }

    fn fly(&mut self) {
        if self.warning_ticks > 0 {
            self.warning_ticks -= 1;
            return;
        }
        self.age_ticks += 1;
        if let Flight::Thrown { gravity, .. } = self.shot.flight {
            self.velocity.y += gravity;
            self.position += self.velocity;
        }
    }

    fn meets_terrain(&self, setup: &Setup) -> bool {
        // Half the radius, so that a large shot skims the floor it was fired along.
        let touches = |block: &crate::Piece| block.rect().touches_circle(self.position, self.shot.radius / 2.0);
        self.shot.flight != Flight::Shock && setup.layout.blocks().any(touches)
    }

    fn is_gone(&self, setup: &Setup) -> bool {
        let bounds = setup.rules.bounds;
        self.age_ticks >= self.shot.life_ticks
            || self.position.x.abs() > bounds.half_width + self.shot.radius
            || self.position.y > bounds.bottom
    }
}

impl State {
    pub fn fly_projectiles(&mut self, setup: &Setup) {
        for owner in Side::BOTH {
            self.projectiles[owner].retain(|projectile| {
                projectile.fly();
                let on_terrain = projectile.meets_terrain(setup);
                let ended = on_terrain || projectile.is_gone(setup);
                if ended {
                    self.events.report(Event::ShotEnded { owner, at: projectile.position, on_terrain });
                }
                !ended
            });
        }
    }
}
