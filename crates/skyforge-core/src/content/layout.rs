//! The geometry that a match is played on.

use glam::Vec2;

use crate::PerPlayer;
use crate::math::Rect;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Piece {
    pub left: f32,
    pub right: f32,
    pub top: f32,
    pub bottom: f32,
    /// A solid block stops fighters and shots from every side. A platform is only landed on, and can be dropped through.
    pub solid: bool,
}

impl Piece {
    const PLATFORM_THICKNESS: f32 = 18.0;

    pub const fn platform(left: f32, right: f32, top: f32) -> Self {
        Self { left, right, top, bottom: top + Self::PLATFORM_THICKNESS, solid: false }
    }

    pub const fn block(left: f32, right: f32, top: f32, bottom: f32) -> Self {
        Self { left, right, top, bottom, solid: true }
    }

    pub(crate) fn rect(&self) -> Rect {
        Rect { min: Vec2::new(self.left, self.top), max: Vec2::new(self.right, self.bottom) }
    }

    /// Whether any of `x - margin..x + margin` is over or under the piece.
    pub(crate) fn spans(&self, x: f32, margin: f32) -> bool {
        self.left - margin < x && x < self.right + margin
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Layout {
    pub(crate) pieces: Vec<Piece>,
    /// Where each player's feet start, and return to after a knockout.
    pub(crate) spawns: PerPlayer<Vec2>,
}

impl Layout {
    pub fn pieces(&self) -> &[Piece] {
        &self.pieces
    }

    /// The height of the first surface at or below `point`, looking `margin` to either side.
    pub fn floor_below(&self, point: Vec2, margin: f32) -> Option<f32> {
        let beneath = self.pieces.iter().filter(|piece| piece.top >= point.y && piece.spans(point.x, margin));
        beneath.map(|piece| piece.top).reduce(f32::min)
    }

    /// Whether `y` is lower than every surface.
    pub(crate) fn is_below_ground(&self, y: f32) -> bool {
        self.pieces.iter().all(|piece| piece.top < y)
    }

    pub(crate) fn has_room_for(&self, body: Rect) -> bool {
        !self.blocks().any(|block| block.rect().overlaps(body))
    }

    pub(crate) fn blocks(&self) -> impl Iterator<Item = &Piece> {
        self.pieces.iter().filter(|piece| piece.solid)
    }
}
