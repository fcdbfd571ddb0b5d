//! The stage of a fighter's demo, lit in the fighter's colour.

use glam::Vec2;
use skyforge_art::canvas::painter::Painter;
use skyforge_art::canvas::surface::Surface;
use skyforge_art::color::{Color, NAVY, rgb};
use skyforge_art::contrast::legible;
use skyforge_art::draw::action;
use skyforge_art::draw::fighter::Costume;
use skyforge_core::PlayerId;

use super::wiring::Shown;
use crate::dom::{El, el, window};
use crate::play::Demo;

/// The share of the height that is above the floor.
const HORIZON: f32 = 0.86;
const TILE_WIDTH: f32 = 40.0;

pub struct DemoStage {
    pub root: El,
    holder: El,
    glow: Shown<u32>,
    surface: Surface,
    costumes: [Option<Costume>; 2],
}

impl DemoStage {
    pub fn new() -> Self {
        let holder = el("div", "picture");
        Self {
            root: el("div", "exhibit").child(&holder),
            holder,
            glow: Shown::default(),
            surface: Surface::new(0.0, 0.0, 1.0),
            costumes: [None, None],
        }
    }

    pub fn draw(&mut self, demo: &Demo) {
        if let Some(&glow) = self.glow.change(demo.design.skin().body.palette.glow) {
            self.root.set_style("--fighter", &rgb(glow).css());
            self.root.set_style("--ink", &legible(rgb(glow)).css());
        }
        let size = self.fit();
        let (painter, presentation) = (&self.surface.painter, &demo.runner.presentation);
        // Costumes have twice the pixels that they are asked for.
        let sharpness = (painter.pixel_scale() * size.y / Demo::CLOSE_UP.y * 0.6).max(1.0);
        let [one, two] = &mut self.costumes;
        // A costume has the colour of its place in the lineup, so the fighter is put in its owner's.
        let dummy = demo.runner.fight.nearest_foe(demo.player);
        let lineup =
            PlayerId::ALL.map(|seat| presentation.lineup[if seat == demo.owner { demo.player } else { dummy }].clone());
        let costumes = [(one, PlayerId::One), (two, PlayerId::Two)].map(|(slot, side)| {
            Costume::refresh(slot, &lineup, if side == demo.player { demo.owner } else { side }, sharpness)
        });
        let (scale, shake) = ((size / demo.span).min_element(), presentation.camera_effects().shake);
        // A tall stage has height to spare, some of which goes below the floor.
        let floor = size.y * HORIZON - (size.y - demo.span.y * scale) * 0.25;
        painter.clear(size.x, size.y);
        painter.scoped(|| {
            painter.translate(size.x / 2.0 + shake.x, floor + shake.y).scale(scale, scale);
            draw_floor(painter, demo, presentation.lineup[demo.player].color());
            action::draw(painter.translate(-demo.focus.x, -demo.focus.y), demo.runner.scene(), &costumes.into());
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
    painter.rect(-900.0, -9.0, 1800.0, 400.0).fill_linear((0.0, -9.0), (0.0, 34.0), &stops);
    painter.line(-900.0, -9.0, 900.0, -9.0).stroke(light.faded(0.6), 0.7);
    for tile in -14..15 {
        let x = tile as f32 * TILE_WIDTH - demo.focus.x % TILE_WIDTH;
        painter.line(x * 0.8, -9.0, x * 6.2, 234.0).stroke(light.faded(0.16), 0.6);
    }
    painter.oval_glow(demo.runner.presentation.centre(demo.player).x - demo.focus.x, 1.0, 70.0, 13.0, light.faded(0.7));
}
