//! The ground shock: a dome whose edge is exactly what hurts.

use std::f32::consts::{PI, TAU};

use glam::Vec2;
use skyforge_core::skin::ShotStyle;
use skyforge_core::{Layout, Projectile};

use crate::canvas::painter::Painter;
use crate::color::{Color, NAVY, WHITE};
use crate::ease::{out_cubic, out_quad, wave};
use crate::style::Style;

const SPIKES: &str = "M-72 0-52-16-46-8-30-36-24-22-8-58 0 0z";
const SPIKE_CORES: &str = "M-40 0-24-14-19-9-7-34-2 0z";
const WAVE: &str = "M-90 0Q-56-6-44-32T-4-46Q4-38 0-28-8-38-18-30T-2 0z";
const WAVE_FOAM: &str = "M-44-32Q-32-58-4-46 4-38 0-28-6-44-22-42T-44-32z";
const LENSES: &str = "M-12 0Q-10-30-26-54 2-34 0 0zM-34 0Q-33-22-44-40-24-24-26 0zM-54 0Q-54-14-60-26-46-14-49 0z";
const LENS_CORE: &str = "M-5 0Q-4-24-16-42 0-26-1 0z";

/// Marks out the floor that is about to be unsafe.
pub fn draw_warning(painter: &Painter, centre: Vec2, radius: f32, progress: f32, color: Color) {
    let reach = radius * out_cubic(progress * 1.6);
    painter.ellipse(centre.x, centre.y, reach, reach * 0.05).fill(color.faded(0.22)).stroke(color.faded(0.8), 2.0);
    painter.begin().arc(centre.x, centre.y, 30.0 + 70.0 * (1.0 - out_quad(progress)), PI, TAU);
    painter.stroke(color.faded(progress), 2.5);
}

pub fn draw(painter: &Painter, shock: &Projectile, layout: &Layout, (style, player): (&Style, Color), blend: f32) {
    let age = (f32::from(shock.age_ticks()) - 1.0 + blend).max(0.0);
    let (radius, progress) = (shock.radius_at(age), age / f32::from(shock.shot().life_ticks));
    painter.scoped(|| {
        painter.translate(shock.position().x, shock.position().y).fade(1.0 - progress.powi(5));
        let dome = |inset: f32| painter.begin().arc(0.0, 0.0, radius - inset, PI, TAU);
        dome(17.0).stroke(style.color.faded(0.12), 34.0);
        dome(5.0).stroke(style.color.faded(0.4), 10.0);
        dome(0.0).stroke(NAVY.faded(0.5), 6.0).stroke(player.lightened(0.2), 3.0);
        dome(radius * 0.42).stroke(style.debris.accent.faded(0.4 * (1.0 - progress)), 2.0);
        painter.ellipse(0.0, 0.0, radius, radius * 0.05).stroke(style.color.faded(0.7), 2.5);
        let has_floor =
            |way: &f32| layout.floor_below(shock.position() + Vec2::X * way * radius, 20.0) == Some(shock.position().y);
        for way in [-1.0, 1.0].into_iter().filter(has_floor) {
            painter.scoped(|| draw_front(painter.scale(way, 1.0).translate(radius, 0.0), style, age));
        }
    });
}

/// The crest that runs along the floor, carrying the special's emblem.
fn draw_front(painter: &Painter, style: &Style, age: f32) {
    let grown = out_cubic(age / 6.0);
    painter.scale(grown, grown * (1.0 + 0.12 * wave(age, 7.0)));
    painter.glow(-10.0, -14.0, 58.0, style.color);
    let (crest, core) = match style.tail {
        ShotStyle::Winding => (WAVE, WAVE_FOAM),
        ShotStyle::Ripples => (LENSES, LENS_CORE),
        ShotStyle::Comet | ShotStyle::Streaks | ShotStyle::Zigzag | ShotStyle::Helix | ShotStyle::Puffs => {
            (SPIKES, SPIKE_CORES)
        }
    };
    painter.fill_svg(crest, style.color.mixed(style.debris.accent, 0.35).faded(0.85));
    painter.fill_svg(core, WHITE.faded(0.85));
    painter.translate(-16.0, -66.0).art(style.emblem, style.color);
}
