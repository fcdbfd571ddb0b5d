//! What the editor says.

use skyforge_core::{Flaw, PlayerId, Stage};

use super::parts::Part;
use super::{Attention, Editor, LastDevice};

impl Editor {
    /// Everything that is wrong, or nothing.
    pub fn warning(&self) -> String {
        let is_full = self.is_over_limit || self.stage.pieces().len() == Stage::MOST_PIECES;
        let limit = if is_full { "A stage holds 32 pieces at most. Delete one to make room. " } else { "" };
        let flaw = self.flaw.map_or(String::new(), |flaw| self.advice(flaw));
        [&flaw, limit, self.saved.trouble.unwrap_or("")].concat()
    }

    fn advice(&self, flaw: Flaw) -> String {
        let mut advice = format!("{flaw} ");
        if let Some(later) = [PlayerId::Four, PlayerId::Three].into_iter().find(|&player| flaw.concerns(player)) {
            advice += &format!("Or delete P{}'s start, and it is placed for you. ", later.number());
        }
        for player in PlayerId::ALL {
            if flaw != Flaw::NoPieces && !flaw.concerns(player) && self.is_at_fault(player) {
                advice += &format!("P{} has nowhere to stand either. ", player.number());
            }
        }
        advice
    }

    /// The count of pieces, and the size and place of what is selected.
    pub fn reading(&self) -> String {
        let count = format!("{} / 32 pieces", self.stage.pieces().len());
        let (what, [x, y]) = match self.selected {
            None => return count,
            Some(Part::Spawn(player)) => {
                let how = if self.stage.leaves_to_rule(player) { " (automatic)" } else { "" };
                (format!("P{} start{how}", player.number()), self.spawn(player).into())
            }
            Some(Part::Piece(index)) => {
                let piece = self.stage.pieces()[index];
                let (width, height) = ((piece.right - piece.left) as i32, (piece.bottom - piece.top) as i32);
                let what = if piece.solid { format!("Block {width} × {height}") } else { format!("Platform {width}") };
                (what, [piece.left, piece.top])
            }
        };
        format!("{count} · {what} at {}, {}", x as i32, y as i32)
    }

    /// Keys and buttons are in square brackets.
    pub fn hint(&self) -> String {
        let (arrows, confirm, back, others) = match self.last_device {
            LastDevice::Pointer if self.brush.is_some() => return "Press where it should go.".into(),
            LastDevice::Pointer => return "Drag to move, drag a handle to resize, and pinch to zoom.".into(),
            LastDevice::Keys => {
                ("Arrows", "Enter", "Esc", "[E]next [P]platform [B]block [Del]delete [Ctrl+Z]undo [T]test")
            }
            LastDevice::Pad => ("Stick", "A", "B", "[Y]next [X]delete [LB]undo [Start]test"),
        };
        let (deed, way_out) = match self.attention {
            Attention::Board if self.is_holding() => ("drop", "put back"),
            Attention::Board if self.brush.is_some() => ("place", "cancel"),
            Attention::Board => ("grab", "buttons"),
            _ => ("choose", "back"),
        };
        ["[", arrows, "]move [", confirm, "]", deed, " [", back, "]", way_out, " ", others].concat()
    }
}
