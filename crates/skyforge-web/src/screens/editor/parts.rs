//! What can be taken hold of, and which of it is under a point.

use glam::Vec2;
use skyforge_core::{Fighter, Piece, PlayerId, Stage};

use super::Editor;

/// A spawn wins over a piece that is nearer by less than this share of the reach.
const SPAWN_PULL: f32 = 0.3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Part {
    Spawn(PlayerId),
    Piece(usize),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Grip {
    pub part: Part,
    /// Which edges it moves, as -1 or 1 on each axis. Zero on both is the whole part.
    pub handle: Vec2,
}

impl Part {
    pub fn all(stage: &Stage) -> Vec<Self> {
        PlayerId::ALL.map(Self::Spawn).into_iter().chain((0..stage.pieces().len()).map(Self::Piece)).collect()
    }

    /// Its middle, and half its size.
    pub fn frame(self, editor: &Editor) -> (Vec2, Vec2) {
        match self {
            Self::Piece(index) => frame_of(editor.stage.pieces()[index]),
            Self::Spawn(player) => {
                let half = Vec2::new(Fighter::WIDTH, Fighter::HEIGHT) / 2.0;
                (editor.spawn(player) - half.with_x(0.0), half)
            }
        }
    }

    /// A block's corners, or a platform's ends.
    pub fn handles(self, stage: &Stage) -> &'static [Vec2] {
        const CORNERS: [Vec2; 4] = [Vec2::NEG_ONE, Vec2::new(1.0, -1.0), Vec2::new(-1.0, 1.0), Vec2::ONE];
        match self {
            Self::Spawn(_) => &[],
            Self::Piece(index) if stage.pieces()[index].solid => &CORNERS,
            Self::Piece(_) => &[Vec2::NEG_X, Vec2::X],
        }
    }
}

pub fn frame_of(piece: Piece) -> (Vec2, Vec2) {
    let half = Vec2::new(piece.right - piece.left, piece.bottom - piece.top) / 2.0;
    (Vec2::new(piece.left, piece.top) + half, half)
}

/// The nearest grip within `reach` of the cursor. Only the selected piece has handles, and of overlapping pieces the
/// smaller wins.
pub(super) fn grip_at(editor: &Editor, reach: f32) -> Option<Grip> {
    let (stage, selected, point) = (&editor.stage, editor.selected, editor.cursor);
    let (mut best, mut least) = (None, f32::INFINITY);
    for part in Part::all(stage) {
        let mut offer = |handle, distance: f32, pull: f32| {
            if distance <= reach && distance - pull < least {
                (best, least) = (Some(Grip { part, handle }), distance - pull);
            }
        };
        let (middle, half) = part.frame(editor);
        let pull = if matches!(part, Part::Spawn(_)) { reach * SPAWN_PULL } else { 1.0 / half.x / half.y };
        offer(Vec2::ZERO, ((point - middle).abs() - half).max(Vec2::ZERO).length(), pull);
        for &handle in if selected == Some(part) { part.handles(stage) } else { &[] } {
            // However small the piece, its middle is left to move it by.
            offer(handle, point.distance(middle + half * handle), (reach * 0.7).min(half.x * 0.6));
        }
    }
    best
}
