//! Cached pictures that stay on the device's pixel grid, where copying them needs no filtering.

use super::{HEIGHT, WIDTH};
use crate::canvas::painter::Painter;
use crate::canvas::picture::Picture;
use crate::canvas::surface::Surface;

pub struct Layer {
    picture: Picture,
    left: f32,
    top: f32,
}

impl Layer {
    /// Keeps the part of what `paint` draws that lies within the frame.
    pub fn new([left, top, width, height]: [f32; 4], pixel_scale: f32, paint: &dyn Fn(&Painter)) -> Self {
        let [left, top, width, height] = [left, top, width, height].map(|length| snap(length, pixel_scale));
        let surface = Surface::new(width, height, pixel_scale);
        paint(surface.painter.translate(-left, -top));
        Self { picture: surface.into(), left, top }
    }

    /// For a `paint` that covers the screen. The browser copies it without blending, over a frame that it need not keep.
    pub fn opaque(pixel_scale: f32, paint: &dyn Fn(&Painter)) -> Self {
        let surface = Surface::opaque(snap(WIDTH, pixel_scale), snap(HEIGHT, pixel_scale), pixel_scale);
        paint(&surface.painter);
        Self { picture: surface.into(), left: 0.0, top: 0.0 }
    }

    /// The same picture on another pixel grid.
    pub fn rescaled(&self, pixel_scale: f32) -> Self {
        let frame = [self.left, self.top, self.picture.width, self.picture.height];
        Self::new(frame, pixel_scale, &|painter| self.draw(painter, 0.0, 0.0))
    }

    /// Draws the picture where it was painted, moved by the offset.
    pub fn draw(&self, painter: &Painter, x: f32, y: f32) {
        let pixel_scale = self.picture.pixel_scale;
        painter.picture(&self.picture, snap(self.left + x, pixel_scale), snap(self.top + y, pixel_scale));
    }
}

fn snap(length: f32, pixel_scale: f32) -> f32 {
    (length * pixel_scale).round() / pixel_scale
}
