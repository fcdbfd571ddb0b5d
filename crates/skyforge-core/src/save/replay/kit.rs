//! The moves and bodies in a replay.

use glam::Vec2;

use super::{FARTHEST, vector};
use crate::content::{Effect, Hit, Landing, MoveSet, Origin, Physique};
use crate::save::wire::Wire;
use crate::{Boon, EffectKind, Flight, Guard, Kit, Motion, Move, Shot, ShotKind, Status, Strike, Swing, Volley};

pub(super) const LONGEST_TICKS: u16 = 1_800;
/// In pixels a tick.
pub(super) const FASTEST: f32 = 60.0;
const NO_HIT: Hit = Hit::plain(0.0, Vec2::ZERO, 0);

pub(super) fn walk(wire: &mut Wire, kit: &mut Kit) {
    move_set(wire, &mut kit.light);
    move_set(wire, &mut kit.heavy);
    one_move(wire, &mut kit.special);
    wire.option(&mut kit.follow_up, Move::timed(0, 0, 0), one_move);
    [&mut kit.power, &mut kit.pace, &mut kit.toughness].into_iter().for_each(|times| wire.real(times, 0.1, 4.0));
    if wire.version >= 3 {
        physique(wire, &mut kit.physique);
    } else {
        kit.physique = Physique::USUAL;
    }
}

fn physique(wire: &mut Wire, physique: &mut Physique) {
    let Physique {
        size,
        width,
        weight,
        run_speed,
        run_acceleration,
        braking,
        air_speed,
        air_acceleration,
        gravity,
        fall_speed,
        jump_height,
        air_jump_height,
        extra_air_jumps,
        extra_wall_jumps,
        glide_speed,
    } = physique;
    [size, width].into_iter().for_each(|times| wire.real(times, 0.5, 2.0));
    let of_running = [weight, run_speed, run_acceleration, braking];
    let of_jumping = [air_speed, air_acceleration, gravity, fall_speed, jump_height, air_jump_height];
    of_running.into_iter().chain(of_jumping).for_each(|times| wire.real(times, 0.25, 4.0));
    [extra_air_jumps, extra_wall_jumps].into_iter().for_each(|jumps| wire.byte(jumps, 0..=9));
    wire.option(glide_speed, 0.0, |wire, speed| wire.real(speed, 0.5, FASTEST));
}

/// A move that repeats the one before it takes a byte.
pub(super) fn move_set(wire: &mut Wire, set: &mut MoveSet) {
    let mut previous = Move::timed(0, 0, 0);
    for one in set.ground.iter_mut().chain(&mut set.air) {
        let mut repeats = *one == previous;
        wire.flag(&mut repeats);
        if repeats {
            *one = previous
        } else {
            one_move(wire, one)
        }
        wire.require(one.active_ticks > 0);
        previous = *one;
    }
}

fn one_move(wire: &mut Wire, one: &mut Move) {
    let Move { windup_ticks, active_ticks, recovery_ticks, cooldown_ticks, charge_ticks, .. } = one;
    for ticks in [windup_ticks, active_ticks, recovery_ticks, cooldown_ticks, charge_ticks] {
        wire.ticks(ticks, LONGEST_TICKS);
    }
    wire.require(one.active_ticks > 0);
    let swing = Swing { from_degrees: 0.0, to_degrees: 0.0, reach: 0.0 };
    wire.option(&mut one.strike, Strike::single(swing, NO_HIT), strike);
    let shot = Shot::blast(0.0, NO_HIT);
    wire.option(&mut one.volley, Volley::single(Origin::Floor, shot), volley);
    wire.option(&mut one.boon, Boon { status: Status::Barrier, strength: 0.0, ticks: 0 }, |wire, boon| {
        wire.choice(&mut boon.status, Status::ALL);
        let is_share = matches!(boon.status, Status::Slowed | Status::Weakened | Status::Enraged);
        wire.real(&mut boon.strength, 0.0, if is_share { 1.0 } else { 100.0 });
        wire.ticks(&mut boon.ticks, LONGEST_TICKS);
    });
    motion(wire, &mut one.motion);
    wire.real(&mut one.steering, 0.0, 2.0);
    wire.choice(&mut one.guard, &[Guard::None, Guard::Armor, Guard::Counter, Guard::Reflect]);
    wire.ticks(&mut one.landing_lag_ticks, LONGEST_TICKS);
    wire.ticks(&mut one.invulnerable_ticks, LONGEST_TICKS);
    wire.flag(&mut one.once_per_air);
    wire.flag(&mut one.cancels_into_light);
}

fn strike(wire: &mut Wire, strike: &mut Strike) {
    wire.real(&mut strike.swing.from_degrees, -720.0, 720.0);
    wire.real(&mut strike.swing.to_degrees, -720.0, 720.0);
    wire.real(&mut strike.swing.reach, 10.0, 400.0);
    wire.byte(&mut strike.hits, 1..=20);
    wire.flag(&mut strike.grabs);
    hit(wire, &mut strike.hit);
}

fn hit(wire: &mut Wire, hit: &mut Hit) {
    wire.real(&mut hit.damage, 0.0, 100.0);
    vector(wire, &mut hit.launch, FASTEST);
    wire.ticks(&mut hit.stun_ticks, LONGEST_TICKS);
    for effect in &mut hit.effects {
        wire.option(effect, Effect { kind: EffectKind::Burn, strength: 0.0, ticks: 0 }, |wire, effect| {
            wire.choice(&mut effect.kind, EffectKind::ALL);
            let is_share = !matches!(effect.kind, EffectKind::Burn | EffectKind::Poison | EffectKind::Launch);
            wire.real(&mut effect.strength, 0.0, if is_share { 1.0 } else { FASTEST });
            wire.ticks(&mut effect.ticks, LONGEST_TICKS);
        });
    }
}

fn motion(wire: &mut Wire, motion: &mut Motion) {
    const BLANKS: [Motion; 6] = [
        Motion::None,
        Motion::Leap { speed: 0.0 },
        Motion::Dash { speed: 0.0 },
        Motion::Lunge { velocity: Vec2::ZERO },
        Motion::Dive { rise: 0.0, velocity: Vec2::ZERO },
        Motion::Blink { range: 0.0 },
    ];
    match wire.variant(motion, &BLANKS) {
        Motion::None => {}
        Motion::Leap { speed } | Motion::Dash { speed } => wire.real(speed, -FASTEST, FASTEST),
        Motion::Lunge { velocity } => vector(wire, velocity, FASTEST),
        Motion::Dive { rise, velocity } => {
            wire.real(rise, 0.0, FASTEST);
            vector(wire, velocity, FASTEST);
        }
        Motion::Blink { range } => wire.real(range, 0.0, FARTHEST),
    }
}

fn volley(wire: &mut Wire, volley: &mut Volley) {
    shot(wire, &mut volley.shot);
    wire.byte(&mut volley.count, 1..=12);
    let blanks = [Origin::HAND, Origin::Floor, Origin::Sky { y: 0.0, spacing: 0.0, scatter: 0.0 }];
    match wire.variant(&mut volley.origin, &blanks) {
        Origin::Hand { spread } => wire.real(spread, 0.0, FASTEST),
        Origin::Floor => {}
        Origin::Sky { y, spacing, scatter } => {
            [y, spacing, scatter].into_iter().for_each(|length| wire.real(length, -FARTHEST, FARTHEST));
        }
    }
    wire.ticks(&mut volley.warning_ticks, LONGEST_TICKS);
    wire.ticks(&mut volley.stagger_ticks, LONGEST_TICKS);
}

fn shot(wire: &mut Wire, shot: &mut Shot) {
    wire.choice(&mut shot.kind, ShotKind::ALL);
    flight(wire, &mut shot.flight);
    wire.real(&mut shot.radius, 1.0, 1_000.0);
    wire.ticks(&mut shot.life_ticks, LONGEST_TICKS);
    wire.require(shot.life_ticks > 0);
    wire.choice(&mut shot.landing, &[Landing::Burst, Landing::Bounce, Landing::Stick, Landing::Slide, Landing::Pass]);
    wire.option(&mut shot.rehit_ticks, 0, |wire, ticks| wire.ticks(ticks, u16::MAX));
    wire.real(&mut shot.blast_radius, 0.0, 1_000.0);
    wire.ticks(&mut shot.fire_every_ticks, LONGEST_TICKS);
    hit(wire, &mut shot.hit);
}

fn flight(wire: &mut Wire, flight: &mut Flight) {
    const BLANKS: [Flight; 7] = [
        Flight::Thrown { velocity: Vec2::ZERO, gravity: 0.0 },
        Flight::Shock,
        Flight::Seeking { speed: 0.0, turn: 0.0 },
        Flight::Returning { speed: 0.0 },
        Flight::Orbit { distance: 0.0 },
        Flight::Field { speed: 0.0, pull: 0.0 },
        Flight::Beam { length: 0.0 },
    ];
    match wire.variant(flight, &BLANKS) {
        Flight::Thrown { velocity, gravity } => {
            vector(wire, velocity, FASTEST);
            wire.real(gravity, 0.0, 5.0);
        }
        Flight::Shock => {}
        Flight::Seeking { speed, turn: change } | Flight::Field { speed, pull: change } => {
            wire.real(speed, 0.0, FASTEST);
            wire.real(change, 0.0, FASTEST);
        }
        Flight::Returning { speed } => wire.real(speed, 1.0, FASTEST),
        Flight::Orbit { distance: length } | Flight::Beam { length } => wire.real(length, 1.0, FARTHEST),
    }
}
