//! The tabs and the search.

use crate::app::vault::{Kind, Request, Vault};
use crate::app::{App, Command};
use crate::browser::dom::{El, el};
use crate::browser::ui::field::Field;
use crate::browser::ui::wiring::Wiring;

/// In UTF-16 units: room for the longest name and all its traits.
const LONGEST_SEARCH: &str = "100";

pub struct Finder {
    pub root: El,
    /// Shown once the search is confirmed with a pad plugged in.
    pub letters: El,
    tabs: Vec<El>,
    search: Field,
}

impl Finder {
    pub fn new(wiring: &mut Wiring, app: &App) -> Self {
        let tab = |kind| wiring.button("tab", Command::Vault(Request::Tab(kind))).attr("role", "tab");
        let tabs: Vec<El> = Kind::ALL.into_iter().map(tab).collect();
        let search = Field::new("Search", &app.vault.listing.query);
        search.0.set_attr("maxlength", LONGEST_SEARCH);
        let (typed, letters) = (search.clone(), search.letters(wiring).attr("hidden", ""));
        wiring.on(&search.0, "input", move |inbox| inbox.post(Command::Vault(Request::Search(typed.text()))));
        let board = letters.clone();
        wiring.on(&search.0, "confirm", move |_| board.set_hidden(!board.0.hidden()));
        let root =
            el("div", "finder").children([&el("div", "tabs").attr("role", "tablist").children(&tabs), &search.0]);
        Self { root, letters, tabs, search }
    }

    pub fn update(&self, app: &App) {
        self.letters.set_class("offered", app.has_pad());
    }

    pub fn show(&self, vault: &Vault) {
        for (kind, tab) in Kind::ALL.into_iter().zip(&self.tabs) {
            tab.set_text(kind.facts().title);
            tab.append(&el("small", "").text(&vault.shelf.count(kind).to_string()));
            tab.set_state("aria-selected", kind == vault.listing.kind);
        }
        // A new tab or an import clears the search.
        if self.search.text() != vault.listing.query {
            self.search.set(&vault.listing.query);
        }
    }
}
