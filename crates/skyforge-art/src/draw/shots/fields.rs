//! Shots that fill an area. Each is centred on the origin, and its rim in the player's colour is what hurts.

use std::f32::consts::TAU;

use glam::Vec2;

use super::forge::Seen;
use crate::canvas::painter::Painter;
use crate::color::{Color, NAVY, REWARD, WHITE};
use crate::draw::marks::{around, each_share, flicker, lightning, neon, stamp, star};
use crate::ease::{out_cubic, wave};

pub fn cloud(painter: &Painter, &Seen { radius, style, player, clock, age, .. }: &Seen) {
    let radius = radius * (0.5 + 0.5 * out_cubic(age / 8.0));
    painter.glow(0.0, 0.0, radius * 1.5, style.color.faded(0.7));
    each_share(8, &|share| {
        let puff = radius * (0.36 + 0.05 * wave(clock + share * 3.0, 1.3));
        let at = around(share + clock * 0.05) * (radius - puff);
        painter.circle(at.x, at.y, puff).fill(style.color.darkened(0.25).faded(0.4));
    });
    each_share(5, &|share| {
        let at = around(share * 2.0 - clock * 0.12) * radius * (0.2 + 0.55 * share);
        stamp(painter, style.mote(), at, 6.0, 0.0, style.debris.accent.faded(0.8));
    });
    dashed_rim(painter, radius, clock * 0.3, player);
}

pub fn well(painter: &Painter, &Seen { radius, style, player, clock, .. }: &Seen) {
    each_share(3, &|share| {
        let fallen = (share + clock * 0.9).fract();
        painter.circle(0.0, 0.0, radius * (3.0 - 2.0 * fallen * fallen)).stroke(style.color.faded(0.45 * fallen), 1.5);
    });
    painter.glow(0.0, 0.0, radius * 2.0, style.color);
    painter.circle(0.0, 0.0, radius).fill(NAVY.faded(0.75)).stroke(player, 2.0);
    each_share(5, &|arm| {
        let at = |turn: f32, reach: f32| around(arm + turn + clock * 1.1) * radius * reach;
        let (rim, bend, core) = (at(0.0, 0.95), at(0.16, 0.95), at(0.36, 0.3));
        neon(painter.begin().move_to(rim.x, rim.y).curve_to(bend.x, bend.y, core.x, core.y), style.color, 2.5);
    });
    painter.circle(0.0, 0.0, radius * 0.3).fill(NAVY).stroke(WHITE, 2.0);
}

/// It hurts at its full size from the first tick, so it starts there and hollows out.
pub fn blast(painter: &Painter, &Seen { radius, style, player, progress, .. }: &Seen) {
    painter.glow(0.0, 0.0, radius * 1.7, REWARD.faded(1.0 - progress));
    painter.circle(0.0, 0.0, radius).fill(style.color.faded(0.3 * (1.0 - progress)));
    neon(painter, player, 3.0);
    for (share, color) in [(0.97, style.color), (0.72, REWARD.lightened(0.4)), (0.45, WHITE)] {
        let reach = radius * share * (0.8 + 0.2 * out_cubic(progress));
        star(painter.rotate(0.3), 11, reach * 0.66 * (1.0 - progress * progress), reach).fill(color.faded(0.85));
    }
}

pub fn beam(painter: &Painter, &Seen { radius, style, player, clock, progress, .. }: &Seen, length: f32) {
    painter.oval_glow(length / 2.0, 0.0, length * 0.7, radius * 4.0, style.color.faded(0.8));
    painter.round_rect(0.0, -radius, length, radius * 2.0, radius).fill(style.color.faded(0.75)).stroke(player, 2.0);
    let core = radius * (0.55 + 0.12 * wave(clock, 0.09)) * (1.0 - progress.powi(3));
    painter.round_rect(0.0, -core, length, core * 2.0, core).fill(WHITE);
    each_share(6, &|share| {
        let along = (share + clock * 2.5).fract();
        painter.ellipse(length * along, 0.0, 5.0, radius * (1.8 - 0.7 * along)).stroke(style.debris.accent, 2.0);
    });
    painter.glow(length, 0.0, radius * 3.0, WHITE);
}

pub fn ball_lightning(painter: &Painter, &Seen { radius, style, player, clock, .. }: &Seen) {
    painter.circle(0.0, 0.0, radius).fill(NAVY.faded(0.5)).stroke(player, 2.0);
    each_share(4, &|share| {
        let tip = around(share + 0.1 * flicker(share, clock)) * radius * 1.9;
        lightning(painter, Vec2::ZERO, tip, style.color, clock);
    });
    painter.circle(0.0, 0.0, radius * 0.55).fill(WHITE);
}

/// Where a blast or a bolt is about to appear: a ring closes on its size.
pub fn warning(painter: &Painter, &Seen { radius, style, player, clock, .. }: &Seen, ticks_left: f32) {
    painter.circle(0.0, 0.0, radius).fill(style.color.faded(0.16));
    painter.circle(0.0, 0.0, radius + 2.0 * ticks_left).stroke(style.color.faded(0.8), 2.0);
    dashed_rim(painter, radius, clock * 4.0, player);
}

fn dashed_rim(painter: &Painter, radius: f32, radians: f32, color: Color) {
    each_share(10, &|share| {
        let from = share * TAU + radians;
        painter.begin().arc(0.0, 0.0, radius, from, from + 0.38).stroke(color, 2.2);
    });
}
