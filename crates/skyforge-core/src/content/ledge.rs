//! The corners of a layout that a fighter can hang from.

use glam::Vec2;

use super::{Layout, Piece};
use crate::Fighter;
use crate::math::Rect;

/// How far below a ledge the tallest fighter's feet hang.
const DEEPEST_HANG: f32 = 60.0;
/// The share of a hanging fighter that is below the ledge. Its head is above, where a low swing can reach it.
const HANGING_SHARE: f32 = 0.8;

/// A top corner of a solid block, over a drop with nothing beneath it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ledge {
    pub corner: Vec2,
    /// The side that the drop is on: 1 for right, -1 for left.
    pub side: f32,
}

impl Ledge {
    pub(crate) fn corners_of(block: &Piece) -> [Self; 2] {
        [(block.left, -1.0), (block.right, 1.0)].map(|(x, side)| Self { corner: Vec2::new(x, block.top), side })
    }

    /// Where the feet of a fighter of this `height` hang.
    pub fn hanging_place(self, height: f32) -> Vec2 {
        self.corner + Vec2::new(self.side * Fighter::HALF_SIZE.x, (height * HANGING_SHARE).min(DEEPEST_HANG))
    }

    /// Where a climb ends.
    pub fn standing_place(self) -> Vec2 {
        self.corner - Vec2::X * self.side * Fighter::HALF_SIZE.x
    }
}

impl Layout {
    pub fn ledges(&self) -> impl Iterator<Item = Ledge> {
        self.blocks().flat_map(Ledge::corners_of).filter(|&corner| self.is_ledge(corner))
    }

    /// A corner over a floor is not one: nobody needs saving there, and a catch would only interrupt them.
    pub(crate) fn is_ledge(&self, corner: Ledge) -> bool {
        let outside = corner.hanging_place(0.0);
        let climb = Fighter::body_at(outside);
        self.floor_below(outside, Fighter::HALF_SIZE.x / 2.0).is_none()
            && self.has_room_for(Rect { max: climb.max + Vec2::Y * DEEPEST_HANG, ..climb })
            && self.has_room_for(Fighter::body_at(corner.standing_place()))
    }
}
