//! The shape of the picture, and how large it is on the page.

use glam::Vec2;

use crate::ARENA;

/// The HUD covers this much of the top of a 16:9 arena, and no less than so many CSS pixels.
const HUD_HEIGHT: f32 = 110.0;
const LEAST_HUD_CSS_HEIGHT: f32 = 66.0;
/// A window with a side shorter than this, in CSS pixels, is a phone's.
const PHONE_SIDE: f32 = 500.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Viewport {
    /// In logical pixels: the largest part of [`ARENA`] that has the canvas's shape, so that a backdrop covers it.
    pub size: Vec2,
    /// How much of its top the HUD covers.
    pub hud_height: f32,
    /// CSS pixels to a logical one.
    pub css_scale: f32,
    pub is_phone: bool,
}

impl Viewport {
    pub const WIDE: Self = Self { size: ARENA, hud_height: HUD_HEIGHT, css_scale: 1.0, is_phone: false };

    /// For a `canvas` in a `window`, both in CSS pixels. In an upright window the HUD is above the canvas.
    pub fn new(canvas: Vec2, window: Vec2) -> Self {
        let scales = canvas.max(Vec2::splat(16.0)) / ARENA;
        let (fitting, covering) = (scales.min_element(), scales.max_element());
        // The page rounds lengths, which must not cost a 16:9 arena its edge.
        let (size, css_scale) =
            if covering < fitting * 1.01 { (ARENA, scales.x) } else { (ARENA * scales / covering, covering) };
        let hud = if window.y >= window.x { 0.0 } else { (HUD_HEIGHT * fitting).max(LEAST_HUD_CSS_HEIGHT) };
        let hud_height = (hud / css_scale).min(size.y / 3.0);
        Self { size, hud_height, css_scale, is_phone: window.min_element() < PHONE_SIDE }
    }

    /// The size of what the HUD leaves.
    pub fn clear_size(self) -> Vec2 {
        self.size - Vec2::Y * self.hud_height
    }

    /// Logical pixels to each of those that the style sheet sizes the HUD by.
    pub fn hud_unit(self) -> f32 {
        (self.size / ARENA).min_element()
    }
}

impl Default for Viewport {
    fn default() -> Self {
        Self::WIDE
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_has_the_shape_of_its_canvas_and_is_never_empty() {
        let of = |width, height| Viewport::new(Vec2::new(width, height), Vec2::new(width, height));
        assert_eq!(of(1280.0, 720.0), Viewport::WIDE);
        assert_eq!(of(1000.0, 562.0).size, ARENA);
        assert_eq!((of(360.0, 720.0).size, of(360.0, 720.0).hud_height), (Vec2::new(360.0, 720.0), 0.0));
        assert!(of(0.0, 0.0).clear_size().min_element() > 0.0);
    }
}
