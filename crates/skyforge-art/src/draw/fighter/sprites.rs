//! The parts of a fighter that are rendered ahead of time, because they need blur, gradients, text or thin curves.

use glam::Vec2;
use skyforge_core::{Fighter, PlayerId};

use super::{HALF_HEIGHT, HALF_WIDTH};
use crate::canvas::sprite::Sprite;
use crate::canvas::surface::Surface;
use crate::color::{BLACK, Color, NAVY, PLAYERS, REWARD, WHITE};

pub const BODY_RADIUS: f32 = 13.0;
pub const LABEL_TYPE_SIZE: u32 = 13;
const MIN_SCALE_NAME: f32 = 130.0;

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

/// Centred on the origin.
pub fn jump_prompt(scale: f32) -> Sprite {
    Sprite::new(Vec2::new(-36.0, -13.0), Vec2::new(72.0, 26.0), scale, &|painter| {
        painter.round_rect(-34.0, -11.0, 68.0, 22.0, 7.0).fill(REWARD).stroke(NAVY, 2.0);
        painter.text("JUMP!", 0.0, 1.0, 16, NAVY);
    })
}

/// As much of `name` as a tag has room for, and its width.
fn fit(name: &str) -> (String, f32) {
    let (ruler, mut kept, mut shown) = (Surface::new(1.0, 1.0, 1.0), String::from(name), String::from(name));
    loop {
        let width = ruler.painter.text_width(&shown, LABEL_TYPE_SIZE);
        if width <= MIN_SCALE_NAME || kept.pop().is_none() {
            return (shown, width);
        }
        shown = [kept.trim_ascii_end(), "…"].concat();
    }
}

/// The player's number on a tag, with the fighter's name if one is given, centred on the origin.
pub fn label(name: Option<&str>, player: PlayerId, scale: f32) -> Sprite {
    let name = name.map(fit);
    let name_width = name.as_ref().map_or(0.0, |(_, width)| width + 13.0);
    let (badge_width, color) = (25.0, PLAYERS[player]);
    let width = badge_width + name_width;
    let left = -width / 2.0;
    Sprite::new(Vec2::new(left - 2.0, -12.0), Vec2::new(width + 4.0, 30.0), scale, &|painter| {
        painter.polyline(&[(-5.0, 9.0), (5.0, 9.0), (0.0, 15.0)]).fill(color);
        painter.round_rect(left, -9.5, width, 19.0, 6.0).fill(NAVY.faded(0.82)).stroke(color, 1.2);
        painter.round_rect(left, -9.5, badge_width, 19.0, 6.0).fill(color);
        painter.text(&format!("P{}", player.number()), left + badge_width / 2.0, 0.8, 12, NAVY);
        if let Some((name, _)) = &name {
            painter.text(name, left + badge_width + name_width / 2.0 - 0.5, 0.8, LABEL_TYPE_SIZE, WHITE);
        }
    })
}
