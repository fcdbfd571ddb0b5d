//! A button that shows whether an item is saved.

use skyforge_art::art::icons;
use skyforge_core::Item;

use super::parts::{icon, once};
use super::wiring::Shown;
use crate::dom::El;
use crate::library::vault::Vault;

pub struct Star {
    pub button: El,
    fingerprint: String,
    is_lit: Shown<bool>,
}

impl Star {
    pub fn new(button: El, name: &str) -> Self {
        button.set_class("star", true);
        let button = once(button).attr("aria-label", name).attr("title", name).child(&icon(icons::STAR));
        Self { button, fingerprint: String::new(), is_lit: Shown::default() }
    }

    pub fn set_item(&mut self, item: &Item) {
        self.fingerprint = item.fingerprint();
    }

    pub fn update(&mut self, vault: &Vault) {
        if let Some(&is_lit) = self.is_lit.change(vault.has_saved(&self.fingerprint)) {
            self.button.set_state("aria-pressed", is_lit);
        }
    }
}
