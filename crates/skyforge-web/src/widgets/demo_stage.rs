//! The stage of a fighter's demo, on a canvas that fills its holder.

use glam::Vec2;
use skyforge_art::canvas::painter::Painter;
use skyforge_art::canvas::surface::Surface;
use skyforge_art::color::{Color, NAVY};
use skyforge_art::draw::action;
use skyforge_art::draw::fighter::Costume;
use skyforge_core::PlayerId;

use crate::dom::{El, window};
use crate::play::Demo;

/// The share of the height that is above the floor.
const HORIZON: f32 = 0.86;
const TILE_WIDTH: f32 = 40.0;

pub struct DemoStage {
    holder: El,
    surface: Surface,
    costumes: [Option<Costume>; 2],
}

impl DemoStage {
    pub fn new(holder: &El) -> Self {
        Self { holder: holder.clone(), surface: Surface::new(0.0, 0.0, 1.0), costumes: [None, None] }
    }

    pub fn draw(&mut self, demo: &Demo) {
        let size = self.fit();
        let (painter, presentation) = (&self.surface.painter, &demo.runner.presentation);
        // Costumes have twice the pixels that they are asked for.
        let sharpness = (painter.pixel_scale() * size.y / Demo::CLOSE_UP.y * 0.6).max(1.0);
        let [one, two] = &mut self.costumes;
        let costumes = [(one, PlayerId::One), (two, PlayerId::Two)]
            .map(|(slot, player)| Costume::refresh(slot, &presentation.lineup, player, sharpness));
        let (scale, shake) = ((size / demo.span).min_element(), presentation.camera_effects().shake);
        painter.clear(size.x, size.y);
        painter.scoped(|| {
            painter.translate(size.x / 2.0 + shake.x, size.y * HORIZON + shake.y).scale(scale, scale);
            draw_floor(painter, demo, presentation.lineup[demo.player].color());
            action::draw(painter.translate(-demo.focus.x, -demo.focus.y), demo.runner.scene(), costumes);
        });
    }

    /// Returns the size in CSS pixels.
    fn fit(&mut self) -> Vec2 {
        let size = Vec2::new(self.holder.0.client_width() as f32, self.holder.0.client_height() as f32);
        if size != Vec2::new(self.surface.width, self.surface.height) {
            self.surface = Surface::new(size.x, size.y, window().device_pixel_ratio().clamp(1.0, 2.0) as f32);
            self.holder.fill(&El::from(&self.surface));
            self.costumes = [None, None];
        }
        size
    }
}

/// Lit tiles in perspective, around the origin.
fn draw_floor(painter: &Painter, demo: &Demo, light: Color) {
    let stops = [(0.0, light.mixed(NAVY, 0.72)), (1.0, NAVY)];
    painter.rect(-900.0, -9.0, 1800.0, 90.0).fill_linear((0.0, -9.0), (0.0, 34.0), &stops);
    painter.line(-900.0, -9.0, 900.0, -9.0).stroke(light.faded(0.6), 0.7);
    for tile in -14..15 {
        let x = tile as f32 * TILE_WIDTH - demo.focus.x % TILE_WIDTH;
        painter.line(x * 0.8, -9.0, x * 2.6, 72.0).stroke(light.faded(0.16), 0.6);
    }
    painter.oval_glow(demo.runner.presentation.centre(demo.player).x - demo.focus.x, 1.0, 70.0, 13.0, light.faded(0.7));
}
