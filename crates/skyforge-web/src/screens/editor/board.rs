//! Placing, taking hold and deleting. Keys and pads move a cursor that does what a pointer does.

use glam::Vec2;
use skyforge_core::{Piece, PlayerId, Stage};

use super::drag::{Drag, centred, mirrored, snapped, twin_of};
use super::parts::{Grip, Part, grip_at};
use super::{Action, Attention, Brush, Editor};

/// The cursor may go a little outside the bounds, to reach a handle or a spawn that is on them.
const CURSOR_SLACK: Vec2 = Vec2::new(20.0, 40.0);

impl Editor {
    pub const SNAP: f32 = 20.0;

    pub(super) fn act(&mut self, action: Action) {
        if !matches!(action, Action::Point(..) | Action::Step(_) | Action::Release | Action::Attend(_)) {
            (self.is_over_limit, self.history.is_naming) = (false, false);
        }
        let was_holding = self.is_holding();
        if !matches!(action, Action::Point(..) | Action::Step(_) | Action::Cancel | Action::Snap) {
            self.release();
        }
        match action {
            Action::Point(point, reach) => return self.point(point, reach),
            Action::Press => return self.press(),
            Action::Step(way) => self.step_cursor(way),
            Action::Confirm if self.brush.is_some() => {
                self.press();
                self.release();
            }
            Action::Confirm if !was_holding => self.press(),
            Action::Cancel => self.cancel(),
            Action::SelectNext => return self.select_next(),
            Action::Arm(brush) => self.arm(brush),
            Action::Delete => self.delete(),
            Action::Undo | Action::Redo => self.travel(action == Action::Undo),
            Action::Snap => self.snaps ^= true,
            Action::Mirror => self.mirrors ^= true,
            // The board loses the focus to the details only after they have opened.
            Action::Attend(attention) if self.attention != Attention::Details => self.attention = attention,
            Action::Details if self.attention == Attention::Details => self.attention = Attention::Board,
            Action::Details => self.attention = Attention::Details,
            Action::SetTheme(theme) => {
                let mut stage = self.stage.clone();
                stage.set_theme(theme);
                self.replace(stage);
            }
            Action::StartFrom(layout) => {
                let mut stage = Stage::from_layout(layout, self.stage.theme());
                stage.set_name(self.stage.name());
                self.replace(stage);
                self.saved.agree_to_replace();
                self.attention = Attention::Board;
            }
            _ => {}
        }
        self.hover(Self::SNAP);
    }

    pub fn is_holding(&self) -> bool {
        self.drag.is_some()
    }

    /// The pieces that a press would place.
    pub fn ghosts(&self) -> Vec<Piece> {
        let Some(brush) = self.brush else { return Vec::new() };
        let half = if brush == Brush::Block { Vec2::new(60.0, 40.0) } else { Vec2::new(80.0, 0.0) };
        let middle = self.cursor.clamp(Stage::TOP_LEFT + half, Stage::BOTTOM_RIGHT - half);
        let (x, y) = (snapped(middle.x, self.step()), snapped(middle.y, self.step()));
        let piece = match brush {
            Brush::Block => Piece::block(x - half.x, x + half.x, y - half.y, y + half.y),
            Brush::Platform => Piece::platform(x - half.x, x + half.x, y),
        };
        match self.mirrors {
            true if x.abs() < half.x => vec![centred(piece, half.x)],
            true => vec![piece, mirrored(piece)],
            false => vec![piece],
        }
    }

    fn step(&self) -> f32 {
        if self.snaps { Self::SNAP } else { Stage::GRID }
    }

    fn step_cursor(&mut self, way: Vec2) {
        let step = if self.is_holding() || self.brush.is_some() { self.step() } else { Self::SNAP };
        self.point(self.cursor + way * step, Self::SNAP);
        self.selected = self.hovered.map(|grip| grip.part).or(self.selected);
        self.zoom = self.zoom.showing(self.cursor);
    }

    fn point(&mut self, point: Vec2, reach: f32) {
        self.cursor = point.clamp(Stage::TOP_LEFT - CURSOR_SLACK, Stage::BOTTOM_RIGHT + CURSOR_SLACK.x);
        if let Some(drag) = &self.drag {
            self.stage = drag.result(self.cursor, self.step(), self.mirrors);
        }
        self.hover(reach);
    }

    fn hover(&mut self, reach: f32) {
        self.hovered = match &self.drag {
            Some(drag) => Some(drag.grip),
            None => grip_at(self, reach).filter(|_| self.brush.is_none()),
        };
    }

    fn arm(&mut self, brush: Brush) {
        self.is_over_limit = self.stage.pieces().len() == Stage::MOST_PIECES;
        self.brush = Some(brush).filter(|_| self.brush != Some(brush) && !self.is_over_limit);
        if self.brush.is_some() {
            self.attention = Attention::Board;
        }
    }

    fn press(&mut self) {
        let before = self.stage.clone();
        if self.brush.is_some() {
            let pieces = [before.pieces(), &self.ghosts()].concat();
            self.is_over_limit = pieces.len() > Stage::MOST_PIECES;
            if self.is_over_limit {
                return;
            }
            self.stage.set_pieces(&pieces);
            self.hovered = Some(Grip { part: Part::Piece(before.pieces().len()), handle: Vec2::ZERO });
        }
        (self.selected, self.brush) = (self.hovered.map(|grip| grip.part), None);
        let (from, spawns) = (self.cursor, PlayerId::ALL.map(|player| self.spawn(player)));
        self.drag = self.hovered.map(|grip| Drag { grip, from, base: self.stage.clone(), spawns, before });
    }

    fn release(&mut self) {
        if let Some(drag) = self.drag.take() {
            self.record(drag.before);
        }
    }

    fn cancel(&mut self) {
        if let Some(drag) = self.drag.take() {
            (self.stage, self.cursor, self.selected) = (drag.before, drag.from, None);
        } else if self.brush.take().is_none() {
            self.attention = Attention::Buttons;
        }
    }

    fn select_next(&mut self) {
        let parts = Part::all(&self.stage);
        let next = parts.iter().position(|&part| Some(part) == self.selected).map_or(0, |index| index + 1);
        let part = parts[next % parts.len()];
        (self.selected, self.hovered) = (Some(part), Some(Grip { part, handle: Vec2::ZERO }));
        (self.cursor, self.brush, self.attention) = (part.frame(self).0, None, Attention::Board);
        self.zoom = self.zoom.showing(self.cursor);
    }

    fn delete(&mut self) {
        let mut stage = self.stage.clone();
        match self.selected.filter(|_| self.can_delete()) {
            Some(Part::Piece(index)) => stage.set_pieces(&self.pieces_without(index)),
            Some(Part::Spawn(_)) => stage.set_later_spawns(None),
            None => return,
        }
        self.replace(stage);
    }

    /// Its mirror image goes with it.
    fn pieces_without(&self, index: usize) -> Vec<Piece> {
        let mut pieces = self.stage.pieces().to_vec();
        let twin = twin_of(&pieces, index).filter(|_| self.mirrors).unwrap_or(index);
        pieces.remove(index.max(twin));
        if twin != index {
            pieces.remove(index.min(twin));
        }
        pieces
    }
}
