//! The two eye marks, which carry all of a fighter's expression.

use crate::animator::{Eyes, Pose};
use crate::canvas::painter::Painter;
use crate::color::{NAVY, WHITE};

const HALF_SPACING: f32 = 6.5;

/// Draws on a body centred on the origin.
pub fn draw(painter: &Painter, pose: &Pose, clock: f32) {
    for outward in [-1.0, 1.0] {
        painter.scoped(|| {
            // Each eye is drawn as the right one, so that positive x is away from the nose.
            painter.translate(pose.turn * 4.5 + outward * HALF_SPACING, -4.5 + 2.0 * pose.gaze).scale(outward, 1.0);
            draw_eye(painter, pose.eyes, clock);
        });
    }
}

fn draw_eye(painter: &Painter, eyes: Eyes, clock: f32) {
    match eyes {
        Eyes::Open => {
            painter.line(0.0, -2.6, 0.0, 2.6).stroke(NAVY, 5.4);
            painter.circle(0.0, -2.6, 1.1).fill(WHITE);
        }
        Eyes::Fierce => painter.fill_svg("M-3.4-1 3.6-5V2q0 3-3.5 3T-3.4 2z", NAVY),
        Eyes::Sad => painter.fill_svg("M-3-3 3.4 1V3q0 2.5-3.2 2.5T-3 3z", NAVY),
        Eyes::Shut => painter.stroke_svg("M-2.8 1.5H2.8", NAVY, 2.6),
        Eyes::Hurt => painter.stroke_svg("M3-3.6-2.6 0 3 3.6", NAVY, 2.8),
        Eyes::Happy => painter.stroke_svg("M-3.2 2Q0-6 3.2 2", NAVY, 2.8),
        Eyes::Dizzy => painter.rotate(clock * 9.0).stroke_svg("M-3-3 3 3M3-3-3 3", NAVY, 2.4),
    }
}
