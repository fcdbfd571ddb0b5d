//! The Forge as data: its rules, layouts, weapon classes and archetypes.

mod anatomy;
mod archetypes;
mod crowds;
mod design;
mod draft;
mod element;
mod layouts;
mod pairings;
mod plan;
mod stats;
mod tables;
mod tuning;
mod weapons;

use super::rules::{HandicapStep, Launches, Ledges, Physics, Walls};
use super::{Bounds, Defence, Grip, Motion, Move, MoveSet, Rules, TimeOutRule};

pub use archetypes::Archetype;
pub use design::Design;
pub use draft::{Author, Draft};
pub use element::Element;
pub use layouts::BuiltInLayout;
pub use plan::Plan;
pub use stats::Stats;
pub use tuning::{OnHit, Tuning};
pub use weapons::{WeaponClass, WeaponVariant};

pub(crate) fn rules(players: usize) -> Rules {
    let is_crowded = players > 2;
    Rules {
        stocks: 3,
        intro_ticks: 45,
        time_limit_seconds: 180,
        untimed: false,
        friendly_fire: false,
        endless: false,
        time_out: TimeOutRule::StocksFirst,
        physics: PHYSICS,
        defence: Defence::Dodge(Box::new(dodges())),
        bounds: Bounds { half_width: 800.0, top: -140.0, bottom: 940.0, walled: false },
        jump_rescues: false,
        launch_growth: 1.9,
        stun_growth: 0.25,
        longest_combo_ticks: 170,
        staleness: 0.14,
        keeps_moves_fresh: false,
        largest_hit: 22.0,
        invulnerable_after_hit_ticks: 0,
        return_ticks: 40,
        invulnerable_after_knockout_ticks: 130,
        late_aim_ticks: 3,
        full_protection: true,
        only_launches_cross_top: true,
        launches: Some(LAUNCHES),
        ledges: Some(LEDGES),
        handicap_step: Some(HandicapStep { power: 0.25, toughness: 0.35, weight: 0.06 }),
        local_hitstop: is_crowded,
        return_clearance: if is_crowded { 160.0 } else { 0.0 },
    }
}

const LAUNCHES: Launches =
    Launches { late_growth: 2.8, top_speed: 38.0, fast_speed: 16.0, drag: 0.02, stun_per_speed: 0.5, steering: 0.008 };

const LEDGES: Ledges = Ledges {
    reach: 30.0,
    catches: 3,
    invulnerable_ticks: 30,
    longest_hang_ticks: 120,
    climb_ticks: 12,
    recatch_ticks: 24,
};

pub(crate) const PHYSICS: Physics = Physics {
    gravity: 0.7,
    fastest_fall: 12.0,
    fast_fall: 18.0,
    run_speed: 6.0,
    ground: Grip { acceleration: 0.95, friction: 0.8 },
    air: Grip { acceleration: 0.62, friction: 0.955 },
    jump_speed: 14.8,
    jump_cut: 1.1,
    air_jumps: 1,
    jostle_speed: 1.2,
    grace_ticks: 6,
    drop_delay_ticks: 5,
    walls: Some(Walls { slide_speed: 3.0, push: 4.0, jumps: 3 }),
};

/// Standing or Down gives the spot dodge and a direction the roll. In the air there is one until landing.
fn dodges() -> MoveSet {
    let dodge = |windup, active, recovery, speed| Move {
        motion: Motion::Dash { speed },
        invulnerable_ticks: active,
        cooldown_ticks: 52,
        ..Move::timed(windup, active, recovery)
    };
    let in_air = |speed| Move { once_per_air: true, ..dodge(2, 13, 9, speed) };
    let spot = dodge(1, 14, 7, 0.0);
    MoveSet { ground: [spot, dodge(3, 16, 10, 8.0), spot], air: [in_air(0.0), in_air(8.0), in_air(0.0)] }
}
