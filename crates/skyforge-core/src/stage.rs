//! A player's own stage.

use std::fmt;

use glam::Vec2;

use crate::content::{BuiltInLayout, FORGE_PHYSICS, Layout, Physique, Piece, Theme, clean_name};
use crate::cpu::NavGraph;
use crate::{Fighter, PerPlayer, PlayerId};

/// Of the fighter with the least speed.
pub(crate) const SLOWEST_PACE: f32 = 0.88;

/// Every stage is on the grid and within bounds. It may still be unplayable, which [`Stage::layout`] tells.
#[derive(Clone, Debug, PartialEq)]
pub struct Stage {
    pub(crate) name: String,
    pub(crate) theme: Theme,
    pub(crate) pieces: Vec<Piece>,
    pub(crate) spawns: PerPlayer<Vec2>,
}

/// Why a stage cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    NoPieces,
    NothingUnderSpawn(PlayerId),
    SpawnInBlock(PlayerId),
    SpawnsTogether,
    /// Walls or gaps keep the starts apart.
    CannotMeet,
}

impl Stage {
    pub const MOST_PIECES: usize = 32;
    /// Everything lies on multiples of this.
    pub const GRID: f32 = 5.0;
    /// The corners of the space to build in, which leaves room to be knocked back before the blast lines.
    pub const TOP_LEFT: Vec2 = Vec2::new(-600.0, 160.0);
    pub const BOTTOM_RIGHT: Vec2 = Vec2::new(600.0, 720.0);
    /// The least width of a piece, and height of a block.
    pub const SMALLEST: Vec2 = Vec2::new(40.0, 20.0);

    /// A copy of a built-in layout, to build on.
    pub fn from_layout(layout: BuiltInLayout, theme: Theme) -> Self {
        let Layout { pieces, spawns } = layout.layout();
        Self { name: "My stage".into(), theme, pieces, spawns: spawns.into_iter().take(2).collect() }
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn set_name(&mut self, name: &str) {
        self.name = clean_name(name, "My stage");
    }

    pub fn theme(&self) -> Theme {
        self.theme
    }

    pub fn set_theme(&mut self, theme: Theme) {
        self.theme = theme;
    }

    pub fn pieces(&self) -> &[Piece] {
        &self.pieces
    }

    /// Takes the first [`Self::MOST_PIECES`], each put on the grid and moved within bounds.
    pub fn set_pieces(&mut self, pieces: &[Piece]) {
        self.pieces = pieces.iter().take(Self::MOST_PIECES).map(fitted).collect();
    }

    /// Fighters start on whatever is beneath these.
    pub fn spawns(&self) -> &PerPlayer<Vec2> {
        &self.spawns
    }

    pub fn set_spawn(&mut self, player: PlayerId, feet: Vec2) {
        self.spawns[player] = on_grid(feet, Self::TOP_LEFT, Self::BOTTOM_RIGHT);
    }

    pub fn layout(&self) -> Result<Layout, Flaw> {
        if self.pieces.is_empty() {
            return Err(Flaw::NoPieces);
        }
        let mut layout = Layout { pieces: self.pieces.clone(), spawns: self.spawns.clone() };
        for player in self.spawns.players() {
            layout.spawns[player] = footing(&layout, player)?;
        }
        let bodies = layout.spawns.clone().map(Fighter::body_at);
        if bodies.iter().enumerate().any(|(index, body)| bodies.iter().take(index).any(|&other| body.overlaps(other))) {
            return Err(Flaw::SpawnsTogether);
        }
        let handling = Physique::USUAL.handling(&FORGE_PHYSICS);
        let can_meet = NavGraph::new(&layout, &handling, SLOWEST_PACE).lets_meet(&layout.spawns);
        if can_meet { Ok(layout) } else { Err(Flaw::CannotMeet) }
    }
}

fn footing(layout: &Layout, player: PlayerId) -> Result<Vec2, Flaw> {
    let marker = layout.spawns[player];
    let floor = layout.floor_below(marker, 0.0);
    let feet = marker.with_y(floor.unwrap_or(marker.y));
    if !layout.has_room_for(Fighter::body_at(marker)) || !layout.has_room_for(Fighter::body_at(feet)) {
        return Err(Flaw::SpawnInBlock(player));
    }
    floor.and(Some(feet)).ok_or(Flaw::NothingUnderSpawn(player))
}

fn fitted(piece: &Piece) -> Piece {
    let (corner, room) = (Vec2::new(piece.left, piece.top), Stage::BOTTOM_RIGHT - Stage::TOP_LEFT);
    let size = on_grid(Vec2::new(piece.right, piece.bottom) - corner, Stage::SMALLEST, room);
    let size = if piece.solid { size } else { size.with_y(Stage::SMALLEST.y) };
    let Vec2 { x, y } = on_grid(corner, Stage::TOP_LEFT, Stage::BOTTOM_RIGHT - size);
    if piece.solid { Piece::block(x, x + size.x, y, y + size.y) } else { Piece::platform(x, x + size.x, y) }
}

/// A coordinate that is not a number becomes the least.
fn on_grid(point: Vec2, least: Vec2, most: Vec2) -> Vec2 {
    let fit = |value: f32, least, most| ((value / Stage::GRID).round() * Stage::GRID).max(least).min(most) + 0.0;
    Vec2::new(fit(point.x, least.x, most.x), fit(point.y, least.y, most.y))
}

impl fmt::Display for Flaw {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::NoPieces => formatter.write_str("There is nothing to stand on. Add a platform or a block."),
            Self::NothingUnderSpawn(player) => {
                write!(formatter, "P{} would fall for ever. Put a piece under their start.", player.number())
            }
            Self::SpawnInBlock(player) => {
                write!(formatter, "P{} would start inside a block. Give their start more room.", player.number())
            }
            Self::SpawnsTogether => formatter.write_str("Both players would start on one spot. Move them apart."),
            Self::CannotMeet => formatter.write_str("The players could never meet. Open a way, or add a step between."),
        }
    }
}

impl std::error::Error for Flaw {}

#[cfg(test)]
mod tests {
    use super::*;

    fn anvil() -> Stage {
        Stage::from_layout(BuiltInLayout::Anvil, Theme::Ruins)
    }

    #[test]
    fn a_copy_of_a_built_in_layout_is_that_layout() {
        for &built_in in BuiltInLayout::ALL {
            let mut copy = Stage::from_layout(built_in, Theme::Ruins);
            copy.set_pieces(built_in.layout().pieces());
            assert_eq!(copy.layout().unwrap().pieces, built_in.layout().pieces);
        }
    }

    #[test]
    fn pieces_are_counted_put_on_the_grid_and_moved_within_bounds() {
        let mut stage = anvil();
        stage.set_pieces(&[Piece::block(551.0, 753.0, f32::NAN, f32::INFINITY); 40]);
        assert_eq!(stage.pieces(), [Piece::block(400.0, 600.0, 160.0, 180.0); 32]);
    }

    #[test]
    fn each_flaw_is_told() {
        let with_spawn = |x, y| {
            let mut stage = anvil();
            stage.set_spawn(PlayerId::Two, Vec2::new(x, y));
            stage.layout().map(|layout| layout.spawns[PlayerId::Two])
        };
        assert_eq!(with_spawn(0.0, 200.0), Ok(Vec2::new(0.0, 560.0)));
        assert_eq!(with_spawn(560.0, 200.0), Err(Flaw::NothingUnderSpawn(PlayerId::Two)));
        assert_eq!(with_spawn(0.0, 600.0), Err(Flaw::SpawnInBlock(PlayerId::Two)));
        assert_eq!(with_spawn(-250.0, 200.0), Err(Flaw::SpawnsTogether));
        assert_eq!(Stage { pieces: Vec::new(), ..anvil() }.layout(), Err(Flaw::NoPieces));
        let mut walled = anvil();
        walled.pieces.push(Piece::block(-20.0, 20.0, 160.0, 560.0));
        assert_eq!(walled.layout(), Err(Flaw::CannotMeet));
    }
}
