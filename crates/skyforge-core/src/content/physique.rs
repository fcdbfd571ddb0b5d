//! What a fighter's body changes about how it moves and how it is hit.

use super::{Grip, Physics};

/// Each factor multiplies the usual value, so the same physique suits any rules.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Physique {
    /// Of the hurtbox, both ways. Terrain treats every fighter as the usual size, so that all fit every stage.
    pub size: f32,
    /// Of the hurtbox, on top of the size.
    pub width: f32,
    /// Divides a heavy launch.
    pub weight: f32,
    pub run_speed: f32,
    pub run_acceleration: f32,
    /// How much of its speed it loses to the ground in each tick of stopping or turning.
    pub braking: f32,
    pub air_speed: f32,
    pub air_acceleration: f32,
    /// Jumps keep their height under any gravity, and only take more or less time.
    pub gravity: f32,
    pub fall_speed: f32,
    pub jump_height: f32,
    pub air_jump_height: f32,
    pub extra_air_jumps: u8,
    pub extra_wall_jumps: u8,
    /// How fast it sinks while Jump is held, in pixels a tick.
    pub glide_speed: Option<f32>,
}

/// How one fighter moves: the rules' physics as its physique changes them.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Handling {
    pub gravity: f32,
    pub fastest_fall: f32,
    pub run_speed: f32,
    pub air_speed: f32,
    pub ground: Grip,
    pub air: Grip,
    pub jump_speed: f32,
    pub air_jump_speed: f32,
    pub air_jumps: u8,
    pub wall_jumps: u8,
    pub glide_speed: Option<f32>,
}

impl Physique {
    /// It changes nothing, to the bit.
    pub const USUAL: Self = Self {
        size: 1.0,
        width: 1.0,
        weight: 1.0,
        run_speed: 1.0,
        run_acceleration: 1.0,
        braking: 1.0,
        air_speed: 1.0,
        air_acceleration: 1.0,
        gravity: 1.0,
        fall_speed: 1.0,
        jump_height: 1.0,
        air_jump_height: 1.0,
        extra_air_jumps: 0,
        extra_wall_jumps: 0,
        glide_speed: None,
    };

    pub fn handling(&self, physics: &Physics) -> Handling {
        let Physics { ground, air, .. } = *physics;
        let jump_speed = |height: f32| physics.jump_speed * (height * self.gravity).sqrt();
        Handling {
            gravity: physics.gravity * self.gravity,
            fastest_fall: physics.fastest_fall * self.fall_speed,
            run_speed: physics.run_speed * self.run_speed,
            air_speed: physics.run_speed * self.air_speed,
            ground: Grip {
                acceleration: ground.acceleration * self.run_acceleration,
                friction: (ground.friction + (1.0 - ground.friction) * (1.0 - self.braking)).max(0.0),
            },
            air: Grip { acceleration: air.acceleration * self.air_acceleration, ..air },
            jump_speed: jump_speed(self.jump_height),
            air_jump_speed: jump_speed(self.air_jump_height),
            air_jumps: physics.air_jumps + self.extra_air_jumps,
            wall_jumps: physics.walls.map_or(0, |walls| walls.jumps + self.extra_wall_jumps),
            glide_speed: self.glide_speed,
        }
    }
}
