//! The screen's canvas: keeps it as sharp as the display, and keeps the pictures it needs.

use skyforge_art::ARENA;
use skyforge_art::canvas::Quality;
use skyforge_art::canvas::radial;
use skyforge_art::canvas::surface::Surface;
use skyforge_art::draw::arena::Arena;

use crate::app::App;
use crate::dom::{El, window};

/// Up to 4K, which stays well inside the canvas limits of phones.
const LARGEST_SCALE: f32 = 3.0;
const SMALLEST_SCALE: f32 = 0.25;
/// Shedding stops at this many canvas pixels to a CSS pixel.
const LEAST_PIXEL_RATIO: f32 = 0.5;
/// In CSS pixels.
const SMALL_WIDTH: f32 = 600.0;

pub struct Renderer {
    holder: El,
    screen: Surface,
    arena: Option<Arena>,
    /// The pixel ratio and quality at the last measuring, or `None` when the holder must be measured again.
    measured_at: Option<(f64, Quality)>,
    css_width: f32,
}

impl Renderer {
    pub fn new(holder: &El) -> Self {
        Self {
            holder: holder.clone(),
            screen: Surface::new(0.0, 0.0, 0.0),
            arena: None,
            measured_at: None,
            css_width: ARENA.x,
        }
    }

    /// Call it when the layout changes, or when the browser has discarded the canvases' contents.
    pub fn invalidate(&mut self) {
        (self.measured_at, self.arena) = (None, None);
        radial::clear_cache();
    }

    pub fn is_small(&self) -> bool {
        self.css_width < SMALL_WIDTH
    }

    pub fn draw(&mut self, app: &App, quality: Quality, seconds: f32) {
        self.fit(quality);
        let painter = &self.screen.painter;
        self.arena.take_if(|arena| arena.theme != app.theme());
        let arena = self.arena.get_or_insert_with(|| Arena::new(app.theme(), painter.pixel_scale()));
        match app.stack.active_match().filter(|_| !app.is_holding_match()).map(|active| &active.runner) {
            Some(runner) if app.stack.is_still() => arena.draw_match(painter, runner.scene(), 0.0),
            Some(runner) => arena.draw_match(painter, runner.scene(), seconds),
            None => arena.draw_empty(painter, seconds),
        }
        painter.finish();
    }

    fn fit(&mut self, quality: Quality) {
        let pixel_ratio = window().device_pixel_ratio();
        if self.measured_at.replace((pixel_ratio, quality)) == Some((pixel_ratio, quality)) {
            return;
        }
        self.css_width = self.holder.0.get_bounding_client_rect().width() as f32;
        let sharpness = quality.sharpness.max(LEAST_PIXEL_RATIO / pixel_ratio as f32).min(1.0);
        let width = (self.css_width * pixel_ratio as f32 * sharpness).round();
        self.screen = Surface::opaque(ARENA.x, ARENA.y, (width / ARENA.x).clamp(SMALLEST_SCALE, LARGEST_SCALE));
        self.screen.painter.quality = Quality { sharpness, ..quality };
        self.holder.fill(&El::from(&self.screen).attr("role", "img").attr("aria-label", "The arena"));
        self.arena = None;
    }
}
