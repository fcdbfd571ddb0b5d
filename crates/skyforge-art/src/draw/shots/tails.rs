//! What a shot drags behind it. The shot is at the origin, flying right.

use skyforge_core::skin::ShotStyle;

use crate::canvas::painter::Painter;
use crate::color::{Color, WHITE};
use crate::ease::wave;
use crate::style::Style;

pub fn draw(painter: &Painter, style: &Style, radius: f32, length: f32, clock: f32) {
    let (color, accent) = (style.color, style.debris.accent);
    let taper = |share: f32, color: Color| {
        painter
            .polyline(&[(0.0, -radius * share), (-length * (0.4 + 0.7 * share), 0.0), (0.0, radius * share)])
            .fill(color);
    };
    let strand = |steps: u8, color: Color, width: f32, height: &dyn Fn(f32) -> f32| {
        painter.begin();
        for along in (0..=steps).map(|step| f32::from(step) / f32::from(steps)) {
            painter.line_to(-length * along, radius * height(along));
        }
        painter.stroke(color, width);
    };
    taper(0.9, color.faded(0.25));
    match style.tail {
        ShotStyle::Streaks => {
            for (y, share) in [(-0.7, 0.6), (0.0, 1.0), (0.7, 0.75)] {
                painter.line(-radius, radius * y, -length * share, radius * y).stroke(accent.faded(0.7), 1.6);
            }
        }
        ShotStyle::Zigzag => {
            let jolt = |along: f32| wave(along * 7.3 + (clock * 20.0).floor() * 0.37, 2.3) * (1.3 - along);
            strand(8, color, 4.0, &jolt);
            painter.stroke(WHITE, 1.4);
        }
        ShotStyle::Helix => {
            for (way, color) in [(1.0, color), (-1.0, accent)] {
                strand(16, color.faded(0.8), 2.2, &|along| way * wave(along - clock * 3.0, 0.7) * (1.0 - along));
            }
        }
        ShotStyle::Winding => strand(16, color, 4.5, &|along| 0.7 * wave(along - clock * 2.0, 0.55) * along.sqrt()),
        ShotStyle::Ripples => each_puff(clock, |along| {
            painter.begin().arc(-length * along - radius, 0.0, radius * (1.3 - 0.6 * along), -0.9, 0.9);
            painter.stroke(color.faded(1.0 - along), 3.0);
        }),
        ShotStyle::Puffs => each_puff(clock, |along| {
            let y = radius * 0.3 * wave(along, 0.6);
            painter.circle(-length * along, y, radius * (0.45 + 0.5 * along)).fill(accent.faded(0.45 * (1.0 - along)));
        }),
        ShotStyle::Comet => {
            taper(0.62, color.faded(0.6));
            taper(0.28, accent.faded(0.9));
        }
    }
}

/// Calls `draw` with how far along the tail each of a stream of puffs is.
fn each_puff(clock: f32, draw: impl Fn(f32)) {
    for index in [0.0, 1.0, 2.0, 3.0, 4.0] {
        draw((index + (clock * 12.0).fract()) / 5.0);
    }
}
