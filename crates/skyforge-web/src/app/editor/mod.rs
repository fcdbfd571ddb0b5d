//! Building a stage.

mod board;
mod drag;
mod history;
mod keeping;
pub mod parts;
#[cfg(test)]
mod pointer_tests;
mod pointers;
mod requests;
mod shortcuts;
#[cfg(test)]
mod tests;
mod words;
mod zoom;

use glam::Vec2;
use skyforge_core::{Blueprint, Flaw, Stage, Theme};

use self::drag::Drag;
use self::history::History;
use self::keeping::Keeping;
use self::parts::{Grip, Part};
use self::pointers::Gesture;
pub use self::pointers::{Pointer, PointerChange};
pub use self::requests::{Action, Request};
pub use self::shortcuts::{Hand, key_shortcut, pad_shortcut};
pub use self::zoom::Zoom;

pub struct Editor {
    /// On the board. It is the work in progress once it has been edited.
    pub stage: Blueprint,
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
    pub hand: Hand,
    pub history: History,
    /// Grows with every request, so that the screen can tell when to draw again.
    pub revision: u32,
    /// The own stage that was picked before a built-in one.
    pub(super) set_aside: Option<Blueprint>,
    drag: Option<Drag>,
    gesture: Gesture,
    /// The latest request was for a piece that there is no room for.
    is_over_limit: bool,
    has_draft: bool,
    is_testing: bool,
    keeping: Keeping,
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

fn fresh_stage(theme: Theme) -> Blueprint {
    Blueprint::from_stage(Stage::Summit, theme)
}

impl Default for Editor {
    fn default() -> Self {
        Self {
            stage: fresh_stage(Theme::Ruins),
            flaw: None,
            selected: None,
            brush: None,
            cursor: Vec2::new(0.0, 440.0),
            zoom: Zoom::WHOLE,
            hovered: None,
            snaps: true,
            mirrors: true,
            attention: Attention::Board,
            hand: Hand::Pointer,
            history: History::default(),
            revision: 0,
            set_aside: None,
            drag: None,
            gesture: Gesture::None,
            is_over_limit: false,
            has_draft: false,
            is_testing: false,
            keeping: Keeping::default(),
        }
    }
}

impl Editor {
    /// The work in progress, if there is any.
    pub fn draft(&self) -> Option<&Blueprint> {
        self.has_draft.then_some(&self.stage)
    }

    /// Whether the match on screen is a test of the work in progress.
    pub fn is_testing(&self) -> bool {
        self.is_testing
    }

    pub(super) fn set_testing(&mut self, is_testing: bool) {
        self.is_testing = is_testing;
    }
}
