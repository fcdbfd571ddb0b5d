//! The description that each theme fills in.

use super::lighting::{haze, vignette};
use super::motes::Motes;
use super::slab::Material;
use super::{HEIGHT, WIDTH};
use crate::canvas::painter::Painter;
use crate::color::{Color, rgb};
use crate::rng::Rng;

/// The near layer is cropped to below this line, which keeps its blit cheap.
pub const NEAR_TOP: f32 = 400.0;

/// A theme's look, listed from back to front.
pub struct Scene {
    /// Scatters its stars, rocks and the like.
    pub seed: u64,
    pub light: Color,
    /// The sky at the top, a third of the way down, the horizon and the bottom.
    pub sky: [u32; 4],
    /// Everything that stands still. Painted once.
    pub far: fn(&Painter, &mut Rng),
    /// What moves, given the time in seconds. Painted every frame, so it keeps to a few small shapes.
    pub accent: fn(&Painter, f32),
    /// Dark shapes below [`NEAR_TOP`] that shift with the action. Painted once.
    pub near: fn(&Painter, &mut Rng),
    pub motes: Motes,
    pub material: Material,
}

impl Scene {
    /// The same rolls every time, so that a theme matches its thumbnail.
    pub fn rng(&self) -> Rng {
        Rng::new(self.seed)
    }

    pub fn paint_far(&self, painter: &Painter) {
        let [top, upper, horizon, bottom] = self.sky.map(rgb);
        let sky = [(0.0, top), (0.36, upper), (0.7, horizon), (1.0, bottom)];
        painter.rect(0.0, 0.0, WIDTH, HEIGHT).fill_linear((0.0, 0.0), (0.0, HEIGHT), &sky);
        (self.far)(painter, &mut self.rng());
        vignette(painter);
    }

    pub fn paint_near(&self, painter: &Painter) {
        (self.near)(painter, &mut self.rng());
        // Fog swallows the scenery below the ground's top, so that nothing in a pit looks like a floor.
        haze(painter, 600.0, 710.0, rgb(self.sky[2]).darkened(0.5).faded(0.85));
    }
}
