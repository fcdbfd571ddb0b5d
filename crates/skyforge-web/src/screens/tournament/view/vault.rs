//! Picking an entrant's fighter: the saved ones, then the recent ones, then the roster.

use std::cell::Cell;
use std::rc::Rc;

use skyforge_core::{Character, Design, Item};
use skyforge_words::fold;

use super::{FOCUS_KEY, page, show_if};
use crate::context::Context;
use crate::dom::{El, el};
use crate::library::party::Party;
use crate::library::vault::{Kind, Summary, Vault};
use crate::screens::tournament::{Change, Command, Tournament};
use crate::widgets::View;
use crate::widgets::field::Field;
use crate::widgets::item_picture::plaque;
use crate::widgets::wiring::{Shown, Wiring};

const PAGE_SIZE: usize = 24;

pub struct VaultPicker {
    root: El,
    search: Field,
    shelf: El,
    more: El,
    /// Of the entrant in the list.
    index: usize,
    /// From zero.
    page_number: Rc<Cell<usize>>,
    /// The search, the page and the vault's revision.
    shown: Shown<(String, usize, u32)>,
    first: Option<El>,
    tiles: Wiring<Command>,
    _wiring: Wiring<Command>,
}

impl VaultPicker {
    pub fn new(mut wiring: Wiring<Command>, index: usize, party: &Party) -> Self {
        let (search, shelf, page_number) =
            (Field::new("Search fighters", ""), el("div", "party-shelf"), Rc::new(Cell::new(0)));
        let (more, turned) = (el("button", "action").text("More fighters"), Rc::clone(&page_number));
        wiring.on(&more, "click", move |_| turned.set(turned.get() + 1));
        let turned = Rc::clone(&page_number);
        wiring.on(&search.0, "input", move |_| turned.set(0));
        let heading =
            el("h3", "eyebrow").text("A fighter for ").child(&el("bdi", "").text(party.entrants[index].name()));
        let list = el("div", "party-list").attr("data-scrolls", "").children([&heading, &search.0, &shelf]);
        let (root, tiles) = (page("", &list, std::slice::from_ref(&more)), Wiring::new(wiring.inbox.clone()));
        Self {
            root,
            search,
            shelf,
            more,
            index,
            page_number,
            shown: Shown::default(),
            first: None,
            tiles,
            _wiring: wiring,
        }
    }
}

impl View for VaultPicker {
    type State = Tournament;

    fn root(&self) -> &El {
        &self.root
    }

    fn update(&mut self, _screen: &Tournament, context: &Context, _seconds: f32) {
        let vault = &context.library.vault;
        let Some((query, page, _)) = self.shown.change((self.search.text(), self.page_number.get(), vault.revision))
        else {
            return;
        };
        let query = fold(query);
        let mut found = fighters(vault, &query).skip(page * PAGE_SIZE);
        (self.tiles, self.first) = (Wiring::new(self.tiles.inbox.clone()), None);
        self.shelf.set_text("");
        for item in found.by_ref().take(PAGE_SIZE) {
            let Item::Fighter(design) = &item else { continue };
            let tile = self.tiles.button("", Command::Change(self.index, Change::Pick(Rc::new(design.clone()))));
            self.shelf.append(&tile.clone().attr(FOCUS_KEY, &self.index.to_string()).child(&plaque(&item)));
            self.first.get_or_insert(tile);
        }
        show_if(&self.more, *page > 0 || found.next().is_some());
        if self.first.is_none() {
            // After the last page comes the first.
            self.page_number.set(0);
            self.shelf.set_text("No fighter has that name.");
        }
    }

    fn first_focus(&self) -> &El {
        self.first.as_ref().unwrap_or(&self.search.0)
    }
}

fn fighters<'a>(vault: &Vault, query: &'a str) -> impl Iterator<Item = Item> + use<'a> {
    let mut records = vault.records.newest(|record| record.is(Kind::Fighters) && record.is_saved());
    records.extend(vault.records.newest(|record| record.is(Kind::Fighters) && !record.is_saved()));
    let kept = records.into_iter().filter(move |record| record.summary().is_some_and(|it| it.answers(query)));
    let roster = Character::ALL.iter().map(|&character| Item::Fighter(Design::of(character)));
    kept.filter_map(|record| record.item()).chain(roster.filter(move |item| Summary::of(item).answers(query)))
}
