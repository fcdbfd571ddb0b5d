//! How each body plan runs, jumps, attacks, is hurt, hangs, wins and loses.

use std::f32::consts::PI;

use skyforge_core::Plan;

use super::carriage::{Carriage, Moment};
use crate::ease::wave;

const REST: Carriage = Carriage::REST;

pub fn carriage(plan: Plan, moment: Moment, clock: f32) -> Carriage {
    match plan {
        Plan::Upright => upright(moment, clock),
        Plan::FourLegged => four_legged(moment, clock),
        Plan::Serpent => serpent(moment, clock),
        Plan::Flier => flier(moment, clock),
        Plan::ManyLegged => many_legged(moment, clock),
        Plan::Vehicle => vehicle(moment, clock),
        Plan::Hopper => hopper(moment, clock),
    }
}

/// It waddles, and throws its weight behind a blow.
fn upright(moment: Moment, clock: f32) -> Carriage {
    match moment {
        Moment::Grounded { pace, stride, surge } => REST
            .shifted(0.0, -3.5 * pace * stride.sin().abs())
            .pitched(pace * (0.16 + 0.07 * stride.sin()) + 0.25 * surge.min(0.0))
            .stretched(0.02 * wave(clock, 1.2))
            .on_legs(0.9 * pace * stride.cos(), -0.9 * pace * stride.cos(), 1.0),
        Moment::Airborne { fall } => REST.pitched(0.12 * fall).stretched(-0.08 * fall).on_legs(-0.5, 0.4, 0.85),
        Moment::WindingUp => REST.shifted(-6.0, 2.0).pitched(-0.24).stretched(-0.08),
        Moment::Striking(way) => REST.shifted(8.0 * way.x, 3.0 * way.y).pitched(0.22 * way.x + 0.2 * way.y),
        Moment::Ducking => REST.shifted(-2.0, 5.0).stretched(-0.2).on_legs(-0.5, 0.5, 0.6),
        Moment::Hurt => REST.pitched(-0.45).on_legs(0.6, 0.9, 1.0),
        Moment::Hanging => REST.shifted(-5.0, 0.0).pitched(0.2 + 0.04 * wave(clock, 0.9)).stretched(0.08).on_legs(
            0.4 * wave(clock, 0.45),
            -0.4 * wave(clock, 0.45),
            1.1,
        ),
        Moment::Cheering => REST.pitched(0.16 * wave(clock, 1.1)).on_legs(-0.5, 0.5, 1.0),
        Moment::Beaten => REST.shifted(0.0, 8.0).pitched(0.3).stretched(-0.1).on_legs(-0.8, 0.8, 0.5),
    }
}

/// It gallops, pounces from a crouch, and rears up to win.
fn four_legged(moment: Moment, clock: f32) -> Carriage {
    match moment {
        Moment::Grounded { pace, stride, surge } => REST
            .shifted(0.0, -6.0 * pace * stride.sin().max(0.0))
            .pitched(-0.13 * pace * stride.cos() + 0.18 * surge.min(0.0))
            .stretched(0.018 * wave(clock, 1.1) - 0.05 * pace * stride.sin())
            .on_legs(-pace * stride.sin(), pace * (stride + 0.7).sin() - surge.min(0.0), 1.0),
        Moment::Airborne { fall } => REST.pitched(0.4 * fall).on_legs(-0.9, 0.7 + 0.3 * fall, 0.85),
        Moment::WindingUp => REST.shifted(-8.0, 0.0).pitched(0.14).stretched(-0.08).on_legs(0.5, 0.9, 0.6),
        Moment::Striking(way) => {
            REST.shifted(14.0 * way.x, 5.0 * way.y).pitched(0.5 * way.y - 0.1).stretched(-0.1).on_legs(-1.1, 1.0, 1.0)
        }
        Moment::Ducking => REST.stretched(-0.12).on_legs(-1.4, 1.4, 0.4),
        Moment::Hurt => REST.pitched(-0.4).stretched(0.1).on_legs(0.7, 0.7, 1.1),
        Moment::Hanging => REST.shifted(-4.0, 0.0).pitched(-1.1).on_legs(0.5 * wave(clock, 0.3), 0.6, 1.0),
        Moment::Cheering => REST.pitched(-0.7).on_legs(-0.7, 0.5 * wave(clock, 0.28), 1.0),
        Moment::Beaten => REST.pitched(0.08).stretched(-0.06).on_legs(-2.6, 2.6, 0.3),
    }
}

/// A wave runs from its head to its tail. It coils to strike.
fn serpent(moment: Moment, clock: f32) -> Carriage {
    let ripple =
        |height: f32, phase: f32| [(phase - 1.8).sin(), 0.6 * phase.sin(), -0.3 * phase.sin()].map(|y| y * height);
    let idling = clock * 3.4;
    match moment {
        Moment::Grounded { pace, stride, .. } => REST
            .shifted(0.0, 1.5 * idling.cos())
            .stretched(-0.07 * pace * (1.0 + stride.sin()))
            .bent(ripple(3.0 + 7.0 * pace, idling + stride)),
        Moment::Airborne { fall } => REST.pitched(0.6 * fall).bent(ripple(6.0, clock * 13.0)),
        Moment::WindingUp => REST.shifted(-10.0, 0.0).pitched(-0.2).stretched(0.24).bent([-7.0, 5.0, -2.0]),
        Moment::Striking(way) => REST.shifted(14.0 * way.x, 6.0 * way.y).pitched(0.6 * way.y).stretched(-0.24),
        Moment::Ducking => REST.stretched(-0.3).bent(ripple(5.0, clock * 20.0)),
        Moment::Hurt => REST.pitched(-0.35).bent(ripple(11.0, clock * 34.0)),
        Moment::Hanging => REST.shifted(3.0, 0.0).pitched(-1.15).bent([9.0 * wave(clock, 0.8), -2.0, 6.0]),
        Moment::Cheering => REST.pitched(-0.35 + 0.4 * wave(clock, 0.55)).bent(ripple(9.0, clock * 11.0)),
        Moment::Beaten => REST.shifted(0.0, 4.0).pitched(0.12).stretched(-0.25).bent([5.0, 0.0, 3.0]),
    }
}

/// It hovers on beating wings, rises to wind up, and swoops.
fn flier(moment: Moment, clock: f32) -> Carriage {
    let beat = |height: f32, period: f32| [1.0, 0.4, 1.0].map(|share| share * height * wave(clock, period));
    let hovering = REST.shifted(0.0, -7.0 - 2.5 * wave(clock, 1.0));
    match moment {
        Moment::Grounded { pace, surge, .. } => {
            hovering.pitched(0.22 * pace + 0.3 * surge).bent(beat(4.0 + 3.0 * pace, 0.33))
        }
        Moment::Airborne { fall } if fall < 0.0 => REST.pitched(0.35 * fall).bent(beat(10.0, 0.2)),
        Moment::Airborne { fall } => REST.pitched(0.4 * fall).bent([-6.0, -2.0, -6.0]),
        Moment::WindingUp => REST.shifted(-8.0, -14.0).pitched(-0.35).bent([-10.0, -4.0, -10.0]),
        Moment::Striking(way) => {
            REST.shifted(14.0 * way.x, 6.0 * way.y).pitched(0.25 + 0.5 * way.y).bent([8.0, 3.0, 8.0])
        }
        Moment::Ducking => REST.stretched(-0.22).bent([7.0, 3.0, 7.0]),
        Moment::Hurt => REST.pitched(-0.6).bent(beat(9.0, 0.11)),
        Moment::Hanging => REST.shifted(-3.0, 0.0).pitched(-0.8).bent(beat(8.0, 0.25)),
        Moment::Cheering => {
            hovering.shifted(10.0 * wave(clock, 1.1), -6.0).pitched(0.4 * wave(clock + 0.27, 1.1)).bent(beat(9.0, 0.2))
        }
        Moment::Beaten => REST.pitched(0.45).stretched(-0.12).bent([7.0, 3.0, 4.0]),
    }
}

/// It scuttles low and level, and ends up on its back.
fn many_legged(moment: Moment, clock: f32) -> Carriage {
    let scrabbling =
        |body: Carriage, slant: f32, phase: f32| body.on_legs(slant * phase.sin(), slant * (phase + 1.2).sin(), 1.0);
    match moment {
        Moment::Grounded { pace, stride, .. } => {
            let phase = clock * 4.0 + 2.2 * stride;
            scrabbling(
                REST.shifted(0.0, -pace * phase.sin().abs()).pitched(0.05 * pace * phase.cos()),
                0.08 + 0.55 * pace,
                phase,
            )
        }
        Moment::Airborne { fall } => REST.pitched(0.15 * fall).on_legs(-0.3, 0.3, 1.0 - 0.25 * fall),
        Moment::WindingUp => REST.shifted(-5.0, 0.0).pitched(-0.5).on_legs(-0.3, 0.3, 1.2),
        Moment::Striking(way) => {
            REST.shifted(13.0 * way.x, 4.0 * way.y).pitched(0.2 + 0.4 * way.y).on_legs(-0.7, -0.5, 0.9)
        }
        Moment::Ducking => REST.stretched(-0.12).on_legs(0.0, 0.0, 0.35),
        Moment::Hurt => REST.pitched(-0.4).on_legs(0.6, -0.6, 0.6),
        Moment::Hanging => scrabbling(REST.shifted(-2.0, 0.0).pitched(-1.35), 0.3, clock * 12.0),
        Moment::Cheering => {
            scrabbling(REST.shifted(9.0 * wave(clock, 0.7), 0.0).pitched(0.2 * wave(clock, 0.7)), 0.6, clock * 30.0)
        }
        Moment::Beaten => scrabbling(REST.pitched(-PI), 0.25, clock * 7.0),
    }
}

/// Its engine shakes it. It pulls a wheelie as it sets off, backs up to wind up, and rams.
fn vehicle(moment: Moment, clock: f32) -> Carriage {
    match moment {
        Moment::Grounded { pace, stride, surge } => REST
            .shifted(0.0, -1.5 * pace * (1.3 * stride).sin().abs())
            .pitched(-0.22 * surge - 0.04 * pace)
            .stretched(0.014 * wave(clock, 0.14) - 0.06 * pace),
        Moment::Airborne { fall } => REST.pitched(0.3 * fall - 0.1),
        Moment::WindingUp => REST.shifted(-12.0, 0.0).pitched(-0.16).stretched(0.1 + 0.03 * wave(clock, 0.07)),
        Moment::Striking(way) => REST.shifted(17.0 * way.x, 4.0 * way.y).pitched(0.55 * way.y).stretched(-0.14),
        Moment::Ducking => REST.stretched(-0.24),
        Moment::Hurt => REST.pitched(-0.3).stretched(0.26),
        Moment::Hanging => {
            REST.shifted(-1.0, 0.0).pitched(-1.2 + 0.05 * wave(clock, 0.5)).stretched(0.014 * wave(clock, 0.1))
        }
        Moment::Cheering => REST.pitched(-0.5 + 0.1 * wave(clock, 0.3)),
        Moment::Beaten => REST.pitched(0.1).stretched(-0.2 + 0.015 * wave(clock, 0.9)),
    }
}

/// It never walks: it squashes and springs.
fn hopper(moment: Moment, clock: f32) -> Carriage {
    match moment {
        Moment::Grounded { pace, stride, .. } => {
            let height = (stride / 2.0).sin().abs();
            REST.shifted(0.0, -15.0 * pace * height)
                .pitched(pace * (0.1 - 0.2 * stride.sin()))
                .stretched(0.04 * wave(clock, 0.8) + pace * (0.34 * height.sqrt() - 0.24))
                .on_legs(-0.6 * pace * height, -0.4 * pace * height, 1.0)
        }
        Moment::Airborne { fall } => REST.pitched(0.25 * fall).stretched(0.18 * fall.abs()).on_legs(-0.6, -0.3, 1.1),
        Moment::WindingUp => REST.shifted(-5.0, 0.0).pitched(-0.12).stretched(-0.3),
        Moment::Striking(way) => {
            REST.shifted(12.0 * way.x, 5.0 * way.y - 5.0).pitched(0.45 * way.x + 0.2 * way.y).stretched(0.16)
        }
        Moment::Ducking => REST.stretched(-0.36),
        Moment::Hurt => REST.pitched(-0.35).stretched(0.16 * wave(clock, 0.16)),
        Moment::Hanging => {
            REST.shifted(-4.0, 0.0).pitched(0.25).stretched(0.2 + 0.04 * wave(clock, 0.7)).on_legs(-0.2, 0.3, 1.2)
        }
        Moment::Cheering => REST.pitched(0.35 * wave(clock, 1.1)).stretched(0.24 * wave(clock, 1.1).abs() - 0.12),
        Moment::Beaten => REST.pitched(-PI / 2.0),
    }
}
