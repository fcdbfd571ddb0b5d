//! Building a stage.

use skyforge_core::Blueprint;

use super::{App, Screen};
use crate::present::sound::Voice;

#[derive(Default)]
pub struct Editor {
    draft: Option<Blueprint>,
    is_testing: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Request {
    /// On the work in progress, from any screen.
    Open,
    /// On a copy of a saved stage.
    Edit(Blueprint),
    /// Makes it the stage of the next match, or says why it cannot be played.
    Pick(Blueprint),
}

impl Request {
    pub(super) fn voice(&self) -> Option<Voice> {
        Some(Voice::MenuSelect)
    }
}

impl Editor {
    /// The work in progress, if there is any.
    pub fn draft(&self) -> Option<&Blueprint> {
        self.draft.as_ref()
    }

    /// Whether the match on screen is a test of the work in progress.
    pub fn is_testing(&self) -> bool {
        self.is_testing
    }
}

impl App {
    pub(super) fn use_editor(&mut self, request: Request) {
        match request {
            Request::Open => self.open(Screen::Editor),
            Request::Edit(stage) | Request::Pick(stage) => self.editor.draft = Some(stage),
        }
    }

    /// Whether the next match is on `stage`.
    pub fn is_picked(&self, stage: &Blueprint) -> bool {
        self.editor.draft.as_ref() == Some(stage)
    }
}
