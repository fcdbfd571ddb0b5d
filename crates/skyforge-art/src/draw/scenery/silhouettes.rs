//! Shapes that several themes share.

use std::f32::consts::TAU;

use super::lighting::shade;
use super::{HEIGHT, WIDTH};
use crate::canvas::painter::Painter;
use crate::color::{Color, rgb};
use crate::rng::Rng;

/// A four-pointed sparkle.
pub const GLINT: &str = "M-14 0Q0 0 0-14 0 0 14 0 0 0 0 14 0 0-14 0z";

/// Where a shape's origin goes, as x, y and size. A negative size mirrors it.
pub type Place = [f32; 3];

/// The colours of a backlit shape.
#[derive(Clone, Copy)]
pub struct Lit {
    pub body: Color,
    pub rim: Color,
}

/// A backlit shape's colours from `0xRRGGBB`.
pub const fn lit(body: u32, rim: u32) -> Lit {
    Lit { body: rgb(body), rim: rgb(rim) }
}

/// Runs `draw` with the origin and scale of `place`.
pub fn placed(painter: &Painter, [x, y, size]: Place, draw: &mut dyn FnMut()) {
    painter.scoped(|| {
        painter.translate(x, y).scale(size, size.abs());
        draw();
    });
}

pub fn stamp(painter: &Painter, path: &'static str, place: Place, color: Color) {
    placed(painter, place, &mut || painter.fill_svg(path, color));
}

/// Stamps `path` at each place, with a rim of light on its top and on the side that faces the centre.
pub fn backlit(painter: &Painter, path: &'static str, places: &[Place], tones: Lit) {
    for &[x, y, size] in places {
        stamp(painter, path, [x + 2.0_f32.copysign(WIDTH / 2.0 - x), y - 1.5, size], tones.rim);
        stamp(painter, path, [x, y, size], tones.body);
    }
}

/// Calls `draw` from one side of the screen to the other, roughly every `spacing` pixels.
pub fn across(rng: &mut Rng, spacing: f32, draw: &mut dyn FnMut(&mut Rng, f32)) {
    let mut x = -20.0;
    while x < WIDTH + spacing * 0.7 {
        draw(rng, x);
        x += spacing * rng.between(0.6, 1.4);
    }
}

/// 0 at the centre of the screen and 1 at its sides: scenery that grows with it frames the fight.
pub fn flank(x: f32) -> f32 {
    let offset = x / (WIDTH / 2.0) - 1.0;
    offset * offset
}

/// Rough ground at `base` that climbs by `rise` at the sides.
pub fn ridge(painter: &Painter, rng: &mut Rng, [base, rise, roughness]: [f32; 3], tones: Lit) {
    let mut bump = 0.0;
    painter.begin().move_to(-30.0, HEIGHT + 9.0);
    across(rng, 16.0, &mut |rng, x| {
        bump = bump * 0.85 + rng.spread(roughness);
        painter.line_to(x, base - rise * flank(x) + bump);
    });
    painter.line_to(WIDTH + 30.0, base - rise).line_to(WIDTH + 30.0, HEIGHT + 9.0);
    painter.stroke(tones.rim, 3.0).fill(tones.body);
}

/// A craggy peak with one lit face. It fades out at its foot, so it sits on any ground.
pub fn mountain(painter: &Painter, rng: &mut Rng, [x, summit, height]: [f32; 3], tones: Lit) {
    let mut crags = |slope: f32| -> [(f32, f32); 15] {
        std::array::from_fn(|step| {
            let depth = height * step as f32 / 14.0;
            (x + depth * slope + rng.spread((depth * 0.22).min(height * 0.05)), summit + depth)
        })
    };
    let (shaded, spine, sunny) = (crags(-1.0), crags(0.12), crags(1.0));
    for (edge, color) in [(shaded, tones.body), (spine, tones.rim)] {
        painter.polyline(&edge);
        for &(x, y) in sunny.iter().rev() {
            painter.line_to(x, y);
        }
        shade(painter, summit + height * 0.4, summit + height, color, color.faded(0.0));
    }
}

/// Billows at `base` that climb by `rise` at the sides.
pub fn cloud_bank(painter: &Painter, rng: &mut Rng, [base, rise, puff]: [f32; 3], tones: Lit) {
    painter.begin().move_to(-200.0, HEIGHT + 9.0).line_to(-200.0, base - rise);
    across(rng, puff * 0.8, &mut |rng, x| {
        let y = base - rise * flank(x) + rng.spread(puff * 0.3);
        painter.arc(x, y, puff * rng.between(0.5, 1.1), -TAU / 2.0, TAU / 2.0);
    });
    painter
        .line_to(WIDTH + 200.0, base - rise)
        .line_to(WIDTH + 200.0, HEIGHT + 9.0)
        .stroke(tones.rim.lightened(0.15).faded(0.6), 3.0);
    shade(painter, base - rise - puff, base + puff * 1.5, tones.rim, tones.body);
}

/// A spoked wheel, given as x, y and radius. Teeth are the same size on every gear, so that any two can mesh.
pub fn gear(painter: &Painter, [x, y, radius]: [f32; 3], turn: f32, color: Color) {
    let teeth = (radius / 6.0).max(7.0) as u32;
    let depth = (radius * 0.25).min(14.0);
    painter.scoped(|| {
        painter.translate(x, y).rotate(turn).begin();
        for tooth in 0..teeth {
            for (along, inset) in [(0.0, depth), (0.14, 0.0), (0.46, 0.0), (0.6, depth)] {
                let [cos, sin] = glam::Vec2::from_angle((tooth as f32 + along) / teeth as f32 * TAU).to_array();
                painter.line_to(cos * (radius - inset), sin * (radius - inset));
            }
        }
        for window in 0..5 {
            let (from, to) = (window as f32 * TAU / 5.0, (window as f32 + 0.8) * TAU / 5.0);
            let outer = (radius - depth) * 0.8;
            // Wound the other way from the teeth, which makes it a hole.
            painter.close().move_to(to.cos() * outer, to.sin() * outer).arc(0.0, 0.0, outer, to, from);
            painter.arc(0.0, 0.0, radius * 0.26, from + 0.15, to - 0.15);
        }
        painter.fill(color);
    });
}

/// A leafy strand that hangs from the point.
pub fn vine(painter: &Painter, rng: &mut Rng, [x, top, length]: [f32; 3], color: Color) {
    painter.line(x, top, x, top + length).stroke(color, 1.2);
    for leaf in 0..(length / 6.0) as u32 {
        painter.ellipse(x + rng.spread(3.0), top + 4.0 + leaf as f32 * 6.0, rng.between(2.0, 4.0), 2.2).fill(color);
    }
}

/// Lights some of the windows in a wall.
pub fn windows(painter: &Painter, rng: &mut Rng, [left, top, width, height]: [f32; 4], color: Color) {
    for row in 0..(height / 14.0) as u32 {
        for column in 0..(width / 10.0) as u32 {
            let brightness = rng.between(-2.0, 1.0);
            if brightness > 0.0 {
                let (x, y) = (left + 3.0 + column as f32 * 10.0, top + 8.0 + row as f32 * 14.0);
                painter.rect(x, y, 4.0, 6.0).fill(color.faded(brightness));
            }
        }
    }
}

/// Birds or bats that cross the sky in a loose flock.
pub fn flock(painter: &Painter, seconds: f32, altitude: f32, color: Color) {
    let mut rng = Rng::new(3);
    for _ in 0..6 {
        let x = (rng.between(780.0, 1000.0) + seconds * 26.0) % (WIDTH + 300.0) - 30.0;
        let y = altitude + rng.spread(34.0) + 8.0 * (seconds * 0.7 + rng.spread(3.0)).sin();
        let (span, flap) = (rng.between(6.0, 11.0), 4.0 * (seconds * 6.0 + rng.spread(3.0)).sin());
        painter.begin().move_to(x - span, y + flap).curve_to(x - span / 2.0, y - 5.0, x, y);
        painter.curve_to(x + span / 2.0, y - 5.0, x + span, y + flap).stroke(color, 2.0);
    }
}

/// A lamp in its own glow.
pub fn lantern(painter: &Painter, x: f32, y: f32, color: Color) {
    painter.glow(x, y, 22.0, color.faded(0.4));
    painter.round_rect(x - 3.5, y - 5.0, 7.0, 10.0, 3.0).fill(color.faded(0.8));
}

/// A tree whose crown is `leaves`. At size 1 it is about 200 high.
pub fn blossom_tree(painter: &Painter, rng: &mut Rng, place: Place, bark: Color, leaves: Lit) {
    const TRUNK: &str =
        "M-26 4Q-4-20-12-60T-70-118l4-5Q-24-108-6-84q2-30-10-66h6Q8-116 9-88q22-26 66-34l2 5Q24-100 14-60T32 4z";
    placed(painter, place, &mut || {
        painter.fill_svg(TRUNK, bark);
        for tuft in 0..260 {
            let (sunlit, x) = (tuft as f32 / 260.0, rng.spread(112.0));
            let y = -128.0 - sunlit * 46.0 + x * x * 0.003 + 7.0 * (x * 0.09).sin() + rng.spread(16.0);
            let radius = rng.between(9.0, 17.0) * (1.15 - sunlit * 0.85);
            painter.ellipse(x, y, radius, radius * 0.7).fill(leaves.body.mixed(leaves.rim, sunlit * sunlit));
        }
    });
}

/// A wood of firs at `base` that climbs by `rise` at the sides.
pub fn firs(painter: &Painter, rng: &mut Rng, [base, rise, size]: [f32; 3], tones: Lit) {
    const FIR: &str =
        "M0-100l11 26-6-2 15 28-8-3 17 30-9-3L36 6 28 4 54 60H-54L-28 4-36 6l16-30-9 3 17-30-8 3 15-28-6 2z";
    across(rng, size * 34.0, &mut |rng, x| {
        backlit(painter, FIR, &[[x, base - rise * flank(x), size * rng.between(0.5, 1.0) * (0.6 + flank(x))]], tones);
    });
}

/// How far through its cycle, from 0 to 1, the `index`th of several things is. No two keep step.
pub fn cycle(seconds: f32, period: f32, index: u32) -> f32 {
    (seconds / period + index as f32 * 0.618).fract()
}
