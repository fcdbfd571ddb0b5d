//! The built-in layouts. Any of them can wear any theme.

use glam::Vec2;

use crate::content::choice::choices;
use crate::content::{Layout, Piece};

choices! {
    BuiltInLayout { Summit, Anvil, Chasm, Citadel, Skyway, Crucible }
}

struct Plan {
    name: &'static str,
    summary: &'static str,
    /// The right half; a piece that starts at 0 or beyond is mirrored, and one that starts left of 0 stands alone.
    pieces: &'static [Piece],
    spawn: Vec2,
}

/// In the order of [`BuiltInLayout::ALL`].
static PLANS: [Plan; BuiltInLayout::ALL.len()] = [
    Plan {
        name: "Summit",
        summary: "One island under three platforms",
        pieces: &[
            Piece::block(-420.0, 420.0, 560.0, 670.0),
            Piece::platform(140.0, 330.0, 440.0),
            Piece::platform(-95.0, 95.0, 320.0),
        ],
        spawn: Vec2::new(240.0, 560.0),
    },
    Plan {
        name: "Anvil",
        summary: "Flat and wide, with nowhere to hide",
        pieces: &[Piece::block(-500.0, 500.0, 560.0, 650.0)],
        spawn: Vec2::new(260.0, 560.0),
    },
    Plan {
        name: "Chasm",
        summary: "Two islands and a drop between them",
        pieces: &[Piece::block(90.0, 500.0, 560.0, 720.0), Piece::platform(-130.0, 130.0, 445.0)],
        spawn: Vec2::new(300.0, 560.0),
    },
    Plan {
        name: "Citadel",
        summary: "A tower that blocks shots and splits the floor",
        pieces: &[
            Piece::block(-460.0, 460.0, 580.0, 670.0),
            Piece::block(-90.0, 90.0, 470.0, 580.0),
            Piece::platform(230.0, 400.0, 400.0),
        ],
        spawn: Vec2::new(290.0, 580.0),
    },
    Plan {
        name: "Skyway",
        summary: "A small floor and a long way down",
        pieces: &[
            Piece::block(-230.0, 230.0, 580.0, 630.0),
            Piece::platform(280.0, 500.0, 480.0),
            Piece::platform(50.0, 240.0, 370.0),
        ],
        spawn: Vec2::new(170.0, 580.0),
    },
    Plan {
        name: "Crucible",
        summary: "Walls to jump from, and few ways out",
        pieces: &[
            Piece::block(-500.0, 500.0, 590.0, 670.0),
            Piece::block(410.0, 500.0, 400.0, 590.0),
            Piece::platform(-140.0, 140.0, 465.0),
        ],
        spawn: Vec2::new(250.0, 590.0),
    },
];

impl BuiltInLayout {
    pub fn name(self) -> &'static str {
        PLANS[self as usize].name
    }

    pub fn summary(self) -> &'static str {
        PLANS[self as usize].summary
    }

    pub fn layout(self) -> Layout {
        let Plan { pieces, spawn, .. } = PLANS[self as usize];
        let mirrored = pieces.iter().filter(|piece| piece.left >= 0.0).map(|&piece| Piece {
            left: -piece.right,
            right: -piece.left,
            ..piece
        });
        Layout { pieces: pieces.iter().copied().chain(mirrored).collect(), spawns: [spawn.with_x(-spawn.x), spawn] }
    }
}

impl From<BuiltInLayout> for Layout {
    fn from(stage: BuiltInLayout) -> Self {
        stage.layout()
    }
}
