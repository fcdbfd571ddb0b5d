//! The screen's canvas: keeps it as sharp as the display, and keeps the pictures it needs.

use super::arena::Arena;
use super::painter::forget_glows;
use super::surface::Surface;
use crate::app::App;
use crate::browser::dom::{El, window};
use crate::present::ARENA;

/// Up to 4K, which stays well inside the canvas limits of phones.
const LARGEST_SCALE: f32 = 3.0;
const SMALLEST_SCALE: f32 = 0.25;
/// In CSS pixels.
const SMALL_WIDTH: f32 = 600.0;

pub struct Renderer {
    holder: El,
    screen: Surface,
    arena: Option<Arena>,
    /// The pixel ratio at the last measuring, or `None` when the holder must be measured again.
    measured_at: Option<f64>,
}

impl Renderer {
    pub fn new(holder: &El) -> Self {
        Self { holder: holder.clone(), screen: Surface::new(0.0, 0.0, 0.0), arena: None, measured_at: None }
    }

    /// Call it when the layout changes, or when the browser has discarded the canvases' contents.
    pub fn invalidate(&mut self) {
        (self.measured_at, self.arena) = (None, None);
        forget_glows();
    }

    pub fn is_small(&self) -> bool {
        self.measured_at.is_some_and(|ratio| self.screen.painter.pixel_scale() * ARENA.x < SMALL_WIDTH * ratio as f32)
    }

    pub fn draw(&mut self, app: &App, seconds: f32) {
        self.fit();
        let painter = &self.screen.painter;
        self.arena.take_if(|arena| arena.theme != app.theme());
        let arena = self.arena.get_or_insert_with(|| Arena::new(app.theme(), painter.pixel_scale()));
        match &app.bout {
            Some(bout) if app.is_still() => arena.draw_bout(painter, bout, 0.0),
            Some(bout) => arena.draw_bout(painter, bout, seconds),
            None => arena.draw_empty(painter, seconds),
        }
    }

    fn fit(&mut self) {
        let pixel_ratio = window().device_pixel_ratio();
        if self.measured_at.replace(pixel_ratio) == Some(pixel_ratio) {
            return;
        }
        let width = (self.holder.0.get_bounding_client_rect().width() * pixel_ratio).round() as f32;
        self.screen = Surface::new(ARENA.x, ARENA.y, (width / ARENA.x).clamp(SMALLEST_SCALE, LARGEST_SCALE));
        self.holder.fill(&self.screen.element().attr("role", "img").attr("aria-label", "The arena"));
        self.arena = None;
    }
}
