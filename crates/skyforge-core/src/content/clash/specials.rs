//! The five kinds of special. Each fighter gives its own a size and speed.

use glam::Vec2;

use super::hit;
use crate::content::{Flight, Motion, Move, Origin, Shot, ShotKind, Volley};

/// 3.8 seconds.
const COOLDOWN_TICKS: u16 = 228;

pub const fn dash(speed: f32, ticks: u16) -> Move {
    Move {
        motion: Motion::Dash { speed },
        steering: 1.0,
        cooldown_ticks: COOLDOWN_TICKS,
        invulnerable_ticks: ticks + 1,
        cancels_into_light: true,
        ..Move::timed(3, ticks, 6)
    }
}

pub const fn shock(radius: f32, life_ticks: u16) -> Move {
    let shot = Shot::new(ShotKind::Shock, Flight::Shock, radius, life_ticks, hit(12.0));
    fire(Move::timed(18, 2, 14), Volley::single(Origin::Floor, shot))
}

pub const fn rain(speed: f32, radius: f32, spacing: f32) -> Move {
    let shot = thrown(Vec2::new(0.0, speed), 0.0, radius, 8.0);
    let origin = Origin::Sky { y: 0.0, spacing, scatter: 24.0 };
    fire(Move::timed(6, 2, 8), Volley { shot, origin, count: 5, warning_ticks: 30, stagger_ticks: 5 })
}

pub const fn arcing_shot(forward: f32, upward: f32, radius: f32) -> Move {
    let shot = thrown(Vec2::new(forward, -upward), 0.36, radius, 18.0);
    fire(Move::timed(12, 2, 14), Volley::single(Origin::HAND, shot))
}

pub const fn forward_shot(speed: f32, radius: f32) -> Move {
    let shot = thrown(Vec2::new(speed, 0.0), 0.0, radius, 12.0);
    fire(Move::timed(10, 2, 12), Volley::single(Origin::HAND, shot))
}

const fn thrown(velocity: Vec2, gravity: f32, radius: f32, damage: f32) -> Shot {
    Shot::new(ShotKind::Orb, Flight::Thrown { velocity, gravity }, radius, 120, hit(damage))
}

const fn fire(timing: Move, volley: Volley) -> Move {
    Move { volley: Some(volley), cooldown_ticks: COOLDOWN_TICKS, ..timing }
}
