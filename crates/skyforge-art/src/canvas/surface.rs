//! Canvases with a logical size, for the screen and for pictures rendered ahead of time.

use super::backend::{self, CanvasKind};
use super::painter::Painter;

pub struct Surface {
    /// Draws in logical units.
    pub painter: Painter,
    pub width: f32,
    pub height: f32,
}

impl Surface {
    /// A transparent canvas with `scale` device pixels to each logical one.
    pub fn new(width: f32, height: f32, scale: f32) -> Self {
        Self::of_kind(width, height, scale, CanvasKind::Transparent)
    }

    /// It hides what is behind it, which the browser then need not draw.
    pub fn opaque(width: f32, height: f32, scale: f32) -> Self {
        Self::of_kind(width, height, scale, CanvasKind::Opaque)
    }

    /// It stays off the GPU, where reading its pixels would stall.
    pub fn readable(width: f32, height: f32) -> Self {
        Self::of_kind(width, height, 1.0, CanvasKind::Readable)
    }

    fn of_kind(width: f32, height: f32, scale: f32, kind: CanvasKind) -> Self {
        let canvas = backend::installed().new_canvas(pixels(width, scale), pixels(height, scale), kind);
        Self { painter: Painter::new(canvas, scale), width, height }
    }

    pub(super) fn pixel_width(&self) -> u32 {
        pixels(self.width, self.painter.pixel_scale())
    }
}

/// Device pixels to each pixel of the page.
pub fn pixel_ratio() -> f32 {
    backend::installed().pixel_ratio()
}

fn pixels(length: f32, scale: f32) -> u32 {
    (length * scale).round().max(1.0) as u32
}
