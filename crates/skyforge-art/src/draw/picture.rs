//! A picture from a pack, in the game's own manner: a dark outline, shading, and the palette's colour if it is dyed.

use glam::Vec2;
use skyforge_core::skin::PictureName;

use super::rig::cutout::{Coat, OUTLINE, RIM, SHADE};
use crate::canvas::painter::Painter;
use crate::canvas::sprite::Sprite;
use crate::color::{Color, NAVY, WHITE, rgb};
use crate::pictures::{self, Drawing, Layer};

/// How far the lit copy of a layer is moved from its shadow, in pixels.
const TOWARDS_LIGHT: Vec2 = Vec2::new(1.0, -1.2);

#[derive(Clone, Copy)]
pub struct Painting {
    pub drawing: &'static Drawing,
    /// Pixels to each of the drawing's units.
    pub scale: f32,
    pub dye: Option<Color>,
    pub rim: Color,
}

impl Painting {
    /// With `length` pixels along its longer side. `None` if the picture is absent.
    pub fn new(name: &PictureName, length: f32, dye: Option<Color>, rim: Color) -> Option<Self> {
        Some(Self { drawing: pictures::find(name)?, scale: length / Drawing::FRAME, dye, rim })
    }

    pub fn size(&self) -> Vec2 {
        self.drawing.size * self.scale
    }

    /// With its rim, centred on the origin.
    pub fn sprite(&self, pixel_scale: f32) -> Sprite {
        let half_size = self.size() / 2.0 + RIM;
        Sprite::new(-half_size, half_size * 2.0, pixel_scale, &|painter| {
            self.paint(painter, Coat::Rim);
            self.paint(painter, Coat::Paint);
        })
    }

    /// Centred on the origin. Its shading falls on all that is already there, so the canvas must be its own.
    pub fn paint(&self, painter: &Painter, coat: Coat) {
        painter.scoped(|| {
            let corner = -self.size() / 2.0;
            painter.translate(corner.x, corner.y).scale(self.scale, self.scale);
            match coat {
                Coat::Rim => self.silhouette(painter, self.rim, RIM),
                Coat::Flash => {
                    self.silhouette(painter, NAVY, OUTLINE);
                    self.silhouette(painter, WHITE, 0.1);
                }
                Coat::Paint => {
                    painter.fill_svg(&self.drawing.gaps, NAVY);
                    self.silhouette(painter, NAVY, OUTLINE);
                    self.drawing.layers.iter().for_each(|layer| painter.scoped(|| self.fill(painter, layer)));
                    self.light(painter);
                }
            }
        });
    }

    fn silhouette(&self, painter: &Painter, color: Color, margin: f32) {
        for Layer { path, .. } in &self.drawing.layers {
            painter.stroke_svg(path, color, margin / self.scale);
            painter.fill_svg(path, color);
        }
    }

    fn fill(&self, painter: &Painter, layer: &'static Layer) {
        let color = self.color_of(layer);
        if let Some(top) = layer.below {
            painter.rect(0.0, top, Drawing::FRAME, Drawing::FRAME).clip();
        }
        if layer.is_main || layer.below.is_some() {
            let shift = TOWARDS_LIGHT / self.scale;
            painter.fill_svg(&layer.path, color.mixed(SHADE, 0.24));
            painter.clip_svg(&layer.path);
            painter.translate(shift.x, shift.y);
        }
        painter.fill_svg(&layer.path, color);
    }

    /// A dye keeps each light and shade as far from it as it was from the drawing's own colour.
    fn color_of(&self, layer: &Layer) -> Color {
        let Some(dye) = self.dye.filter(|_| layer.is_main) else { return rgb(layer.color) };
        let brightness = |color: u32| color.to_be_bytes().into_iter().map(f32::from).sum::<f32>() + 1.0;
        let times = brightness(layer.color) / brightness(self.drawing.color);
        if times < 1.0 { dye.darkened(1.0 - times) } else { dye.lightened((times - 1.0).min(0.7)) }
    }

    fn light(&self, painter: &Painter) {
        let Vec2 { x: width, y: height } = self.drawing.size;
        let stops =
            [(0.0, WHITE.faded(0.14)), (0.4, WHITE.faded(0.0)), (0.6, SHADE.faded(0.0)), (1.0, SHADE.faded(0.2))];
        painter.atop().rect(0.0, 0.0, width, height).fill_linear((width * 0.6, 0.0), (width * 0.4, height), &stops);
    }
}

/// Fills a square of `size` from the origin, on a clear canvas. False if the picture is absent.
pub fn thumbnail(painter: &Painter, name: &PictureName, size: f32) -> bool {
    let Some(painting) = Painting::new(name, size - 2.0 * OUTLINE, None, NAVY) else { return false };
    painter.scoped(|| painting.paint(painter.translate(size / 2.0, size / 2.0), Coat::Paint));
    true
}
