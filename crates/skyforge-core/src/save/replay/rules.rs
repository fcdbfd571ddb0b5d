//! The rules in a replay.

use super::FARTHEST;
use super::kit::{self, FASTEST, LONGEST_TICKS};
use crate::content::{
    Defence, Grip, HandicapStep, Launches, Ledges, Move, MoveSet, Physics, Rules, ShieldRules, Walls,
};
use crate::save::wire::Wire;
use crate::{Bounds, MatchRules, TimeOutRule};

const LONGEST_INTRO_TICKS: u32 = 600;
const LONGEST_SECONDS: u32 = *MatchRules::SECONDS.end();
const LONGEST_SECONDS_BEFORE_VERSION_4: u32 = 300;
const LATEST_AIM_TICKS: u8 = 12;

const TIME_OUT_RULES: &[TimeOutRule] = &[TimeOutRule::Health, TimeOutRule::StocksFirst, TimeOutRule::RemainingHealth];
const FIRST_TIME_OUT_RULES: &[TimeOutRule] = TIME_OUT_RULES.split_at(2).0;

/// The oldest version of the format that has room for `rules`.
pub(super) fn oldest_version(rules: &Rules) -> u8 {
    let has_launch_game = rules.launches.is_some() || rules.ledges.is_some();
    let has_party_rules = rules.friendly_fire || rules.handicap_step.is_some();
    let has_crowd_rules = rules.local_hitstop || rules.return_clearance != 0.0;
    let is_long = rules.untimed || rules.time_limit_seconds > LONGEST_SECONDS_BEFORE_VERSION_4;
    let has_second_rules = rules.late_aim_ticks > 0 || rules.full_protection || rules.only_launches_cross_top;
    if has_launch_game || has_party_rules || has_crowd_rules || is_long {
        4
    } else if has_second_rules || !FIRST_TIME_OUT_RULES.contains(&rules.time_out) {
        2
    } else {
        1
    }
}

pub(super) fn walk(wire: &mut Wire, rules: &mut Rules) {
    wire.byte(&mut rules.stocks, 1..=9);
    rules.intro_ticks = wire.whole(rules.intro_ticks, LONGEST_INTRO_TICKS);
    let longest_seconds = if wire.version >= 4 { LONGEST_SECONDS } else { LONGEST_SECONDS_BEFORE_VERSION_4 };
    rules.time_limit_seconds = wire.whole(rules.time_limit_seconds, longest_seconds);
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
    // Reading starts from Clash's rules, in which all of these are off.
    if wire.version >= 4 {
        wire.flag(&mut rules.untimed);
        wire.flag(&mut rules.friendly_fire);
        wire.flag(&mut rules.local_hitstop);
        wire.real(&mut rules.return_clearance, 0.0, FARTHEST);
        wire.option(&mut rules.launches, Launches::default(), launches);
        wire.option(&mut rules.ledges, Ledges::default(), ledges);
        wire.option(&mut rules.handicap_step, HandicapStep::default(), handicap_step);
    }
}

fn launches(wire: &mut Wire, launches: &mut Launches) {
    wire.real(&mut launches.late_growth, 0.0, 20.0);
    wire.real(&mut launches.top_speed, 1.0, FASTEST);
    wire.real(&mut launches.fast_speed, 1.0, FASTEST);
    wire.real(&mut launches.drag, 0.0, 1.0);
    wire.real(&mut launches.stun_per_speed, 0.0, 5.0);
    wire.real(&mut launches.steering, 0.0, 0.05);
}

fn ledges(wire: &mut Wire, ledges: &mut Ledges) {
    wire.real(&mut ledges.reach, 0.0, 100.0);
    wire.byte(&mut ledges.catches, 0..=9);
    let Ledges { invulnerable_ticks, longest_hang_ticks, climb_ticks, recatch_ticks, .. } = ledges;
    for ticks in [invulnerable_ticks, longest_hang_ticks, climb_ticks, recatch_ticks] {
        wire.ticks(ticks, LONGEST_TICKS);
    }
}

fn handicap_step(wire: &mut Wire, HandicapStep { power, toughness, weight }: &mut HandicapStep) {
    for share in [power, toughness, weight] {
        wire.real(share, 0.0, 2.0);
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
