//! Statuses and stances, drawn round a fighter's centre. Each has its own shape, so that none rests on colour.

use std::f32::consts::{FRAC_PI_2, PI, TAU};

use glam::Vec2;
use skyforge_core::{Action, Fighter, Guard, Match, MovePhase, PlayerId, Status};

use super::marks::{around, each_share, flicker, neon, polygon, ribbon, stamp, star};
use crate::art::bits;
use crate::canvas::painter::Painter;
use crate::color::{self, Color, DAMAGE, ICE, IMPACT, NAVY, PLAYERS, REWARD, SHIELD, WHITE};
use crate::ease::wave;
use crate::presentation::Presentation;

const RADIUS: f32 = 51.0;
/// A rig's head stands above its hurtbox, so whatever encloses it is centred this much higher.
const LIFT: f32 = 7.0;
const FLOOR: f32 = Fighter::HEIGHT / 2.0;
/// A status fades over its last ticks, which warns that it is ending.
const FADE_TICKS: f32 = 20.0;
/// A launch faster than this, in pixels a tick, leaves a trail.
const LAUNCH_SPEED: f32 = 4.0;

const CROSS: &str = "M-.33-1h.66v.67H1v.66H.33V1h-.66V.33H-1v-.66h.67z";
const DOWN_ARROW: &str = "M-.35-1h.7v.9H.9L0 1-.9-.1h.55z";
const ICE_BLOCK: &str = "M-33 33-38-14-24-46-6-41 8-54 30-38 38-4 32 33z";
const ICE_FACETS: &str = "M-24-46-21-14-38-14M-21-14-26 33M8-54 23-22 38-4M23-22 24 33";

pub fn draw_behind(painter: &Painter, fight: &Match, presentation: &Presentation, player: PlayerId) {
    let fighter = fight.fighter(player);
    if presentation.is_doomed[player] {
        ribbon(painter, &presentation.wakes[player], 50.0, DAMAGE.faded(0.8));
        ribbon(painter, &presentation.wakes[player], 26.0, PLAYERS[player]);
    } else if fighter.action() == Action::Hitstun && !presentation.is_walled() {
        let force = (fighter.velocity().length() - LAUNCH_SPEED) / LAUNCH_SPEED;
        ribbon(painter, &presentation.wakes[player], 22.0, PLAYERS[player].faded(force.clamp(0.0, 1.0)));
    }
    each_status(painter, fighter, presentation.centre(player), &|status, color| match status {
        Status::Burning => flames(painter, color, presentation.clock),
        Status::Enraged => rage(painter, color, presentation.clock),
        Status::Thorns => thorns(painter, color, presentation.clock),
        Status::Poisoned | Status::Mending | Status::Weakened => painter.steady_glow(0.0, 0.0, 74.0, color),
        Status::Slowed | Status::Barrier => {}
    });
}

pub fn draw_in_front(painter: &Painter, fight: &Match, presentation: &Presentation, player: PlayerId) {
    let (fighter, centre, clock) = (fight.fighter(player), presentation.centre(player), presentation.clock);
    each_status(painter, fighter, centre, &|status, color| match status {
        Status::Burning => drift(painter, bits::FLAME, color.lightened(0.3), -clock * 1.6),
        Status::Poisoned => bubbles(painter, color, clock),
        Status::Slowed => shackles(painter, color, clock),
        Status::Weakened => drift(painter, DOWN_ARROW, color, clock * 0.8),
        Status::Mending => drift(painter, CROSS, color, -clock * 0.8),
        Status::Barrier => bubble(painter.translate(0.0, -LIFT), color, clock),
        Status::Enraged | Status::Thorns => {}
    });
    painter.scoped(|| {
        draw_stance(
            painter.translate(centre.x, centre.y).scale(fighter.size(), fighter.size()).translate(0.0, -LIFT),
            fight,
            player,
            clock,
        )
    });
}

fn each_status(painter: &Painter, fighter: &Fighter, centre: Vec2, draw: &dyn Fn(Status, Color)) {
    for &status in Status::ALL.iter().filter(|&&status| fighter.status_ticks(status) > 0) {
        painter.scoped(|| {
            painter.translate(centre.x, centre.y).scale(fighter.size(), fighter.size());
            painter.fade((f32::from(fighter.status_ticks(status)) / FADE_TICKS).min(1.0));
            draw(status, color::of_status(status));
        });
    }
}

fn draw_stance(painter: &Painter, fight: &Match, player: PlayerId, clock: f32) {
    let fighter = fight.fighter(player);
    if fighter.action() == Action::Frozen {
        return ice(painter);
    }
    let Some(doing) = fight.current_move(player) else { return };
    let phase = doing.phase_at(fighter.action_ticks());
    if phase == MovePhase::Windup && fighter.charged_ticks() > 0 {
        charge(painter, f32::from(fighter.charged_ticks()) / f32::from(doing.charge_ticks), clock);
    }
    match (doing.guard, phase) {
        (Guard::Armor, MovePhase::Windup | MovePhase::Active) => armour(painter),
        (Guard::Counter, MovePhase::Active) => counter(painter, clock),
        (Guard::Reflect, MovePhase::Active) => mirror(painter, clock),
        _ => {}
    }
}

fn flames(painter: &Painter, color: Color, clock: f32) {
    painter.steady_glow(0.0, 0.0, 76.0, color);
    each_share(5, &|share| {
        let way = around(0.46 + share * 0.72);
        let (at, size) = (way * Vec2::new(24.0, 34.0), 23.0 + 4.0 * flicker(share, clock));
        stamp(painter, bits::FLAME, at, size, way.x * 0.3, color);
        stamp(painter, bits::FLAME, at, size * 0.55, way.x * 0.3, REWARD.lightened(0.55));
    });
}

fn rage(painter: &Painter, color: Color, clock: f32) {
    painter.steady_glow(0.0, 0.0, 84.0, color);
    painter.begin().move_to(-22.0, FLOOR);
    each_share(15, &|share| {
        let is_spike = (share * 15.0).round() % 2.0 == 0.0;
        let reach = if is_spike { 55.0 + 7.0 * flicker(share, clock) } else { 38.0 };
        let point = around(0.46 + share * 0.62) * Vec2::new(0.85, 1.35) * reach;
        painter.line_to(point.x, point.y);
    });
    painter.line_to(22.0, FLOOR).fill(color.faded(0.45)).stroke(color.lightened(0.35), 2.0);
}

fn thorns(painter: &Painter, color: Color, clock: f32) {
    star(painter.rotate(clock * 0.7), 12, 33.0, 54.0 + 2.0 * wave(clock, 0.6));
    painter.fill(color.darkened(0.45).faded(0.6)).stroke(NAVY, 4.5).stroke(color, 2.0);
}

/// Small signs that pass the body on both sides: downwards as `travel` grows, and upwards as it shrinks.
fn drift(painter: &Painter, sign: &'static str, color: Color, travel: f32) {
    each_share(4, &|share| {
        let along = (share + travel).rem_euclid(1.0);
        let at = Vec2::new((28.0 + 12.0 * share) * around(share * 2.0).x, 70.0 * along - 48.0);
        let size = 8.5 * wave(along, 2.0).sqrt();
        stamp(painter, sign, at, size + 1.8, 0.0, NAVY.faded(0.7));
        stamp(painter, sign, at, size, 0.0, color);
    });
}

fn bubbles(painter: &Painter, color: Color, clock: f32) {
    each_share(7, &|share| {
        let along = (share + clock * 0.7).fract();
        let (x, y) = (30.0 * around(share * 3.0).x + 3.0 * wave(along, 0.5), 12.0 - 66.0 * along);
        let color = color.faded(1.0 - along.powi(4));
        painter.circle(x, y, 2.5 + 5.0 * along).fill(color.faded(0.35)).stroke(color, 1.8);
    });
}

/// Bands round the legs, and a slow clock.
fn shackles(painter: &Painter, color: Color, clock: f32) {
    for (y, half_width) in [(FLOOR - 2.0, 32.0), (FLOOR - 11.0, 25.0)] {
        neon(painter.ellipse(0.0, y, half_width + 2.0 * wave(clock, 1.4), 5.0), color, 2.4);
    }
    let hand = around(clock * 0.4) * 6.5;
    painter.translate(-33.0, -30.0).circle(0.0, 0.0, 10.0).fill(NAVY).stroke(color, 2.5);
    painter.polyline(&[(0.0, -5.0), (0.0, 0.0), (hand.x, hand.y)]).stroke(WHITE, 1.8);
}

fn bubble(painter: &Painter, color: Color, clock: f32) {
    let radius = RADIUS + 1.5 * wave(clock, 0.9);
    neon(painter.circle(0.0, 0.0, radius).fill(color.faded(0.16)), color, 2.4);
    painter.begin().arc(0.0, 0.0, radius - 8.0, -2.7, -1.9).stroke(WHITE.faded(0.7), 3.0);
}

fn ice(painter: &Painter) {
    painter.fill_svg(ICE_BLOCK, ICE.faded(0.36));
    painter.stroke_svg(ICE_FACETS, WHITE.faded(0.6), 1.3);
    painter.stroke_svg(ICE_BLOCK, WHITE, 2.2);
}

/// A gauge that closes as the charge fills, with light streaming in.
fn charge(painter: &Painter, filled: f32, clock: f32) {
    painter.circle(0.0, 0.0, RADIUS).stroke(NAVY.faded(0.6), 6.0);
    neon(painter.begin().arc(0.0, 0.0, RADIUS, -FRAC_PI_2, TAU * filled - FRAC_PI_2), REWARD, 4.0);
    each_share(9, &|share| {
        let (way, along) = (around(share), (share * 4.0 + clock * 3.0).fract());
        let (head, tail) = (way * (88.0 - 40.0 * along), way * (104.0 - 46.0 * along));
        painter.line(head.x, head.y, tail.x, tail.y).stroke(REWARD.lightened(0.5).faded(along), 2.2);
    });
}

/// Six steel plates.
fn armour(painter: &Painter) {
    each_share(6, &|share| {
        painter.begin().arc(0.0, 0.0, RADIUS - 4.0, share * TAU - 0.36, share * TAU + 0.36);
        painter.stroke(NAVY, 9.0).stroke(REWARD, 6.0).stroke(IMPACT, 2.0);
    });
}

/// A diamond with a glint at each corner.
fn counter(painter: &Painter, clock: f32) {
    neon(polygon(painter, 4, Vec2::ZERO, RADIUS + 7.0, 0.0), REWARD, 2.4);
    each_share(4, &|share| {
        stamp(painter, bits::TWINKLE, around(share) * (RADIUS + 7.0), 13.0 + 3.0 * wave(clock, 0.2), 0.0, WHITE);
    });
}

/// A hexagon of glass with a sheen across it.
fn mirror(painter: &Painter, clock: f32) {
    neon(polygon(painter, 6, Vec2::ZERO, RADIUS + 3.0, 0.25).fill(SHIELD.faded(0.2)), SHIELD, 3.0);
    let sheen = 20.0 * wave(clock, 0.7);
    painter.rotate(PI / 6.0).line(sheen, -36.0, sheen, 36.0).stroke(WHITE.faded(0.35), 6.0);
}
