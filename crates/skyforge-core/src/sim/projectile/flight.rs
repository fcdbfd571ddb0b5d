//! How each kind of shot moves.

use glam::Vec2;

use super::Projectile;
use crate::content::{Flight, Layout, Shot, ShotKind};
use crate::math::{faced, heading};

const ORBIT_DEGREES_PER_TICK: f32 = 6.0;
/// How hard a returning shot is drawn back to its owner, and how near it must come to be caught.
const RETURN_PULL: f32 = 0.46;
const CATCH_DISTANCE: f32 = 30.0;
/// The share of a field's speed kept each tick.
const FIELD_DRAG: f32 = 0.94;
/// A well pulls from this many times its radius.
const WELL_REACH: f32 = 4.0;
const TURRET_BOLT_SPEED: f32 = 12.0;

impl Projectile {
    /// Moves it by one tick, given the centres of its owner and of the foe nearest to a point.
    /// Returns whether it burst on terrain.
    pub(super) fn fly(&mut self, layout: &Layout, owner: Vec2, foe: impl FnOnce(Vec2) -> Vec2) -> bool {
        if self.warning_ticks > 0 {
            self.warning_ticks -= 1;
            return false;
        }
        self.age_ticks += 1;
        self.rest_ticks = self.rest_ticks.map(|ticks| ticks.saturating_sub(1));
        if self.stuck {
            return false;
        }
        self.accelerate(layout, owner, foe);
        self.travel(layout)
    }

    fn accelerate(&mut self, layout: &Layout, owner: Vec2, foe: impl FnOnce(Vec2) -> Vec2) {
        match self.shot.flight {
            Flight::Thrown { gravity, .. } => self.velocity.y += gravity,
            Flight::Seeking { speed, turn } => {
                let wanted = (foe(self.position) - self.position).normalize_or_zero() * speed;
                self.velocity += (wanted - self.velocity).clamp_length_max(turn);
            }
            Flight::Returning { speed } => {
                let wanted = (owner - self.position).normalize_or_zero() * speed;
                self.spent = self.age_ticks > 20 && self.position.distance(owner) < CATCH_DISTANCE;
                self.velocity += (wanted - self.velocity).clamp_length_max(RETURN_PULL);
            }
            Flight::Orbit { distance } => {
                let around = heading(self.phase * 360.0 + f32::from(self.age_ticks) * ORBIT_DEGREES_PER_TICK);
                self.velocity = owner + faced(around, self.facing) * distance - self.position;
            }
            Flight::Field { .. } => self.velocity *= FIELD_DRAG,
            Flight::Beam { length } => self.shot.flight = Flight::Beam { length: self.room_ahead(layout).min(length) },
            Flight::Shock => {}
        }
    }

    /// The distance to the first block that it faces.
    fn room_ahead(&self, layout: &Layout) -> f32 {
        let level = layout.blocks().filter(|block| (block.top..block.bottom).contains(&self.position.y));
        let spans = level.map(|block| [block.left, block.right].map(|x| (x - self.position.x) * self.facing));
        spans.filter(|[a, b]| a.max(*b) > 0.0).map(|[a, b]| a.min(b).max(0.0)).fold(f32::INFINITY, f32::min)
    }

    /// How far it draws a fighter at `centre` sideways in this tick.
    pub(super) fn pull_on(&self, centre: Vec2) -> f32 {
        match self.shot.flight {
            Flight::Field { pull, .. } if self.position.distance(centre) < self.shot.radius * WELL_REACH => {
                (self.position.x - centre.x).clamp(-pull, pull)
            }
            Flight::Thrown { .. }
            | Flight::Shock
            | Flight::Seeking { .. }
            | Flight::Returning { .. }
            | Flight::Orbit { .. }
            | Flight::Field { .. }
            | Flight::Beam { .. } => 0.0,
        }
    }

    pub(super) fn turret_bolt(&self, target: impl FnOnce() -> Vec2) -> Option<Self> {
        let every = self.shot.fire_every_ticks;
        (every > 0 && self.age_ticks % every == every / 2).then(|| {
            let velocity = (target() - self.position).normalize_or_zero() * TURRET_BOLT_SPEED;
            let bolt = Shot::new(ShotKind::Bolt, Flight::Thrown { velocity, gravity: 0.0 }, 8.0, 50, self.shot.hit);
            Self { velocity, ..Self::new(bolt, self.slot, self.position, self.facing, 0) }
        })
    }
}
