//! A finished drawing, kept in the form that the back end copies fastest.

use super::backend::Image;
use super::surface::Surface;

pub struct Picture {
    pub(super) image: Box<Image>,
    /// In logical units.
    pub width: f32,
    pub height: f32,
    pub pixel_scale: f32,
}

impl From<Surface> for Picture {
    fn from(Surface { painter, width, height }: Surface) -> Self {
        Self { width, height, pixel_scale: painter.pixel_scale(), image: painter.into_canvas().into_image() }
    }
}
