//! The blurred, tinted copy of a shape that goes beneath it.

use image::{GrayImage, imageops};
use skyforge_art::color::Color;
use tiny_skia::{IntRect, Mask, MaskType, Pixmap, Rect, Transform};

use crate::state::skia_color;

/// A blur is too faint to see beyond this many standard deviations.
const REACH: f32 = 3.0;

#[derive(Clone, Copy)]
pub struct Halo {
    pub color: Color,
    /// In pixels.
    pub deviation: f32,
}

impl Halo {
    /// The halo of what `draw` paints within `bounds`, and its place. `draw` must apply the transform last.
    pub fn render(
        self,
        bounds: Rect,
        canvas: &Pixmap,
        draw: impl FnOnce(&mut Pixmap, Transform),
    ) -> Option<(Pixmap, IntRect)> {
        let reach = self.deviation * REACH + 1.0;
        // What is just off the canvas still sheds light on it.
        let seen = Rect::from_xywh(0.0, 0.0, canvas.width() as f32, canvas.height() as f32)?.outset(reach, reach)?;
        let place = bounds.outset(reach, reach)?.intersect(&seen)?.round_out()?;
        let mut layer = Pixmap::new(place.width(), place.height())?;
        draw(&mut layer, Transform::from_translate(-place.x() as f32, -place.y() as f32));
        let sharp = Mask::from_pixmap(layer.as_ref(), MaskType::Alpha).data().to_vec();
        let blurred = imageops::fast_blur(&GrayImage::from_raw(place.width(), place.height(), sharp)?, self.deviation);
        layer.fill(skia_color(self.color));
        layer.apply_mask(&Mask::from_vec(blurred.into_raw(), place.size())?);
        Some((layer, place))
    }
}
