//! A player's own stage.

mod later_spawns;
#[cfg(test)]
mod tests;

use std::fmt;

use glam::Vec2;

use crate::content::{BuiltInLayout, FORGE_PHYSICS, Layout, Physique, Piece, Theme, clean_name};
use crate::cpu::NavGraph;
use crate::{Fighter, MOST_PLAYERS, PerPlayer, PlayerId};

/// Of the fighter with the least speed.
pub(crate) const SLOWEST_PACE: f32 = 0.88;

/// Every stage is on the grid and within bounds. It may still be unplayable, which [`Stage::layout`] tells.
#[derive(Clone, Debug, PartialEq)]
pub struct Stage {
    pub(crate) name: String,
    pub(crate) theme: Theme,
    pub(crate) pieces: Vec<Piece>,
    /// Two, until the later ones are placed too.
    pub(crate) spawns: PerPlayer<Vec2>,
}

/// Why a stage cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    NoPieces,
    NothingUnderSpawn(PlayerId),
    SpawnInBlock(PlayerId),
    SpawnsTogether(PlayerId, PlayerId),
    /// Walls or gaps keep the first two starts apart.
    CannotMeet,
    /// They keep this later start from those before it.
    CutOff(PlayerId),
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

    /// A copy of a built-in layout, to build on. Its later starts are left to the rule, which gives the layout's own.
    pub fn from_layout(layout: BuiltInLayout, theme: Theme) -> Self {
        let Layout { pieces, spawns } = layout.layout();
        Self { name: "My stage".into(), theme, pieces, spawns: PlayerId::PAIR.map(|player| spawns[player]).into() }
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

    /// The starts that were placed: P1's and P2's, or all four. Fighters start on whatever is beneath them.
    pub fn spawns(&self) -> &PerPlayer<Vec2> {
        &self.spawns
    }

    /// With those that the rule gives, which can take milliseconds to find.
    pub fn all_spawns(&self) -> [Vec2; MOST_PLAYERS] {
        let [first, second] = self.first_spawns();
        let [third, fourth] = match *self.spawns.split_at(2).1 {
            [third, fourth] => [third, fourth],
            _ => self.layout().map_or(later_spawns::ideal([first, second]), |Layout { spawns, .. }| {
                [spawns[PlayerId::Three], spawns[PlayerId::Four]]
            }),
        };
        [first, second, third, fourth]
    }

    /// Whether the rule chooses where `player` starts.
    pub fn leaves_to_rule(&self, player: PlayerId) -> bool {
        player.index() >= self.spawns.len()
    }

    /// Placing one of the later starts fixes the other where it is.
    pub fn set_spawn(&mut self, player: PlayerId, feet: Vec2) {
        if self.leaves_to_rule(player) {
            self.spawns = self.all_spawns().into();
        }
        self.spawns[player] = on_grid(feet, Self::TOP_LEFT, Self::BOTTOM_RIGHT);
    }

    /// Places P3's and P4's starts, or leaves them to the rule.
    pub fn set_later_spawns(&mut self, later: Option<[Vec2; 2]>) {
        let later = later.into_iter().flatten().map(|feet| on_grid(feet, Self::TOP_LEFT, Self::BOTTOM_RIGHT));
        self.spawns = self.first_spawns().into_iter().chain(later).collect();
    }

    fn first_spawns(&self) -> [Vec2; 2] {
        PlayerId::PAIR.map(|player| self.spawns[player])
    }

    /// Whether `player`'s start was placed over nothing or in a block. [`Self::layout`] tells only of the first such.
    pub fn lacks_footing(&self, player: PlayerId) -> bool {
        !self.leaves_to_rule(player) && footing(&self.as_placed(), player).is_err()
    }

    fn as_placed(&self) -> Layout {
        Layout { pieces: self.pieces.clone(), spawns: self.spawns.clone() }
    }

    /// With four starts. One that is left to the rule is never the cause of a flaw.
    pub fn layout(&self) -> Result<Layout, Flaw> {
        if self.pieces.is_empty() {
            return Err(Flaw::NoPieces);
        }
        let mut layout = self.as_placed();
        for player in self.spawns.players() {
            layout.spawns[player] = footing(&layout, player)?;
            let body = |player| Fighter::body_at(layout.spawns[player]);
            let mut earlier = self.spawns.players().take(player.index());
            if let Some(other) = earlier.find(|&other| body(other).overlaps(body(player))) {
                return Err(Flaw::SpawnsTogether(other, player));
            }
        }
        let ways = NavGraph::new(&layout, &Physique::USUAL.handling(&FORGE_PHYSICS), SLOWEST_PACE);
        let is_cut_off = |player: &PlayerId| !ways.lets_meet(layout.spawns.split_at(player.index() + 1).0);
        match self.spawns.players().find(is_cut_off) {
            Some(PlayerId::One | PlayerId::Two) => return Err(Flaw::CannotMeet),
            Some(player) => return Err(Flaw::CutOff(player)),
            None => {}
        }
        if self.leaves_to_rule(PlayerId::Three) {
            let later = later_spawns::choose(&layout, &ways.common_ground(&layout.spawns));
            layout.spawns = layout.spawns.into_iter().chain(later).collect();
        }
        Ok(layout)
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

impl Flaw {
    /// Whether `player`'s start is a part of it.
    pub fn concerns(self, player: PlayerId) -> bool {
        match self {
            Self::NoPieces | Self::CannotMeet => PlayerId::PAIR.contains(&player),
            Self::NothingUnderSpawn(flawed) | Self::SpawnInBlock(flawed) | Self::CutOff(flawed) => flawed == player,
            Self::SpawnsTogether(one, other) => [one, other].contains(&player),
        }
    }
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
            Self::SpawnsTogether(one, other) => {
                write!(formatter, "P{} and P{} would start on one spot. Move them apart.", one.number(), other.number())
            }
            Self::CutOff(player) => {
                write!(formatter, "P{} could never meet the others. Open a way, or move their start.", player.number())
            }
            Self::CannotMeet => formatter.write_str("The players could never meet. Open a way, or add a step between."),
        }
    }
}

impl std::error::Error for Flaw {}
