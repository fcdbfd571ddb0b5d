//! A capped pool of short-lived specks.

use std::collections::VecDeque;
use std::f32::consts::PI;

use glam::Vec2;

use super::color::Color;
use super::rng::Rng;

pub const CAP: usize = 200;
pub const TOUCH_CAP: usize = 100;
pub const LEAN_CAP: usize = 30;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Form {
    /// A glowing point.
    Dot,
    /// A streak along its path.
    Spark,
    /// Dust that swells as it fades.
    Puff,
    /// A thicker puff, which hangs in the air.
    Smoke,
    /// An expanding outline.
    Ring,
    /// A ring lying on the floor.
    Ripple,
    /// A thin four-pointed glint at a point of contact.
    Glint,
    /// A piece of a fighter.
    Chunk,
    /// A fighter's silhouette, left behind.
    Ghost,
    /// A column of light along its heading.
    Beam,
    /// A beam that comes from beyond the screen.
    Ray,
    /// An SVG path of radius 1.
    Bit(&'static str),
}

/// A recipe for some particles. Pairs are ranges; speeds are pixels a second.
#[derive(Clone, Copy, Debug)]
pub struct Burst {
    pub form: Form,
    pub count: u8,
    pub speed: (f32, f32),
    /// Radians either side of the heading.
    pub spread: f32,
    pub size: (f32, f32),
    pub seconds: (f32, f32),
    pub gravity: f32,
    /// The rate at which speed decays.
    pub drag: f32,
}

impl Burst {
    /// One particle that stays where it is put.
    pub const fn still(form: Form, size: f32, seconds: f32) -> Self {
        Self { size: (size, size), seconds: (seconds, seconds), spread: 0.0, ..Self::spray(form, 1, (0.0, 0.0)) }
    }

    /// Particles flying off in all directions.
    pub const fn spray(form: Form, count: u8, speed: (f32, f32)) -> Self {
        Self { form, count, speed, spread: PI, size: (2.0, 4.0), seconds: (0.2, 0.4), gravity: 0.0, drag: 4.0 }
    }

    /// The same, with more and larger particles as `power` passes 1.
    pub fn scaled(self, power: f32) -> Self {
        let count = if self.count == 1 { 1 } else { (f32::from(self.count) * power) as u8 };
        let scale = |(low, high): (f32, f32)| (low * power.sqrt(), high * power.sqrt());
        Self { count, speed: scale(self.speed), size: scale(self.size), ..self }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Particle {
    pub form: Form,
    pub color: Color,
    pub position: Vec2,
    pub velocity: Vec2,
    pub angle: f32,
    pub size: f32,
    /// From 0 at birth to 1 at death.
    pub progress: f32,
    seconds: f32,
    spin: f32,
    gravity: f32,
    drag: f32,
}

pub struct Particles {
    /// Oldest first.
    pool: VecDeque<Particle>,
    pub cap: usize,
    rng: Rng,
}

impl Default for Particles {
    fn default() -> Self {
        Self::new()
    }
}

impl Particles {
    pub fn new() -> Self {
        Self { pool: VecDeque::with_capacity(CAP), cap: CAP, rng: Rng::new(1) }
    }

    /// `heading` is in radians, clockwise from the right. When the pool is full the oldest particles make room.
    pub fn emit(&mut self, burst: Burst, position: Vec2, heading: f32, color: Color) {
        for _ in 0..burst.count {
            let rng = &mut self.rng;
            let angle = heading + rng.spread(burst.spread);
            let speed = rng.between(burst.speed.0, burst.speed.1);
            self.pool.push_back(Particle {
                form: burst.form,
                color,
                position,
                velocity: Vec2::from_angle(angle) * speed,
                angle,
                size: rng.between(burst.size.0, burst.size.1),
                progress: 0.0,
                seconds: rng.between(burst.seconds.0, burst.seconds.1),
                spin: rng.spread(speed.min(200.0) * 0.04),
                gravity: burst.gravity,
                drag: burst.drag,
            });
            self.enforce_cap();
        }
    }

    pub fn advance(&mut self, seconds: f32) {
        self.enforce_cap();
        self.pool.retain_mut(|particle| {
            particle.velocity /= 1.0 + particle.drag * seconds;
            particle.velocity.y += particle.gravity * seconds;
            particle.position += particle.velocity * seconds;
            particle.angle += particle.spin * seconds;
            particle.progress += seconds / particle.seconds;
            particle.progress < 1.0
        });
    }

    pub fn iter(&self) -> impl ExactSizeIterator<Item = &Particle> {
        self.pool.iter()
    }

    fn enforce_cap(&mut self) {
        while self.pool.len() > self.cap {
            self.pool.pop_front();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::color::{DAMAGE, WHITE};

    #[test]
    fn the_pool_stops_at_its_cap_and_keeps_the_newest() {
        for (cap, expected) in [(CAP, 200), (TOUCH_CAP, 100)] {
            let mut particles = Particles { cap, ..Particles::new() };
            for color in [WHITE, WHITE, DAMAGE] {
                particles.emit(Burst::spray(Form::Dot, 250, (1.0, 2.0)), Vec2::ZERO, 0.0, color);
                assert_eq!(particles.iter().len(), expected);
            }
            assert!(particles.iter().all(|particle| particle.color == DAMAGE));
        }
    }

    #[test]
    fn particles_die() {
        let mut particles = Particles::new();
        particles.emit(Burst::spray(Form::Dot, 9, (1.0, 2.0)), Vec2::ZERO, 0.0, WHITE);
        particles.advance(0.19);
        assert_eq!(particles.iter().len(), 9);
        particles.advance(0.22);
        assert_eq!(particles.iter().len(), 0);
    }
}
