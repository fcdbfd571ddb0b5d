//! The rules in a replay.

use super::FARTHEST;
use super::kit::{self, FASTEST, LONGEST_TICKS};
use crate::content::{Defence, Grip, Move, MoveSet, Physics, Rules, ShieldRules, Walls};
use crate::save::wire::Wire;
use crate::{Bounds, TimeOutRule};

pub(super) const LONGEST_INTRO_TICKS: u32 = 600;
pub(super) const LONGEST_SECONDS: u32 = 300;
const LATEST_AIM_TICKS: u8 = 12;

const TIME_OUT_RULES: &[TimeOutRule] = &[TimeOutRule::Health, TimeOutRule::StocksFirst, TimeOutRule::RemainingHealth];
const FIRST_TIME_OUT_RULES: &[TimeOutRule] = TIME_OUT_RULES.split_at(2).0;

pub(super) fn fit_version_1(rules: &Rules) -> bool {
    let uses_later_rules = rules.late_aim_ticks > 0 || rules.full_protection || rules.only_launches_cross_top;
    FIRST_TIME_OUT_RULES.contains(&rules.time_out) && !uses_later_rules
}

pub(super) fn walk(wire: &mut Wire, rules: &mut Rules) {
    wire.byte(&mut rules.stocks, 1..=9);
    rules.intro_ticks = wire.whole(rules.intro_ticks, LONGEST_INTRO_TICKS);
    rules.time_limit_seconds = wire.whole(rules.time_limit_seconds, LONGEST_SECONDS);
    wire.choice(&mut rules.time_out, if wire.version == 1 { FIRST_TIME_OUT_RULES } else { TIME_OUT_RULES });
    physics(wire, &mut rules.physics);
    defence(wire, &mut rules.defence);
    bounds(wire, &mut rules.bounds);
    wire.flag(&mut rules.jump_rescues);
    wire.real(&mut rules.launch_growth, 0.0, 5.0);
    wire.real(&mut rules.stun_growth, 0.0, 5.0);
    wire.real(&mut rules.staleness, 0.0, 0.19);
    wire.real(&mut rules.largest_hit, 0.0, 100.0);
    wire.ticks(&mut rules.longest_combo_ticks, LONGEST_TICKS);
    wire.ticks(&mut rules.invulnerable_after_hit_ticks, LONGEST_TICKS);
    wire.ticks(&mut rules.return_ticks, LONGEST_TICKS);
    wire.ticks(&mut rules.invulnerable_after_knockout_ticks, LONGEST_TICKS);
    if wire.version >= 2 {
        wire.byte(&mut rules.late_aim_ticks, 0..=LATEST_AIM_TICKS);
        wire.flag(&mut rules.full_protection);
        wire.flag(&mut rules.only_launches_cross_top);
    } else {
        (rules.late_aim_ticks, rules.full_protection, rules.only_launches_cross_top) = Default::default();
    }
}

fn physics(wire: &mut Wire, physics: &mut Physics) {
    wire.real(&mut physics.gravity, 0.05, 5.0);
    for speed in [&mut physics.fastest_fall, &mut physics.run_speed, &mut physics.jump_speed] {
        wire.real(speed, 1.0, FASTEST);
    }
    for speed in [&mut physics.fast_fall, &mut physics.jump_cut, &mut physics.jostle_speed] {
        wire.real(speed, 0.0, FASTEST);
    }
    for Grip { acceleration, friction } in [&mut physics.ground, &mut physics.air] {
        wire.real(acceleration, 0.0, FASTEST);
        wire.real(friction, 0.0, 0.99);
    }
    wire.byte(&mut physics.air_jumps, 0..=9);
    wire.ticks(&mut physics.grace_ticks, LONGEST_TICKS);
    wire.byte(&mut physics.drop_delay_ticks, 0..=60);
    wire.option(&mut physics.walls, Walls { slide_speed: 0.0, push: 0.0, jumps: 0 }, |wire, walls| {
        wire.real(&mut walls.slide_speed, 0.0, FASTEST);
        wire.real(&mut walls.push, 0.0, FASTEST);
        wire.byte(&mut walls.jumps, 0..=9);
    });
}

fn defence(wire: &mut Wire, defence: &mut Defence) {
    let dodges = Box::new(MoveSet::always(Move::timed(0, 0, 0)));
    match wire.variant(defence, &[Defence::Shield(ShieldRules::default()), Defence::Dodge(dodges)]) {
        Defence::Shield(shield) => {
            let ShieldRules { drain_per_second, regain_per_second, minimum, cost_per_damage, push, .. } = shield;
            for amount in [drain_per_second, regain_per_second, minimum, cost_per_damage, push] {
                wire.real(amount, 0.0, FASTEST);
            }
            let ShieldRules { blockstun_ticks, drop_ticks, break_stun_ticks, strain_ticks, .. } = shield;
            for ticks in [blockstun_ticks, drop_ticks, break_stun_ticks, strain_ticks] {
                wire.ticks(ticks, LONGEST_TICKS);
            }
        }
        Defence::Dodge(dodges) => kit::move_set(wire, dodges),
    }
}

fn bounds(wire: &mut Wire, bounds: &mut Bounds) {
    wire.real(&mut bounds.half_width, 640.0, FARTHEST);
    wire.real(&mut bounds.top, -FARTHEST, 0.0);
    wire.real(&mut bounds.bottom, 720.0, FARTHEST);
    wire.flag(&mut bounds.walled);
}
