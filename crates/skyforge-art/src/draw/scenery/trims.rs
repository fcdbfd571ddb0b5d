//! What hangs beneath a slab.

use super::lighting::{bloom, shade};
use super::silhouettes::{gear, vine};
use super::slab::Face;
use super::textures::FOLIAGE;
use crate::canvas::painter::Painter;
use crate::rng::Rng;

/// The broken rock that the slab was torn from.
pub fn crags(painter: &Painter, rng: &mut Rng, face: &Face) {
    let (top, depth) = (face.height, face.trim_depth());
    for (reach, darkness) in [(1.1, 0.78), (0.6, 0.6)] {
        face.bays(depth * 1.5, &mut |left, width| {
            let taper = ((left + width / 2.0).min(face.width - left - width / 2.0) / depth / 3.0).clamp(0.4, 1.0);
            let mut chip = |along: f32| (left + width * along, top + depth * reach * taper * rng.between(0.5, 1.0));
            let (first, second) = (chip(0.15), chip(0.7));
            painter.polyline(&[(left, top), first, second, (left + width, top + 2.0), (left + width, top)]);
            painter.fill(face.color.darkened(darkness));
            painter.polyline(&[(left + width * 0.6, top), second, (left + width, top)]).fill(face.light.faded(0.1));
        });
    }
}

pub fn creepers(painter: &Painter, rng: &mut Rng, face: &Face) {
    crags(painter, rng, face);
    face.bays(30.0, &mut |left, width| {
        let strand =
            [left + width * rng.between(0.2, 0.8), face.height, rng.between(6.0, 14.0 + face.trim_depth() * 0.7)];
        vine(painter, rng, strand, face.color.mixed(FOLIAGE, 0.6).darkened(0.4));
    });
}

/// Icicles or crystals, in the theme's light.
pub fn shards(painter: &Painter, rng: &mut Rng, face: &Face) {
    let (top, depth) = (face.height, face.trim_depth());
    face.bays(4.0 + depth * 0.3, &mut |left, width| {
        let tip = top + depth * rng.between(0.4, 1.1) * rng.between(0.4, 1.1);
        painter.polyline(&[(left, top), (left + width / 2.0, tip), (left + width, top)]);
        shade(painter, top, tip, face.color.darkened(0.5), face.light.faded(0.8));
    });
}

/// A lattice girder.
pub fn truss(painter: &Painter, _: &mut Rng, face: &Face) {
    let (top, bottom) = (face.height, face.height + face.trim_depth() * 0.7);
    painter.begin();
    let mut last_joint = None;
    face.bays(face.trim_depth() * 1.6, &mut |left, width| {
        let joint = left + width / 2.0;
        painter.move_to(left + 2.0, top).line_to(joint, bottom).line_to(left + width - 2.0, top);
        painter.move_to(last_joint.replace(joint).unwrap_or(joint), bottom).line_to(joint, bottom);
    });
    painter.stroke(face.color.darkened(0.65), face.trim_depth() / 6.0);
}

pub fn cogs(painter: &Painter, rng: &mut Rng, face: &Face) {
    face.bays(face.trim_depth() * 2.6, &mut |left, width| {
        let radius = face.trim_depth() * rng.between(0.8, 1.3);
        let color = face.color.darkened(rng.between(0.3, 0.6));
        gear(painter, [left + width / 2.0, face.height - radius * 0.2, radius], rng.spread(1.0), color);
    });
}

/// The engines that hold the slab up.
pub fn thrusters(painter: &Painter, _: &mut Rng, face: &Face) {
    let (top, size) = (face.height, face.trim_depth());
    face.bays(size * 6.0, &mut |left, width| {
        let (x, nozzle) = (left + width / 2.0, top + size * 0.4);
        bloom(painter, [x, nozzle, size * 1.5, size * 0.85], face.light.faded(0.7));
        painter.polyline(&[(x - size * 1.3, top), (x - size, nozzle), (x + size, nozzle), (x + size * 1.3, top)]);
        painter.fill(face.color.darkened(0.7));
        painter.rect(x - size * 0.7, nozzle, size * 1.4, 1.5).fill(face.light);
    });
}
