//! Platforms. The top edge is aqua on every theme, so that it always means "you can stand here".

use skyforge_core::Theme;

use super::layer::Layer;
use super::lighting::shade;
use super::themes;
use crate::canvas::painter::Painter;
use crate::color::{BLACK, Color, rgb};
use crate::rng::Rng;

const AQUA: Color = rgb(0x5FF2EA);
/// Room all round for the glow and the shadow.
const MARGIN: f32 = 14.0;

/// What a theme's platforms are made of.
pub struct Material {
    pub color: Color,
    /// Detail on the front, clipped to it.
    pub texture: fn(&Painter, &mut Rng, &Face),
    /// What hangs underneath.
    pub trim: fn(&Painter, &mut Rng, &Face),
}

/// The front of a slab, whose top left corner is the origin.
pub struct Face {
    pub width: f32,
    pub height: f32,
    pub color: Color,
    pub light: Color,
}

impl Face {
    /// How far trim may hang: thin platforms get little, since fighters pass beneath them.
    pub fn trim_depth(&self) -> f32 {
        (self.height * 0.7).min(36.0)
    }

    /// Divides the width into equal bays near `spacing` wide, and calls `draw` with each one's left and width.
    pub fn bays(&self, spacing: f32, draw: &mut dyn FnMut(f32, f32)) {
        let count = (self.width / spacing).round().max(1.0);
        for bay in 0..count as u32 {
            draw(bay as f32 * self.width / count, self.width / count);
        }
    }
}

pub struct Slab(Layer);

impl Slab {
    pub fn new(theme: Theme, width: f32, height: f32, pixel_scale: f32) -> Self {
        let scene = themes::scene(theme);
        let face = Face { width, height, color: scene.material.color, light: scene.light };
        let overhang = face.trim_depth() * 0.9 + MARGIN + 4.0;
        let frame = [-MARGIN, -MARGIN, width + MARGIN * 2.0, height + MARGIN + overhang.min(46.0)];
        Self(Layer::new(frame, pixel_scale, &|painter| {
            let mut rng = scene.rng();
            drop_shadow(painter, &face);
            (scene.material.trim)(painter, &mut rng, &face);
            front(painter, &mut rng, &face, &scene.material);
            glowing_edge(painter, width);
        }))
    }

    pub fn rescaled(&self, pixel_scale: f32) -> Self {
        Self(self.0.rescaled(pixel_scale))
    }

    /// `left` and `top` are the corner of the surface that fighters stand on.
    pub fn draw(&self, painter: &Painter, left: f32, top: f32) {
        self.0.draw(painter, left, top);
    }
}

fn drop_shadow(painter: &Painter, face: &Face) {
    for spread in [2.0, 5.0, 8.0] {
        painter.round_rect(-spread, 4.0, face.width + spread * 2.0, face.height + spread * 1.8, spread * 2.0);
        painter.fill(BLACK.faded(0.11));
    }
}

fn front(painter: &Painter, rng: &mut Rng, face: &Face, material: &Material) {
    let &Face { width, height, color, .. } = face;
    painter.scoped(|| {
        painter.round_rect(0.0, 0.0, width, height, 3.0).stroke(color.darkened(0.9), 2.0).fill(color).clip();
        (material.texture)(painter, rng, face);
        let shadow = color.mixed(rgb(0x040A2C), 0.88);
        shade(painter.rect(0.0, 0.0, width, height), 0.0, height, shadow.faded(0.0), shadow.faded(0.75));
        painter.rect(0.0, 6.0, width, 2.0).fill(shadow.faded(0.55));
        painter.rect(0.0, 0.0, width, 6.0).fill(color.mixed(AQUA, 0.25));
        painter.round_rect(0.0, 0.0, width, height, 3.0).stroke(color.lightened(0.3).faded(0.45), 2.0);
    });
}

fn glowing_edge(painter: &Painter, width: f32) {
    painter.scoped(|| {
        painter.halo(AQUA, 11.0).round_rect(0.0, 0.0, width, 2.5, 1.0).fill(AQUA).fill(AQUA.lightened(0.35));
    });
}
