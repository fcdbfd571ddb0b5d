//! The stage as the editor draws it: the game's own slabs, under the marks of editing.

use glam::Vec2;
use skyforge_art::canvas::painter::Painter;
use skyforge_art::canvas::surface::Surface;
use skyforge_art::color::{BLACK, Color, DAMAGE, PLAYERS, WHITE, rgb};
use skyforge_art::draw::fighter::MARKS;
use skyforge_art::draw::scenery::Slab;
use skyforge_core::{PlayerId, Stage};

use crate::dom::window;
use crate::screens::editor::parts::{Grip, Part, frame_of};
use crate::screens::editor::{Attention, Editor, LastDevice, Zoom};

const SIZE: Vec2 = Zoom::SIZE;
/// Pixels to a unit of the world, beyond which a large block would not fit on a phone's canvas.
const SHARPEST: f32 = 3.0;
/// The opacity of a start that is left to the rule.
const AUTOMATIC: f32 = 0.6;
/// Of a player's shape, for each unit of the type's size.
const MARK_SCALE: f32 = 0.036;
const SELECTED: Color = rgb(0xFFC247);

pub struct Picture {
    pub surface: Surface,
    /// A CSS pixel in the world's units, so that marks are the same size on any screen.
    pixel: f32,
    /// In CSS pixels.
    width: f32,
    /// By half their size.
    slabs: Vec<(Vec2, Slab)>,
    /// The whole zoom that the slabs are sharp enough for.
    slab_zoom: f32,
}

impl Picture {
    pub fn new(width: f32) -> Self {
        let surface =
            Surface::new(SIZE.x, SIZE.y, (width * window().device_pixel_ratio() as f32 / SIZE.x).min(SHARPEST));
        Self { surface, pixel: SIZE.x / width, width, slabs: Vec::new(), slab_zoom: 1.0 }
    }

    pub fn draw(&mut self, editor: &Editor) {
        let zoom = editor.zoom;
        self.pixel = zoom.width() / self.width;
        self.prepare_slabs(&editor.stage, zoom.factor.round());
        let painter = &self.surface.painter;
        painter.clear(SIZE.x, SIZE.y);
        painter.scoped(|| {
            painter.scale(zoom.factor, zoom.factor).translate(-zoom.corner.x, -zoom.corner.y);
            self.grid(editor);
            for (piece, (_, slab)) in editor.stage.pieces().iter().zip(&self.slabs).rev() {
                slab.draw(painter, piece.left, piece.top);
            }
            PlayerId::ALL.into_iter().rev().for_each(|player| self.spawn(editor, player));
            self.marks(editor);
        });
    }

    /// Paints only those of a new size.
    fn prepare_slabs(&mut self, stage: &Stage, zoom: f32) {
        if std::mem::replace(&mut self.slab_zoom, zoom) != zoom {
            self.slabs.clear();
        }
        let (mut old, scale) =
            (std::mem::take(&mut self.slabs), (self.surface.painter.pixel_scale() * zoom).min(SHARPEST));
        for &piece in stage.pieces() {
            let half = frame_of(piece).1;
            self.slabs.push(match old.iter().position(|slab| slab.0 == half) {
                Some(index) => old.swap_remove(index),
                None => (half, Slab::new(stage.theme(), half.x * 2.0, half.y * 2.0, scale)),
            });
        }
    }

    fn grid(&self, editor: &Editor) {
        let (painter, low, high) = (&self.surface.painter, Stage::TOP_LEFT, Stage::BOTTOM_RIGHT);
        let (size, spacing) = (high - low, Editor::SNAP * if self.pixel > 2.0 { 2.0 } else { 1.0 });
        painter
            .rect(low.x, low.y, size.x, size.y)
            .fill(BLACK.faded(0.22))
            .stroke(WHITE.faded(0.35), self.pixel)
            .begin();
        for line in 1..(size.x / spacing) as u32 {
            let at = low + line as f32 * spacing;
            painter.move_to(at.x, low.y).line_to(at.x, high.y);
            if at.y < high.y {
                painter.move_to(low.x, at.y).line_to(high.x, at.y);
            }
        }
        painter.stroke(WHITE.faded(if editor.snaps { 0.1 } else { 0.03 }), self.pixel);
        if editor.mirrors {
            painter.line(0.0, low.y, 0.0, high.y).stroke(SELECTED.faded(0.5), self.pixel * 1.5);
        }
    }

    fn spawn(&self, editor: &Editor, player: PlayerId) {
        let (painter, (middle, half)) = (&self.surface.painter, Part::Spawn(player).frame(editor));
        let (color, size) = (PLAYERS[player], (self.pixel * 11.0).max(20.0));
        painter.scoped(|| {
            if editor.stage.leaves_to_rule(player) {
                painter.fade(AUTOMATIC);
            } else {
                painter.glow(middle.x, middle.y, 60.0, color.faded(0.4));
            }
            outline(painter, (middle, half), 14.0).fill(color.darkened(0.6)).stroke(color, 3.0);
            painter.text(["P1", "P2", "P3", "P4"][player], middle.x, middle.y, size as u32, WHITE);
            let scale = size * MARK_SCALE;
            painter.translate(middle.x, middle.y - half.y - size * 0.7).scale(scale, scale);
            painter.fill_svg(MARKS[player].0, color);
        });
        if editor.is_at_fault(player) {
            painter.circle(middle.x, middle.y, 46.0).fill(DAMAGE.faded(0.25)).stroke(DAMAGE, self.pixel * 3.0);
            let badge = middle + Vec2::new(36.0, -30.0);
            painter.circle(badge.x, badge.y, size * 0.7).fill(DAMAGE).text("!", badge.x, badge.y, size as u32, WHITE);
        }
    }

    fn marks(&self, editor: &Editor) {
        let (painter, stage, pixel) = (&self.surface.painter, &editor.stage, self.pixel);
        let ring = |(middle, half): (Vec2, Vec2), color| {
            outline(painter, (middle, half + 2.0 * pixel), 4.0).stroke(color, 2.0 * pixel)
        };
        for ghost in editor.ghosts() {
            ring(frame_of(ghost), SELECTED).fill(SELECTED.faded(0.3));
        }
        if let Some(grip) = editor.hovered {
            ring(grip.part.frame(editor), WHITE.faded(0.6));
        }
        if let Some(part) = editor.selected {
            let (middle, half) = part.frame(editor);
            ring((middle, half), SELECTED).fill(SELECTED.faded(if editor.is_holding() { 0.25 } else { 0.08 }));
            for &handle in part.handles(stage) {
                let radius = if editor.hovered == Some(Grip { part, handle }) { 9.0 } else { 6.0 };
                let at = middle + half * handle;
                painter.circle(at.x, at.y, radius * pixel).fill(SELECTED).stroke(BLACK, 1.5 * pixel);
            }
        }
        if editor.last_device != LastDevice::Pointer && editor.attention == Attention::Board {
            let Vec2 { x, y } = editor.cursor;
            painter.circle(x, y, 11.0 * pixel).stroke(BLACK, 6.0 * pixel).stroke(WHITE, 3.0 * pixel);
        }
    }
}

fn outline(painter: &Painter, (middle, half): (Vec2, Vec2), radius: f32) -> &Painter {
    painter.round_rect(middle.x - half.x, middle.y - half.y, half.x * 2.0, half.y * 2.0, radius)
}
