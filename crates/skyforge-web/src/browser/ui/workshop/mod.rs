//! Typing a fighter into being.

use super::View;
use super::wiring::Inbox;
use crate::app::App;
use crate::browser::dom::{El, el};

pub struct WorkshopView {
    root: El,
}

impl WorkshopView {
    pub fn new(_inbox: &Inbox, _app: &App) -> Self {
        Self { root: el("div", "screen workshop") }
    }
}

impl View for WorkshopView {
    fn root(&self) -> &El {
        &self.root
    }

    fn update(&mut self, _app: &App, _seconds: f32) {}

    fn first_focus(&self) -> Option<&El> {
        None
    }
}
