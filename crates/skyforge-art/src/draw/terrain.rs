//! The pictures of a layout's pieces.

use glam::Vec2;
use skyforge_core::{Piece, Theme};

use super::scenery::Slab;
use crate::canvas::painter::Painter;

/// In a walled arena the ground reaches below the screen, and is drawn no thicker than this.
const THICKEST_SLAB: f32 = 64.0;
/// The most pixels that a set of pictures may have. A replay can bring pieces far larger than any stage's.
const MOST_PIXELS: f32 = 16e6;

#[derive(Default)]
pub struct Terrain {
    pieces: Vec<Piece>,
    slabs: Vec<Slab>,
    /// Device pixels to a logical one: what the slabs have, and the most that [`MOST_PIXELS`] allows.
    scale: f32,
    largest_scale: f32,
    /// The camera's zoom in the last frame.
    zoom: f32,
    /// While that rests, the slabs at the screen's own scale: without a GPU, filtering them is a tenth of a frame's cost.
    prints: Vec<Slab>,
}

impl Terrain {
    /// `closest` is the following camera's zoom at its closest.
    pub fn new(pieces: &[Piece], theme: Theme, closest: Option<f32>, pixel_scale: f32) -> Self {
        let (thickest, closest) = closest.map_or((THICKEST_SLAB, 1.0), |closest| (f32::INFINITY, closest));
        let size = |piece: &Piece| Vec2::new(piece.right - piece.left, (piece.bottom - piece.top).min(thickest));
        let largest_scale =
            (MOST_PIXELS / pieces.iter().map(|piece| size(piece).element_product()).sum::<f32>()).sqrt();
        let scale = (pixel_scale * closest).min(largest_scale);
        let slabs = pieces.iter().map(size).map(|size| Slab::new(theme, size.x, size.y, scale)).collect();
        Self { pieces: pieces.into(), slabs, scale, largest_scale, ..Self::default() }
    }

    pub fn is_of(&self, pieces: &[Piece]) -> bool {
        self.pieces == pieces
    }

    /// Called once a frame, before drawing.
    pub fn set_zoom(&mut self, zoom: f32, pixel_scale: f32) {
        let seen_scale = pixel_scale * zoom;
        if std::mem::replace(&mut self.zoom, zoom) != zoom {
            self.prints.clear();
        } else if self.prints.is_empty() && seen_scale != self.scale && seen_scale <= self.largest_scale {
            self.prints = self.slabs.iter().map(|slab| slab.rescaled(seen_scale)).collect();
        }
    }

    /// Draws with the world's origin at `origin` on the screen.
    pub fn draw(&self, painter: &Painter, origin: Vec2) {
        let (pixel_scale, zoom) = (painter.pixel_scale(), self.zoom);
        // Whole device pixels, because a picture drawn between them is blurred and costs several times more.
        let origin = (origin * pixel_scale).round() / pixel_scale;
        let slabs = if self.prints.is_empty() { &self.slabs } else { &self.prints };
        painter.scoped(|| {
            painter.translate(origin.x, origin.y).scale(zoom, zoom);
            // Last first, so that a block hides the trim of a later one that stands on it.
            self.pieces.iter().zip(slabs).rev().for_each(|(piece, slab)| slab.draw(painter, piece.left, piece.top));
        });
    }
}
