//! Pictures that are rendered ahead of time and placed by an origin of their own.

use glam::Vec2;

use super::painter::Painter;
use super::picture::Picture;
use super::surface::Surface;
use crate::ARENA;
use crate::art::Weapon;
use crate::color::{Color, NAVY};

/// Out of 255. Anything fainter, such as the far edge of a halo, cannot be seen.
const FAINTEST: u8 = 5;

pub struct Sprite {
    /// `None` where nothing was painted, as on a bare back.
    picture: Option<Picture>,
    corner: Vec2,
}

impl Sprite {
    pub const BLANK: Self = Self { picture: None, corner: Vec2::ZERO };

    /// Keeps only the part of the frame that gets painted: without a GPU, clear pixels cost as much as any.
    pub fn new(corner: Vec2, size: Vec2, scale: f32, paint: &dyn Fn(&Painter)) -> Self {
        let (corner, size) = painted_part(corner, size, paint).unwrap_or((corner, size));
        let picture = (size.x > 0.0).then(|| {
            let surface = Surface::new(size.x, size.y, scale);
            paint(surface.painter.translate(-corner.x, -corner.y));
            surface.into()
        });
        Self { picture, corner }
    }

    /// With its grip at the origin, pointing right.
    pub fn of_weapon(weapon: &Weapon, color: Color, keyline: f32, scale: f32) -> Self {
        Self::new(Vec2::new(-28.0, -42.0), Vec2::new(weapon.length + 42.0, 84.0), scale, &|painter| {
            // A dark keyline keeps it apart from a body of the same colour.
            painter.scoped(|| {
                painter.halo(color.faded(0.55), 7.0);
                for shape in weapon.art {
                    painter.stroke_svg(shape.path, NAVY, shape.line_width.unwrap_or(0.0) + keyline);
                }
            });
            painter.art(weapon.art, color);
        })
    }

    pub fn draw(&self, painter: &Painter) {
        self.picture.iter().for_each(|picture| painter.picture(picture, self.corner.x, self.corner.y));
    }

    /// The nearest point to `at` where the whole sprite, enlarged by `size`, is inside the arena.
    pub fn kept_on_screen(&self, at: Vec2, size: f32) -> Vec2 {
        let room = (ARENA.x / 2.0 + self.corner.x * size).max(0.0);
        Vec2::new(at.x.clamp(-room, room), at.y.max(-self.corner.y * size))
    }
}

/// The corner and size of what `paint` covers within a frame, from a small trial picture. The size is
/// negative if it covers nothing.
pub fn painted_part(corner: Vec2, size: Vec2, paint: &dyn Fn(&Painter)) -> Option<(Vec2, Vec2)> {
    let trial = Surface::readable(size.x, size.y);
    paint(trial.painter.translate(-corner.x, -corner.y));
    let (pixels, mut low, mut high) = (trial.painter.canvas().read_pixels()?, size, Vec2::ZERO);
    let is_seen = |&[.., opacity]: &[u8; 4]| opacity >= FAINTEST;
    for (y, row) in pixels.as_chunks().0.chunks(trial.pixel_width() as usize).enumerate() {
        let Some(left) = row.iter().position(is_seen) else { continue };
        let right = row.iter().rposition(is_seen).unwrap_or(left);
        low = low.min(Vec2::new(left as f32, y as f32));
        high = high.max(Vec2::new(right as f32, y as f32) + 1.0);
    }
    // A clear border lets the edges be smoothed.
    Some((corner + low - 1.0, high - low + 2.0))
}
