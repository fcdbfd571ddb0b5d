//! One frame of a fight, from the backdrop forwards.

use glam::Vec2;
use skyforge_core::{Layout, Piece, Side, Theme};

use super::fighter::Costume;
use super::painter::Painter;
use super::scenery::{Backdrop, Slab};
use super::surface::Surface;
use super::{particles, shots};
use crate::app::Bout;
use crate::present::ARENA;
use crate::present::camera::Framing;
use crate::present::color::{BLACK, DAMAGE, PLAYERS};
use crate::present::ease::{approach, wave};
use crate::present::show::Show;

/// The ground reaches below the screen, and is drawn no thicker than this.
const THICKEST_SLAB: f32 = 64.0;
const PIT_SIZE: Vec2 = Vec2::new(80.0, 104.0);

/// A stage's pictures at one pixel scale, and those of the fighters on it.
pub struct Arena {
    pub theme: Theme,
    backdrop: Backdrop,
    slabs: Vec<(Piece, Slab)>,
    pit_light: Surface,
    costumes: [Option<Costume>; 2],
    clock: f32,
    sway: f32,
}

impl Arena {
    pub fn new(theme: Theme, pixel_scale: f32) -> Self {
        let (backdrop, pit_light) = (Backdrop::new(theme, pixel_scale), render_pit_light(pixel_scale));
        Self { theme, backdrop, slabs: Vec::new(), pit_light, costumes: [None, None], clock: 0.0, sway: 0.0 }
    }

    pub fn draw_empty(&mut self, painter: &Painter, seconds: f32) {
        self.clock += seconds;
        self.backdrop.draw(painter, self.clock, self.sway);
    }

    pub fn draw_bout(&mut self, painter: &Painter, bout: &Bout, seconds: f32) {
        let (show, framing) = (&bout.show, bout.show.framing());
        self.prepare(bout, painter.pixel_scale());
        self.clock += seconds * show.time_scale();
        let middle = (show.puppets[0].pose.feet.x + show.puppets[1].pose.feet.x) / ARENA.x;
        self.sway = approach(self.sway, middle, 0.4, seconds);
        painter.scoped(|| {
            zoom(painter, framing);
            self.backdrop.draw(painter, self.clock, self.sway);
            self.draw_pits(painter);
            // Whole device pixels, because a picture drawn between them is blurred and costs several times more.
            let shake = (framing.shake * painter.pixel_scale()).round() / painter.pixel_scale();
            painter.translate(shake.x, shake.y);
            for (piece, slab) in &self.slabs {
                slab.draw(painter, piece.left + ARENA.x / 2.0, piece.top);
            }
            painter.translate(ARENA.x / 2.0, 0.0);
            self.draw_action(painter, bout);
        });
        if let Some((flash, brightness)) = show.flash().filter(|(flash, _)| flash.wash > 0.0) {
            painter.rect(0.0, 0.0, ARENA.x, ARENA.y).fill(flash.color.lightened(0.5).faded(flash.wash * brightness));
        }
    }

    fn prepare(&mut self, bout: &Bout, pixel_scale: f32) {
        let pieces = bout.fight.setup().layout().pieces();
        if !self.slabs.iter().map(|(piece, _)| piece).eq(pieces) {
            let height = |piece: &Piece| (piece.bottom - piece.top).min(THICKEST_SLAB);
            let slab =
                |piece: &Piece| (*piece, Slab::new(self.theme, piece.right - piece.left, height(piece), pixel_scale));
            self.slabs = pieces.iter().map(slab).collect();
        }
        for side in Side::BOTH {
            Costume::refresh(&mut self.costumes[side], &bout.show.cast, side, pixel_scale);
        }
    }

    fn draw_pits(&self, painter: &Painter) {
        painter.scoped(|| {
            painter.fade(0.8 + 0.2 * wave(self.clock, 2.0));
            for left in [0.0, ARENA.x - PIT_SIZE.x] {
                painter.picture(&self.pit_light, left, ARENA.y - PIT_SIZE.y);
            }
        });
    }

    /// Lingering effects go behind the fighters, so that nothing hides them for more than an instant.
    fn draw_action(&self, painter: &Painter, Bout { fight, show, .. }: &Bout) {
        let cast = || self.costumes.iter().flatten().zip(&show.puppets);
        if let Some((flash, brightness)) = show.flash() {
            let light = flash.color.faded(0.5 * brightness);
            painter.scoped(|| painter.additive().glow(flash.position.x, flash.position.y, flash.radius, light));
        }
        draw_shadows(painter, show, fight.setup().layout());
        Side::BOTH.into_iter().for_each(|side| shots::draw_warnings(painter, fight, show, side));
        particles::draw_behind(painter, &show.particles);
        cast().for_each(|(costume, puppet)| costume.draw_behind(painter, puppet, show.clock));
        cast().for_each(|(costume, puppet)| costume.draw_carried_weapon(painter, puppet, show.clock));
        for (lift, (costume, puppet)) in show.label_lifts().into_iter().zip(cast()) {
            costume.draw_label(painter, puppet, lift);
        }
        for side in [show.in_front.other(), show.in_front] {
            let (Some(costume), puppet) = (&self.costumes[side], &show.puppets[side]) else { continue };
            costume.draw(painter, puppet, show.clock);
            costume.draw_status(painter, puppet, fight.fighter(side), show.clock);
            if fight.can_jump_out_of_pit(side) {
                costume.draw_jump_prompt(painter, puppet);
            }
        }
        Side::BOTH.into_iter().for_each(|side| shots::draw(painter, fight, show, side));
        particles::draw_in_front(painter, &show.particles);
    }
}

fn zoom(painter: &Painter, Framing { zoom, focus, .. }: Framing) {
    if zoom != 1.0 {
        let focus = focus + Vec2::new(ARENA.x / 2.0, 0.0);
        painter.translate(focus.x, focus.y).scale(zoom, zoom).translate(-focus.x, -focus.y);
    }
}

fn draw_shadows(painter: &Painter, show: &Show, layout: &Layout) {
    for (pose, player) in show.puppets.iter().map(|puppet| &puppet.pose).zip(PLAYERS) {
        if let Some(floor) = layout.floor_below(pose.feet - Vec2::Y, 0.0) {
            let nearness = 1.0 / (1.0 + (floor - pose.feet.y) / 140.0);
            let shade = BLACK.faded(0.55 * nearness * pose.opacity);
            painter.ellipse(pose.feet.x, floor + 2.0, 8.0 + 17.0 * nearness, 2.0 + 3.5 * nearness).fill(shade);
            painter.stroke(player.faded(0.8 * nearness * pose.opacity), 1.5);
        }
    }
}

/// A red glow with chevrons pointing down.
fn render_pit_light(pixel_scale: f32) -> Surface {
    let light = Surface::new(PIT_SIZE.x, PIT_SIZE.y, pixel_scale);
    let (painter, middle) = (&light.painter, PIT_SIZE.x / 2.0);
    let glow = [(0.0, DAMAGE.faded(0.0)), (0.35, DAMAGE.faded(0.2)), (1.0, DAMAGE.faded(0.75))];
    painter.rect(0.0, 0.0, PIT_SIZE.x, PIT_SIZE.y).fill_linear((0.0, 0.0), (0.0, PIT_SIZE.y), &glow);
    for (y, opacity) in [(10.0, 0.45), (26.0, 0.7), (42.0, 0.95)] {
        let chevron = [(middle - 13.0, y), (middle, y + 10.0), (middle + 13.0, y)];
        painter.polyline(&chevron).stroke(DAMAGE.lightened(0.45).faded(opacity), 3.5);
    }
    light
}
