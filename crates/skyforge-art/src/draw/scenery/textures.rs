//! Detail for the front of a slab.

use super::silhouettes::placed;
use super::slab::Face;
use crate::canvas::painter::Painter;
use crate::color::{Color, NAVY, WHITE, rgb};
use crate::rng::Rng;

pub const FOLIAGE: Color = rgb(0x4FD884);

/// Courses of weathered blocks.
pub fn masonry(painter: &Painter, rng: &mut Rng, face: &Face) {
    courses(painter, rng, face, 58.0, 19.0);
    face.bays(150.0, &mut |left, width| {
        crack(painter, rng, left + width / 2.0, face.height.min(44.0));
        painter.stroke(NAVY.faded(0.6), 1.2);
    });
}

/// Riveted metal plates, each with a lamp.
pub fn plating(painter: &Painter, rng: &mut Rng, face: &Face) {
    let height = face.height - 7.0;
    face.bays(height.clamp(60.0, 110.0) * 1.5, &mut |left, width| {
        block(painter, rng, [left, 7.0, width, height]);
        for row in 0..(height / 14.0).max(1.0) as u32 {
            for x in [left + 7.0, left + width - 7.0] {
                painter.circle(x, 13.0 + row as f32 * 14.0, 1.7).fill(WHITE.faded(0.45));
            }
        }
        let (centre, vents) = (left + width / 2.0, (height / 7.0) as u32);
        for vent in 3..vents.min(7) {
            painter.rect(centre - 20.0, 4.0 + vent as f32 * 7.0, 40.0, 3.0).fill(NAVY.faded(0.6));
        }
        painter.rect(centre - 9.0, 11.0, 18.0, 3.0).fill(face.light);
    });
}

pub fn hazard_plating(painter: &Painter, rng: &mut Rng, face: &Face) {
    plating(painter, rng, face);
    painter.rect(0.0, 8.0, face.width, 10.0).fill(face.color.darkened(0.8));
    face.bays(24.0, &mut |x, _| {
        painter.polyline(&[(x, 18.0), (x + 9.0, 8.0), (x + 20.0, 8.0), (x + 11.0, 18.0)]);
        painter.fill(face.light.faded(rng.between(0.4, 0.8)));
    });
}

pub fn planks(painter: &Painter, rng: &mut Rng, face: &Face) {
    courses(painter, rng, face, 150.0, 11.5);
    face.bays(140.0, &mut |left, width| {
        let x = left + width / 2.0;
        if face.height > 48.0 {
            painter.circle(x, 33.0, 11.0).fill(face.light).stroke(NAVY, 7.0).stroke(face.color.lightened(0.3), 3.5);
        }
        painter.rect(left - 4.0, 0.0, 8.0, face.height).fill(NAVY.faded(0.5));
    });
}

pub fn mossy_masonry(painter: &Painter, rng: &mut Rng, face: &Face) {
    masonry(painter, rng, face);
    let moss = face.color.mixed(FOLIAGE, 0.55);
    face.bays(7.0, &mut |x, _| {
        painter.ellipse(x, 6.0, 6.0, face.trim_depth() * rng.between(0.1, 0.45)).fill(moss);
    });
}

/// Dark rock, split by seams of the theme's light.
pub fn glowing_seams(painter: &Painter, rng: &mut Rng, face: &Face) {
    facets(painter, rng, face);
    face.bays(64.0, &mut |left, width| {
        crack(painter, rng, left + width / 2.0, face.height);
        painter.stroke(face.light.faded(0.25), 7.0).stroke(face.light.lightened(0.2), 1.8);
    });
}

/// The angled planes of ice or crystal.
pub fn facets(painter: &Painter, rng: &mut Rng, face: &Face) {
    let reach = face.trim_depth() * 1.6;
    face.bays(reach * 0.5, &mut |x, _| {
        let tint = rng.pick(&[WHITE.faded(0.1), NAVY.faded(0.2), face.light.faded(0.14)]);
        let (top, bottom) = rng.pick(&[(0.0, face.height), (face.height, 0.0)]);
        painter.polyline(&[(x - reach, top), (x + reach, top), (x + rng.spread(reach), bottom)]).fill(tint);
    });
}

/// Glowing tracks, as on a circuit board.
pub fn circuits(painter: &Painter, rng: &mut Rng, face: &Face) {
    for row in 0..(face.height / 18.0).max(1.0) as u32 {
        face.bays(66.0, &mut |left, width| {
            let (y, bend) = (11.0 + row as f32 * 17.0, left + width * rng.between(0.2, 0.55));
            let (end, color) = (left + width - 10.0, face.light.faded(rng.between(0.4, 1.0)));
            painter.polyline(&[(left + 5.0, y), (bend, y), (bend + 4.0, y + 4.0), (end, y + 4.0)]).stroke(color, 1.3);
            painter.circle(end, y + 4.0, 2.2).fill(color);
        });
    }
}

/// Masonry with a gilded key pattern.
pub fn fretwork(painter: &Painter, rng: &mut Rng, face: &Face) {
    courses(painter, rng, face, 90.0, 19.0);
    let size = (face.height / 18.0).min(1.7);
    painter.rect(0.0, 7.0, face.width, 11.0 * size).fill(face.color.darkened(0.45));
    face.bays(14.0 * size, &mut |x, _| {
        placed(painter, [x, 8.0, size], &mut || painter.stroke_svg("M0 8h3V2h8v4H7v2h7", face.light.faded(0.7), 1.0));
    });
}

/// Rows of blocks, each about `length` long.
fn courses(painter: &Painter, rng: &mut Rng, face: &Face, length: f32, height: f32) {
    for course in 0..(face.height / height).ceil() as u32 {
        let mut left = -rng.between(0.0, length);
        while left < face.width {
            let width = length * rng.between(0.65, 1.35);
            block(painter, rng, [left, 7.0 + course as f32 * height, width, height]);
            left += width;
        }
    }
}

/// One bevelled piece, a little lighter or darker than its neighbours.
fn block(painter: &Painter, rng: &mut Rng, [left, top, width, height]: [f32; 4]) {
    let tint = rng.pick(&[WHITE.faded(0.09), NAVY.faded(0.25)]).faded(rng.between(0.0, 1.0));
    painter.rect(left, top, width, height).fill(tint).stroke(NAVY.faded(0.5), 1.5);
    painter.rect(left + 2.0, top + 1.5, width - 4.0, 1.0).fill(WHITE.faded(0.13));
}

/// Traces a zigzag down from the top edge, ready to stroke.
fn crack(painter: &Painter, rng: &mut Rng, mut x: f32, length: f32) {
    painter.begin();
    for step in 0..=(length / 8.0) as u32 {
        x += rng.spread(10.0);
        painter.line_to(x, 5.0 + step as f32 * 8.0);
    }
}
