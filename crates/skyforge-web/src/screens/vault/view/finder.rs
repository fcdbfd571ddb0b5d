//! The tabs and the search.

use crate::context::Context;
use crate::dom::{El, el};
use crate::library::vault::Vault;
use crate::screens::vault::{Command, Listing, Tab};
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
        let tab = |tab| wiring.button("tab", Command::Tab(tab)).attr("role", "tab");
        let tabs: Vec<El> = Tab::ALL.into_iter().map(tab).collect();
        let search = Field::new("Search", &listing.query);
        search.0.set_attr("maxlength", LONGEST_SEARCH);
        let (typed, letters) = (search.clone(), search.letters_on_confirm(wiring));
        wiring.on(&search.0, "input", move |inbox| inbox.post(Command::Search(typed.text())));
        let root =
            el("div", "finder").children([&el("div", "tabs").attr("role", "tablist").children(&tabs), &search.0]);
        Self { root, letters, tabs, search }
    }

    pub fn update(&self, context: &Context) {
        self.letters.set_class("offered", context.has_pad());
    }

    pub fn show(&self, listing: &Listing, vault: &Vault) {
        for (tab, button) in Tab::ALL.into_iter().zip(&self.tabs) {
            let count = vault.records.all().filter(|record| tab.lists(record)).count();
            button.set_text(tab.title());
            button.append(&el("small", "").text(&count.to_string()));
            button.set_state("aria-selected", tab == listing.tab);
        }
        // A new tab or an import clears the search.
        self.search.show(&listing.query);
    }
}
