//! Clash as data: its rules, its arena and the kinds of move that its fighters have.

mod attacks;
pub(super) mod specials;

use glam::Vec2;

use super::MoveSet;
use super::rules::Physics;
use super::{Bounds, Character, Defence, Grip, Hit, Kit, Layout, Physique, Piece, Rules, ShieldRules, TimeOutRule};

pub use attacks::Weight;

const GROUND_TOP: f32 = 620.0;

pub(crate) const RULES: Rules = Rules {
    stocks: 3,
    intro_ticks: 45,
    time_limit_seconds: 90,
    untimed: false,
    friendly_fire: false,
    endless: false,
    time_out: TimeOutRule::RemainingHealth,
    physics: Physics {
        gravity: 0.78,
        fastest_fall: 15.0,
        fast_fall: 0.0,
        run_speed: 6.0,
        ground: Grip { acceleration: 1.1, friction: 0.76 },
        air: Grip { acceleration: 0.7, friction: 0.95 },
        jump_speed: 17.6,
        jump_cut: 0.15,
        air_jumps: 0,
        jostle_speed: 1.2,
        grace_ticks: 6,
        drop_delay_ticks: 0,
        walls: None,
    },
    // Blockstun and drop add up so that a blocked heavy weapon can be punished and a blocked light one cannot.
    defence: Defence::Shield(ShieldRules {
        drain_per_second: 8.0,
        regain_per_second: 18.0,
        minimum: 5.0,
        cost_per_damage: 1.1,
        push: 5.0,
        blockstun_ticks: 7,
        drop_ticks: 4,
        break_stun_ticks: 50,
        strain_ticks: 30,
    }),
    bounds: Bounds { half_width: 640.0, top: 0.0, bottom: 790.0, walled: true },
    jump_rescues: true,
    launch_growth: 0.0,
    stun_growth: 0.0,
    longest_combo_ticks: 0,
    staleness: 0.0,
    keeps_moves_fresh: false,
    largest_hit: 22.0,
    invulnerable_after_hit_ticks: 22,
    return_ticks: 36,
    invulnerable_after_knockout_ticks: 132,
    late_aim_ticks: 3,
    full_protection: true,
    only_launches_cross_top: false,
    launches: None,
    ledges: None,
    handicap_step: None,
    local_hitstop: false,
    return_clearance: 0.0,
};

pub(crate) fn layout() -> Layout {
    Layout {
        pieces: vec![
            // It reaches past the bottom so that nobody is trapped beneath it.
            Piece::block(-560.0, 560.0, GROUND_TOP, RULES.bounds.bottom + 100.0),
            Piece::platform(-440.0, -200.0, 475.0),
            Piece::platform(200.0, 440.0, 475.0),
            Piece::platform(-130.0, 130.0, 350.0),
        ],
        spawns: [Vec2::new(-323.0, GROUND_TOP), Vec2::new(323.0, GROUND_TOP)].into(),
    }
}

pub(crate) fn kit(character: Character) -> Kit {
    let entry = &character.entry().clash;
    Kit {
        light: MoveSet::always(attacks::attack(entry.weight, entry.reach, entry.arc_degrees)),
        heavy: MoveSet::always(attacks::DAMAGING_JUMP),
        special: entry.special,
        follow_up: None,
        power: 1.0,
        pace: 1.0,
        toughness: 1.0,
        physique: Physique::USUAL,
    }
}

/// Every hit stuns alike, and pushes harder the more it hurts.
const fn hit(damage: f32) -> Hit {
    Hit::plain(damage, Vec2::new(3.5 + 0.35 * damage, -3.0 - 0.2 * damage), 14)
}
