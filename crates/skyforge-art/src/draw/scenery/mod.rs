//! What a theme looks like: its backdrop, its platforms and its thumbnail.

mod backdrop;
mod layer;
mod lighting;
mod motes;
mod scene;
mod silhouettes;
mod slab;
mod textures;
mod themes;
mod trims;

use skyforge_core::Theme;

pub use self::backdrop::Backdrop;
pub use self::slab::Slab;
use crate::canvas::painter::Painter;
use crate::color::Color;

pub const WIDTH: f32 = 1280.0;
pub const HEIGHT: f32 = 720.0;

/// Paints a still of the theme, without watermark or platforms, for a painter scaled down to a thumbnail.
pub fn preview(painter: &Painter, theme: Theme) {
    let scene = themes::scene(theme);
    painter.scoped(|| {
        painter.rect(0.0, 0.0, WIDTH, HEIGHT).clip();
        scene.paint_far(painter);
        (scene.accent)(painter, 0.0);
        scene.paint_near(painter);
    });
}

/// The theme's signature light.
pub fn light(theme: Theme) -> Color {
    themes::scene(theme).light
}
