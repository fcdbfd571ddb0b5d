//! The tabs and the search.

use crate::context::Context;
use crate::dom::{El, el};
use crate::library::vault::{Kind, Vault};
use crate::screens::vault::{Command, Listing};
use crate::widgets::field::Field;
use crate::widgets::wiring::Wiring;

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
    pub fn new(wiring: &mut Wiring<Command>, listing: &Listing) -> Self {
        let tab = |kind| wiring.button("tab", Command::Tab(kind)).attr("role", "tab");
        let tabs: Vec<El> = Kind::ALL.into_iter().map(tab).collect();
        let search = Field::new("Search", &listing.query);
        search.0.set_attr("maxlength", LONGEST_SEARCH);
        let (typed, letters) = (search.clone(), search.letters(wiring).attr("hidden", ""));
        wiring.on(&search.0, "input", move |inbox| inbox.post(Command::Search(typed.text())));
        let board = letters.clone();
        wiring.on(&search.0, "confirm", move |_| board.set_hidden(!board.0.hidden()));
        let root =
            el("div", "finder").children([&el("div", "tabs").attr("role", "tablist").children(&tabs), &search.0]);
        Self { root, letters, tabs, search }
    }

    pub fn update(&self, context: &Context) {
        self.letters.set_class("offered", context.has_pad());
    }

    pub fn show(&self, listing: &Listing, vault: &Vault) {
        for (kind, tab) in Kind::ALL.into_iter().zip(&self.tabs) {
            tab.set_text(kind.facts().title);
            tab.append(&el("small", "").text(&vault.records.count(kind).to_string()));
            tab.set_state("aria-selected", kind == listing.kind);
        }
        // A new tab or an import clears the search.
        if self.search.text() != listing.query {
            self.search.set(&listing.query);
        }
    }
}
