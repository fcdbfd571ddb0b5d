//! The built-in layouts, one to a file. Any of them can wear any theme.

use glam::Vec2;

use crate::content::choice::choices_in_files;
use crate::content::{Layout, Piece};

choices_in_files! {
    /// In menu order.
    BuiltInLayout {
        Summit in summit,
        Anvil in anvil,
        Chasm in chasm,
        Citadel in citadel,
        Skyway in skyway,
        Crucible in crucible,
    }
}

pub(in crate::content) struct Entry {
    name: &'static str,
    summary: &'static str,
    /// The right half; a piece that starts at 0 or beyond is mirrored, and one that starts left of 0 stands alone.
    pieces: &'static [Piece],
    /// The starts of P2 and P4. P1 and P3 start in their mirror images.
    spawns: [Vec2; 2],
}

impl BuiltInLayout {
    pub fn name(self) -> &'static str {
        self.entry().name
    }

    pub fn summary(self) -> &'static str {
        self.entry().summary
    }

    pub fn layout(self) -> Layout {
        let Entry { pieces, spawns: [second, fourth], .. } = *self.entry();
        let mirrored = pieces.iter().filter(|piece| piece.left >= 0.0).map(|&piece| Piece {
            left: -piece.right,
            right: -piece.left,
            ..piece
        });
        Layout {
            pieces: pieces.iter().copied().chain(mirrored).collect(),
            spawns: [second.with_x(-second.x), second, fourth.with_x(-fourth.x), fourth].into(),
        }
    }
}

impl From<BuiltInLayout> for Layout {
    fn from(built_in: BuiltInLayout) -> Self {
        built_in.layout()
    }
}
