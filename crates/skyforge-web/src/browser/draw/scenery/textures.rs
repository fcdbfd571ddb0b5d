//! Detail for the front of a slab.

use super::slab::Face;
use crate::browser::draw::painter::Painter;
use crate::present::color::{NAVY, WHITE};
use crate::present::dice::Dice;

/// Courses of weathered blocks.
pub fn masonry(painter: &Painter, dice: &mut Dice, face: &Face) {
    for course in 0..(face.height / 19.0).ceil() as u32 {
        let (mut left, top) = (-dice.between(0.0, 40.0), 7.0 + course as f32 * 19.0);
        while left < face.width {
            let width = dice.between(38.0, 78.0);
            block(painter, dice, [left, top, width, 19.0]);
            left += width;
        }
    }
    face.bays(150.0, &mut |left, width| {
        crack(painter, dice, left + width / 2.0, face.height.min(44.0));
        painter.stroke(NAVY.faded(0.6), 1.2);
    });
}

/// One bevelled piece, a little lighter or darker than its neighbours.
fn block(painter: &Painter, dice: &mut Dice, [left, top, width, height]: [f32; 4]) {
    let tint = dice.pick(&[WHITE.faded(0.09), NAVY.faded(0.25)]).faded(dice.between(0.0, 1.0));
    painter.rect(left, top, width, height).fill(tint).stroke(NAVY.faded(0.5), 1.5);
    painter.rect(left + 2.0, top + 1.5, width - 4.0, 1.0).fill(WHITE.faded(0.13));
}

/// Traces a zigzag down from the top edge, ready to stroke.
fn crack(painter: &Painter, dice: &mut Dice, mut x: f32, length: f32) {
    painter.begin();
    for step in 0..=(length / 8.0) as u32 {
        x += dice.spread(10.0);
        painter.line_to(x, 5.0 + step as f32 * 8.0);
    }
}
