//! Round lights. Each distinct `color.rgb` is rendered once, so animate the opacity rather than the hue.

use std::cell::RefCell;

use fnv::FnvHashMap;
use glam::Vec2;

use super::backend::Rect;
use super::painter::Painter;
use super::picture::Picture;
use super::surface::Surface;
use crate::color::{Color, rgb};

/// In pixels. It is large enough to be stretched without smoothing, which would treble the cost where there is no GPU.
const STRETCHED_RADIUS: u32 = 96;
/// The largest picture that is made to fit a light.
const LARGEST_RADIUS: u32 = 128;
/// The share of a light's radius beyond which it is too faint to be worth its pixels.
const REACH: f32 = 0.88;
/// The opacity at each share of that reach.
const FALLOFF: [(f32, f32); 5] = [(0.0, 1.0), (0.23, 0.62), (0.51, 0.24), (0.82, 0.06), (1.0, 0.0)];
/// The cache starts afresh at this size, so that it cannot grow over a long session.
const MOST_PICTURES: usize = 192;

thread_local! {
    /// By colour and radius.
    static PICTURES: RefCell<FnvHashMap<(u32, u32), Picture>> = RefCell::default();
}

/// Drops the pictures, whose pixels are gone after the browser loses its graphics context.
pub fn clear_cache() {
    PICTURES.with_borrow_mut(FnvHashMap::clear);
}

impl Painter {
    /// A soft light.
    pub fn glow(&self, x: f32, y: f32, radius: f32, color: Color) {
        self.upright(Vec2::new(x, y), 0.0, || self.oval_glow(x, y, radius, radius, color));
    }

    /// A light that keeps its size for many frames. It gets a picture of about that size, which is copied unstretched.
    pub fn steady_glow(&self, x: f32, y: f32, radius: f32, color: Color) {
        let fitted = stepped(radius * REACH * self.magnification());
        if fitted > LARGEST_RADIUS {
            return self.glow(x, y, radius, color);
        }
        let (corner, side) = (-(fitted as f32), 2.0 * fitted as f32);
        self.in_pixels_at(Vec2::new(x, y), || self.light(fitted, [corner, corner, side, side], color));
    }

    pub fn oval_glow(&self, x: f32, y: f32, radius_x: f32, radius_y: f32, color: Color) {
        let (reach_x, reach_y) = (radius_x * REACH, radius_y * REACH);
        self.light(STRETCHED_RADIUS, [x - reach_x, y - reach_y, reach_x * 2.0, reach_y * 2.0], color);
    }

    fn light(&self, radius: u32, frame: Rect, color: Color) {
        if color.opacity <= 0.0 {
            return;
        }
        let key = (color.rgb, radius);
        PICTURES.with_borrow_mut(|pictures| {
            if pictures.len() == MOST_PICTURES && !pictures.contains_key(&key) {
                pictures.clear();
            }
            let picture = pictures.entry(key).or_insert_with(|| render(rgb(color.rgb), radius as f32));
            self.blit(picture, frame, color.opacity, false);
        });
    }
}

/// The nearest of eight sizes to each doubling. A soft edge hides the difference.
fn stepped(radius: f32) -> u32 {
    let step = 1 << (radius as u32).max(16).ilog2().saturating_sub(3);
    ((radius / step as f32).round() as u32).max(1).saturating_mul(step)
}

fn render(color: Color, radius: f32) -> Picture {
    let stops = FALLOFF.map(|(position, opacity)| (position, color.faded(opacity)));
    let surface = Surface::new(radius * 2.0, radius * 2.0, 1.0);
    surface.painter.rect(0.0, 0.0, surface.width, surface.height).fill_radial((radius, radius), radius, &stops);
    surface.into()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_steady_light_is_near_its_size_and_has_few_sizes() {
        let mut sizes: Vec<u32> = (16..=LARGEST_RADIUS).map(|radius| stepped(radius as f32)).collect();
        assert!((16..).zip(&sizes).all(|(radius, size)| size.abs_diff(radius) <= radius / 16));
        sizes.dedup();
        assert_eq!(sizes.len(), 25);
    }
}
