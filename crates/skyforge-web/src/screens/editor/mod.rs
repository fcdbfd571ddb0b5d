//! Building a stage.

mod board;
mod commands;
mod draft;
mod drag;
mod history;
pub mod parts;
#[cfg(test)]
mod pointer_tests;
mod pointers;
mod shortcuts;
mod view;
mod words;
mod zoom;

use glam::Vec2;
use skyforge_core::{BuiltInLayout, Flaw, MOST_PLAYERS, PlayerId, Stage, Theme};

pub use self::commands::{Action, Command};
use self::draft::SavedDraft;
use self::drag::Drag;
use self::history::History;
use self::parts::{Grip, Part};
use self::pointers::Gesture;
pub use self::pointers::{Pointer, PointerChange};
pub use self::shortcuts::{LastDevice, key_shortcut, pad_shortcut};
pub use self::view::EditorView;
pub use self::zoom::Zoom;
#[cfg(test)]
pub use self::{drag::mirrored, history::MOST_STEPS};

pub struct Editor {
    /// On the board. It is the work in progress once it has been edited.
    pub stage: Stage,
    pub flaw: Option<Flaw>,
    pub selected: Option<Part>,
    /// What the next press places.
    pub brush: Option<Brush>,
    pub cursor: Vec2,
    pub zoom: Zoom,
    /// What a press would take hold of.
    pub hovered: Option<Grip>,
    pub snaps: bool,
    pub mirrors: bool,
    pub attention: Attention,
    pub last_device: LastDevice,
    pub history: History,
    /// Grows with every request, so that the screen can tell when to draw again.
    pub revision: u32,
    /// Grows with every change to the stage.
    pub edits: u32,
    /// As they were at the end of the latest step.
    settled_spawns: [Vec2; MOST_PLAYERS],
    drag: Option<Drag>,
    gesture: Gesture,
    /// The latest request was for a piece that there is no room for.
    is_over_limit: bool,
    has_draft: bool,
    saved: SavedDraft,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Brush {
    Platform,
    Block,
}

/// What the direction keys work.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Attention {
    Board,
    Buttons,
    /// The name, the theme and the layouts to start from, which take the board's place.
    Details,
}

fn fresh_stage(theme: Theme) -> Stage {
    Stage::from_layout(BuiltInLayout::Summit, theme)
}

impl Default for Editor {
    fn default() -> Self {
        let stage = fresh_stage(Theme::Ruins);
        Self {
            settled_spawns: stage.all_spawns(),
            stage,
            flaw: None,
            selected: None,
            brush: None,
            cursor: Vec2::new(0.0, 440.0),
            zoom: Zoom::WHOLE,
            hovered: None,
            snaps: true,
            mirrors: true,
            attention: Attention::Board,
            last_device: LastDevice::Pointer,
            history: History::default(),
            revision: 0,
            edits: 0,
            drag: None,
            gesture: Gesture::None,
            is_over_limit: false,
            has_draft: false,
            saved: SavedDraft::default(),
        }
    }
}

impl Editor {
    /// The work in progress, if there is any.
    pub fn draft(&self) -> Option<&Stage> {
        self.has_draft.then_some(&self.stage)
    }

    /// Where `player` starts. One that is left to the rule catches up at the end of each step.
    pub fn spawn(&self, player: PlayerId) -> Vec2 {
        if self.stage.leaves_to_rule(player) { self.settled_spawns[player] } else { self.stage.spawns()[player] }
    }

    /// Whether Delete would do anything. It takes away a piece, and leaves the later starts to the rule again.
    pub fn can_delete(&self) -> bool {
        match self.selected {
            Some(Part::Spawn(player)) => player >= PlayerId::Three && !self.stage.leaves_to_rule(player),
            selected => selected.is_some(),
        }
    }

    /// Whether `player`'s start keeps the stage from being played.
    pub fn is_at_fault(&self, player: PlayerId) -> bool {
        self.flaw.is_some_and(|flaw| flaw.concerns(player) || self.stage.lacks_footing(player))
    }

    /// It can take milliseconds, so it waits for the end of a step.
    fn review(&mut self) {
        (self.flaw, self.settled_spawns) = (self.stage.layout().err(), self.stage.all_spawns());
    }
}
