//! What hangs beneath a slab.

use super::lighting::shade;
use super::slab::Face;
use crate::browser::draw::painter::Painter;
use crate::present::dice::Dice;

/// The broken rock that the slab was torn from.
pub fn crags(painter: &Painter, dice: &mut Dice, face: &Face) {
    let (top, depth) = (face.height, face.trim_depth());
    face.bays(depth * 1.3, &mut |left, width| {
        let (from, to) = ((left - width * 0.4).max(2.0), (left + width * 1.4).min(face.width - 2.0));
        let tip = (left + width * dice.between(0.3, 0.7), top + depth * dice.between(0.5, 1.1));
        painter.polyline(&[(from, top), tip, (to, top)]).fill(face.color.darkened(0.75));
        painter.polyline(&[(tip.0 + 3.0, top), tip, (to, top)]);
        shade(painter, top, tip.1, face.color.darkened(0.7), face.color.darkened(0.25));
    });
}
