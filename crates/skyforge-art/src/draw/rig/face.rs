//! The eyes and mouth, drawn each frame over the head.

use crate::animator::{Eyes, Pose};
use crate::art::wardrobe::faces::{Features, Iris, eye, mouth};
use crate::canvas::painter::Painter;
use crate::color::{Color, NAVY, WHITE};

/// Draws on a head centred on the origin.
pub fn draw(painter: &Painter, features: &Features, glow: Color, pose: &Pose) {
    if features.has_mouth {
        painter.fill_svg(mouth(pose.eyes), NAVY);
    }
    for &(x, width) in features.eyes {
        painter.scoped(|| draw_eye(painter.translate(x, 0.0), features.iris, glow, pose, width));
    }
}

/// Draws one eye on the origin. A negative `width` has the nose on its right.
pub fn draw_eye(painter: &Painter, iris: Iris, glow: Color, pose: &Pose, width: f32) {
    let (path, is_open) = eye(pose.eyes);
    painter.scale(width, width.abs().max(1.0));
    match (iris, is_open) {
        (Iris::Light, true) => {
            painter.scale(0.8, 0.66).stroke_svg(path, NAVY, 4.0);
            painter.stroke_svg(path, glow, 1.2);
            painter.fill_svg(path, glow.lightened(0.6));
        }
        (Iris::Light, false) => painter.stroke_svg(path, glow, 1.8),
        (_, false) => {
            // A pale edge keeps a closed eye visible on dark fur.
            painter.stroke_svg(path, WHITE.faded(0.5), 3.4);
            painter.stroke_svg(path, NAVY, 2.0);
        }
        (Iris::Bead, true) if pose.eyes == Eyes::Open => {
            painter.ellipse(0.0, 0.0, 2.7, 3.7).fill(NAVY);
            painter.circle(0.7 * width.signum(), -1.4, 1.2).fill(WHITE);
        }
        (Iris::Bead, true) => painter.scale(0.85, 1.0).fill_svg(path, NAVY),
        (Iris::Pupil, true) => {
            painter.stroke_svg(path, NAVY, 1.7);
            painter.fill_svg(path, WHITE);
            painter.ellipse(1.1 * width.signum(), 0.5 + pose.gaze.clamp(-1.0, 1.0), 1.8, 2.5).fill(NAVY);
        }
    }
}
