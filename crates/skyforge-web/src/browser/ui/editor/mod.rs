//! The stage editor.

use super::View;
use super::wiring::Inbox;
use crate::app::App;
use crate::browser::dom::{El, el};

pub struct EditorView {
    root: El,
}

impl EditorView {
    pub fn new(_inbox: &Inbox, _app: &App) -> Self {
        Self { root: el("div", "screen editor") }
    }
}

impl View for EditorView {
    fn root(&self) -> &El {
        &self.root
    }

    fn update(&mut self, _app: &App, _seconds: f32) {}

    fn first_focus(&self) -> Option<&El> {
        None
    }
}
