//! The search for a picture, and the buttons that turn the pages of what it finds.

use skyforge_art::art::icons;

use crate::dom::{El, el};
use crate::screens::customise::{Command, Customiser, SUGGESTED_SEARCHES};
use crate::widgets::field::Field;
use crate::widgets::parts::icon;
use crate::widgets::wiring::Wiring;

pub struct Finder {
    pub root: El,
    /// Shown once the search is confirmed with a pad plugged in.
    pub letters: El,
    pub suggestions: El,
    pub search: Field,
    page: El,
}

impl Finder {
    /// Confirming the search moves on to the first picture of `tiles`, which also puts an on-screen keyboard away.
    pub fn new(wiring: &mut Wiring<Command>, tiles: &El) -> Self {
        let search = Field::new("Search pictures", "");
        for (name, value) in [("maxlength", "40"), ("autocapitalize", "off"), ("enterkeyhint", "search")] {
            search.0.set_attr(name, value);
        }
        let (typed, letters) = (search.clone(), search.letters_on_confirm(wiring));
        wiring.on(&search.0, "input", move |inbox| inbox.post(Command::Search(typed.text())));
        search.move_on_when_confirmed(wiring, &letters, tiles, "button + button");
        let mut turner = |command, name, path| wiring.button("", command).attr("aria-label", name).child(&icon(path));
        let page = el("small", "");
        let root = el("div", "picture-search").children([
            &search.0,
            &turner(Command::PreviousPage, "Previous page", icons::LEFT),
            &page,
            &turner(Command::NextPage, "Next page", icons::RIGHT),
        ]);
        let buttons = SUGGESTED_SEARCHES.map(|text| wiring.button("", Command::Search(text.into())).text(text));
        let suggestions =
            el("div", "suggested-searches").attr("role", "group").attr("aria-label", "Suggested searches");
        Self { root, letters, suggestions: suggestions.children(&buttons), search, page }
    }

    pub fn show(&self, screen: &Customiser) {
        let (catalogue, is_hidden) = (&screen.catalogue, screen.slot().picture.is_none());
        self.root.set_hidden(is_hidden);
        if is_hidden {
            self.letters.set_hidden(true);
        }
        // They stay once one is pressed, since it has the focus.
        let is_typed = !catalogue.search.is_empty() && !SUGGESTED_SEARCHES.contains(&&*catalogue.search);
        self.suggestions.set_hidden(is_hidden || is_typed);
        self.page.set_text(&format!("{}/{}", catalogue.page + 1, catalogue.pages()));
        self.search.show(&catalogue.search);
    }
}
