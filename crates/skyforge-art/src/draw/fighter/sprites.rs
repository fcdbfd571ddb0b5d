//! The parts of a fighter that are rendered ahead of time, because they need blur, gradients, text or thin curves.

use glam::Vec2;
use skyforge_core::Fighter;

use super::{HALF_HEIGHT, HALF_WIDTH};
use crate::canvas::sprite::Sprite;
use crate::color::{BLACK, Color, NAVY, REWARD, WHITE};

pub const BODY_RADIUS: f32 = 13.0;

/// Centred on the origin.
pub fn body(color: Color, band: Color, scale: f32) -> Sprite {
    let half_size = Vec2::new(HALF_WIDTH, HALF_HEIGHT) + 14.0;
    Sprite::new(-half_size, half_size * 2.0, scale, &|painter| {
        let outline =
            || painter.round_rect(-HALF_WIDTH, -HALF_HEIGHT, Fighter::WIDTH, Fighter::HEIGHT - 2.0, BODY_RADIUS);
        let shading = [(0.0, color.lightened(0.3)), (0.35, color), (0.7, color), (1.0, color.darkened(0.3))];
        // A rim in the player's colour, since the body may well be the other player's.
        painter.scoped(|| {
            painter.halo(band, 8.0);
            outline().stroke(band, 7.0);
        });
        outline().stroke(NAVY, 3.2).fill_linear((0.0, -HALF_HEIGHT), (0.0, HALF_HEIGHT), &shading);
        outline().clip();
        outline().stroke(WHITE.faded(0.35), 2.0);
        painter.rect(-HALF_WIDTH - 2.0, -20.0, Fighter::WIDTH + 4.0, 6.0).fill(band).stroke(NAVY.faded(0.8), 1.2);
    })
}

/// Centred on the origin.
pub fn foot(color: Color, scale: f32) -> Sprite {
    Sprite::new(Vec2::new(-10.0, -6.0), Vec2::new(20.0, 12.0), scale, &|painter| {
        painter.ellipse(0.0, 0.0, 7.5, 4.0).fill(color).stroke(NAVY, 1.2);
    })
}

/// That of a fighter who is standing, centred on the origin.
pub fn shadow(color: Color, scale: f32) -> Sprite {
    Sprite::new(Vec2::new(-28.0, -8.0), Vec2::new(56.0, 16.0), scale, &|painter| {
        painter.ellipse(0.0, 0.0, 25.0, 5.5).fill(BLACK.faded(0.55)).stroke(color.faded(0.8), 1.5);
    })
}

/// The shadow of a fighter in a team, in a ring of the team's colour that shows beyond the feet.
pub fn team_ring((color, ink): (Color, Color), scale: f32) -> Sprite {
    Sprite::new(Vec2::new(-42.0, -14.0), Vec2::new(84.0, 28.0), scale, &|painter| {
        painter.ellipse(0.0, 0.0, 35.0, 7.5).fill(BLACK.faded(0.55)).stroke(ink, 8.0).stroke(color, 6.0);
    })
}

/// Centred on the origin.
pub fn jump_prompt(scale: f32) -> Sprite {
    Sprite::new(Vec2::new(-36.0, -13.0), Vec2::new(72.0, 26.0), scale, &|painter| {
        painter.round_rect(-34.0, -11.0, 68.0, 22.0, 7.0).fill(REWARD).stroke(NAVY, 2.0);
        painter.text("JUMP!", 0.0, 1.0, 16, NAVY);
    })
}
