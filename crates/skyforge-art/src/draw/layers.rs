//! The effect layers of moves. All go behind the fighters; shards and smoke are particles.

use glam::Vec2;
use skyforge_core::skin::LayerKind;

use super::fighter::Costume;
use super::marks::{around, each_share, lightning, neon, polygon, ribbon, stamp, star};
use crate::canvas::painter::Painter;
use crate::color::{Color, WHITE};
use crate::ease::{out_back, out_cubic, out_quad};
use crate::flourishes::Flourish;
use crate::presentation::Presentation;
use crate::style::Style;

const CUT: &str = "M-1 0Q0-.2 1 0 0-.04-1 0z";
const PILLAR_HEIGHT: f32 = 300.0;

pub fn draw(painter: &Painter, flourish: &Flourish, presentation: &Presentation, costume: &Costume) {
    let Flourish { kind, player, facing, size, progress, .. } = *flourish;
    let (style, clock) = (&presentation.styles[player], presentation.clock);
    let place = |at: Vec2| painter.translate(at.x, at.y).scale(size * facing, size);
    painter.fade(1.0 - progress.powi(3));
    match kind {
        LayerKind::Burst => burst(place(flourish.at), style.color, progress),
        LayerKind::Ring => ring(place(flourish.at), style.color, progress),
        LayerKind::Slash => slash(place(flourish.at), style.color, progress),
        LayerKind::Bolt => bolt(place(presentation.centre(player)), style.color, progress, clock),
        LayerKind::Beam => pillar(place(presentation.animators[player].pose.feet), style.color, progress),
        LayerKind::Orbit => orbit(place(presentation.centre(player)), style, progress, clock),
        LayerKind::Glyph => glyph(place(presentation.centre(player)), style, progress, clock),
        LayerKind::Trail => ribbon(painter, &presentation.wakes[player], 20.0 * size, style.color),
        LayerKind::Afterimage => afterimages(painter, flourish, presentation, costume),
        LayerKind::Glow => glow(place(presentation.centre(player)), style.color, progress),
        LayerKind::Shards | LayerKind::Smoke => {}
    }
}

fn burst(painter: &Painter, color: Color, progress: f32) {
    let (reach, body) = (26.0 + 42.0 * out_cubic(progress), 1.0 - out_quad(progress));
    painter.glow(0.0, 0.0, reach * 1.3, color.faded(body));
    star(painter, 9, reach * 0.42 * body + 2.0, reach).fill(color.faded(0.55));
    star(painter.rotate(0.35), 9, reach * 0.12 * body + 1.0, reach * 0.3).fill(WHITE);
}

fn ring(painter: &Painter, color: Color, progress: f32) {
    let radius = 22.0 + 58.0 * out_cubic(progress);
    neon(painter.circle(0.0, 0.0, radius), color, 5.0 * (1.0 - progress) + 0.5);
    painter.circle(0.0, 0.0, radius * radius / 100.0).stroke(color.faded(0.6), 1.5);
}

fn slash(painter: &Painter, color: Color, progress: f32) {
    for (radians, delay) in [(-0.75, 0.0), (0.85, 0.12)] {
        let length = 68.0 * out_cubic((progress - delay) * 5.0 + 0.3);
        stamp(painter, CUT, Vec2::new(0.0, -2.0), length * 1.15, radians, color);
        stamp(painter, CUT, Vec2::ZERO, length * 0.9, radians, WHITE);
    }
}

fn bolt(painter: &Painter, color: Color, progress: f32, clock: f32) {
    each_share(5, &|share| {
        let way = around(0.42 + share * 0.8);
        lightning(painter, way * 16.0, way * (60.0 + 30.0 * out_cubic(progress)), color, clock);
    });
}

/// Stands on the origin, and narrows as it fades.
fn pillar(painter: &Painter, color: Color, progress: f32) {
    let (width, height) = (40.0 * (1.0 - 0.7 * out_quad(progress)), PILLAR_HEIGHT * out_cubic(progress * 4.0 + 0.2));
    painter.oval_glow(0.0, -height * 0.35, width * 2.2, height * 0.6, color.faded(0.8));
    for (half, color) in [(width, color.faded(0.3)), (width * 0.55, color.faded(0.5)), (width * 0.2, WHITE.faded(0.8))]
    {
        painter.begin().move_to(-half, 0.0).curve_to(-half, -height * 0.7, 0.0, -height);
        painter.curve_to(half, -height * 0.7, half, 0.0).fill(color);
    }
    neon(painter.ellipse(0.0, 0.0, 48.0, 8.0), color, 2.5);
}

fn orbit(painter: &Painter, style: &Style, progress: f32, clock: f32) {
    let radius = 56.0 * out_back(progress * 5.0);
    each_share(4, &|share| {
        let turns = share + clock * 1.8;
        let (at, radians) = (around(turns) * radius, turns * std::f32::consts::TAU);
        painter.begin().arc(0.0, 0.0, radius, radians - 0.9, radians).stroke(style.color.faded(0.6), 2.5);
        painter.glow(at.x, at.y, 20.0, style.color);
        stamp(painter, style.mote(), at, 8.5, radians, style.debris.accent);
    });
}

fn glyph(painter: &Painter, style: &Style, progress: f32, clock: f32) {
    let (radius, turns) = (60.0 * out_back(progress * 4.0), clock * 0.25);
    neon(painter.circle(0.0, 0.0, radius).fill(style.color.faded(0.1)), style.color, 2.0);
    painter.circle(0.0, 0.0, radius * 0.74).stroke(style.color, 1.4);
    for offset in [0.0, 0.125] {
        polygon(painter, 4, Vec2::ZERO, radius * 0.74, offset - turns).stroke(style.color.faded(0.8), 1.4);
    }
    each_share(8, &|share| {
        stamp(painter, style.mote(), around(share + turns) * radius * 0.87, radius * 0.1, 0.0, style.debris.accent);
    });
}

fn glow(painter: &Painter, color: Color, progress: f32) {
    let radius = 60.0 + 50.0 * out_cubic(progress * 2.0);
    painter.additive().glow(0.0, 0.0, radius, color);
    painter.glow(0.0, 0.0, radius * 0.55, WHITE.faded(0.6));
}

/// Copies along the fighter's path. They also slip backwards, so that they show when it stands still.
fn afterimages(painter: &Painter, flourish: &Flourish, presentation: &Presentation, costume: &Costume) {
    let wake = &presentation.wakes[flourish.player];
    for (ticks_ago, opacity) in [(6, 0.28), (3, 0.5)] {
        let offset = wake[ticks_ago] - wake[0] - Vec2::X * flourish.facing * 4.0 * ticks_ago as f32;
        painter.scoped(|| {
            costume.draw(
                painter.translate(offset.x, offset.y).fade(opacity),
                &presentation.animators[flourish.player],
                presentation.clock,
            );
        });
    }
}
