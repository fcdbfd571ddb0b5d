//! The saved items.

use super::View;
use super::wiring::Inbox;
use crate::app::App;
use crate::browser::dom::{El, el};

pub struct VaultView {
    root: El,
}

impl VaultView {
    pub fn new(_inbox: &Inbox, _app: &App) -> Self {
        Self { root: el("div", "screen vault") }
    }
}

impl View for VaultView {
    fn root(&self) -> &El {
        &self.root
    }

    fn update(&mut self, _app: &App, _seconds: f32) {}

    fn first_focus(&self) -> Option<&El> {
        None
    }
}
