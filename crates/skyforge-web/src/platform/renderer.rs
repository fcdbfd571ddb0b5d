//! The screen's canvas: keeps it as sharp as the display, and keeps the pictures it needs.

use glam::Vec2;
use skyforge_art::ARENA;
use skyforge_art::camera::Viewport;
use skyforge_art::canvas::Quality;
use skyforge_art::canvas::radial;
use skyforge_art::canvas::surface::Surface;
use skyforge_art::draw::arena::Arena;

use crate::app::{App, Screen};
use crate::dom::{El, window};

/// Up to 4K, which stays well inside the canvas limits of phones.
const LARGEST_SCALE: f32 = 3.0;
const SMALLEST_SCALE: f32 = 0.25;
/// Shedding stops at this many canvas pixels to a CSS pixel.
const LEAST_PIXEL_RATIO: f32 = 0.5;
/// An arena that fills a phone has no more than this many, which keeps its cost near that of a 16:9 one.
const FILLING_PIXEL_RATIO: f32 = 2.0;
/// In CSS pixels.
const SMALL_WIDTH: f32 = 600.0;
/// For this long, a new match's pictures may be painted a part to a frame, so that no frame takes long.
const OPENING_TICKS: u32 = 12;

pub struct Renderer {
    pub viewport: Viewport,
    holder: El,
    screen: Surface,
    arena: Option<Arena>,
    screen_drawn: Option<Screen>,
    shows_match: bool,
    /// The pixel ratio and quality at the last measuring, or `None` when the holder must be measured again.
    measured_at: Option<(f64, Quality)>,
}

impl Renderer {
    pub fn new(holder: &El) -> Self {
        Self {
            holder: holder.clone(),
            screen: Surface::new(0.0, 0.0, 0.0),
            arena: None,
            screen_drawn: None,
            shows_match: false,
            measured_at: None,
            viewport: Viewport::WIDE,
        }
    }

    /// Call it when the layout changes, or when the browser has discarded the canvases' contents.
    pub fn invalidate(&mut self) {
        (self.measured_at, self.arena) = (None, None);
        radial::clear_cache();
    }

    pub fn is_small(&self) -> bool {
        self.viewport.size.x * self.viewport.css_scale < SMALL_WIDTH
    }

    /// `is_covered` says whether another screen is fading out over the arena.
    pub fn draw(&mut self, app: &App, is_covered: bool, seconds: f32) {
        let painter = &self.screen.painter;
        self.arena.take_if(|arena| arena.theme != app.theme());
        let arena = self.arena.get_or_insert_with(|| Arena::new(app.theme(), self.viewport, painter.pixel_scale()));
        let is_new_screen = self.screen_drawn.replace(app.screen()) != Some(app.screen());
        let scene = app.stack.active_match().filter(|_| !app.is_holding_match()).map(|active| active.runner.scene());
        // Otherwise the fighters would blink.
        let may_wait = is_covered || !self.shows_match;
        let lacking =
            scene.filter(|scene| may_wait && scene.fight.tick() < OPENING_TICKS).and_then(|scene| arena.lacking(scene));
        self.shows_match = scene.is_some() && lacking.is_none();
        match (scene, lacking) {
            (Some(scene), None) => arena.draw_match(painter, scene, if app.stack.is_still() { 0.0 } else { seconds }),
            // A new screen's first frame is spent on laying it out.
            (Some(scene), Some(part)) if !is_new_screen => {
                arena.prepare(part, scene, painter.pixel_scale());
                arena.draw_empty(painter, seconds);
            }
            _ => arena.draw_empty(painter, seconds),
        }
        painter.finish();
    }

    /// Called before each frame is drawn.
    pub fn fit(&mut self, quality: Quality) {
        let pixel_ratio = window().device_pixel_ratio();
        if self.measured_at.replace((pixel_ratio, quality)) == Some((pixel_ratio, quality)) {
            return;
        }
        self.viewport = self.measure();
        let (Viewport { size, css_scale, is_phone, .. }, pixel_ratio) = (self.viewport, pixel_ratio as f32);
        let finest = if is_phone && size != ARENA { (FILLING_PIXEL_RATIO / pixel_ratio).min(1.0) } else { 1.0 };
        let sharpness = (quality.sharpness * finest).max(LEAST_PIXEL_RATIO / pixel_ratio).min(1.0);
        let width = (size.x * css_scale * pixel_ratio * sharpness).round();
        self.screen = Surface::opaque(size.x, size.y, (width / size.x).clamp(SMALLEST_SCALE, LARGEST_SCALE));
        self.screen.painter.quality = Quality { sharpness, ..quality };
        self.holder.fill(&El::from(&self.screen).attr("role", "img").attr("aria-label", "The arena"));
        self.arena = None;
    }

    /// Without the room that a notice has taken for a while.
    fn measure(&self) -> Viewport {
        let size = |element: &web_sys::Element| {
            let bounds = element.get_bounding_client_rect();
            Vec2::new(bounds.width() as f32, bounds.height() as f32)
        };
        self.holder.set_style("max-height", "none");
        let canvas = size(&self.holder.0);
        self.holder.set_style("max-height", "");
        Viewport::new(canvas, self.holder.0.parent_element().map_or(canvas, |page| size(&page)))
    }
}
