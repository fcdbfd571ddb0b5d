//! The vault's own screen: tabs, a search, a page of cards, and the ways in and out.

use std::cell::RefCell;
use std::rc::Rc;

use super::blank::Blank;
use super::finder::Finder;
use super::grid::Grid;
use super::{action, gesture, icons, screen};
use crate::app::forge::{ForgePicks, Turn};
use crate::app::save::Store;
use crate::app::vault::{Listing, Request, Shelf, Vault};
use crate::app::{App, Command};
use crate::browser::dom::{El, el, focused};
use crate::browser::files;
use crate::browser::storage::LocalStore;
use crate::browser::ui::View;
use crate::browser::ui::parts::hint_at_more;
use crate::browser::ui::steering::reveal;
use crate::browser::ui::wiring::{Inbox, Shown, Wiring};
use crate::present::art::icons::{LEFT, RESTART, RIGHT};

pub struct ListView {
    root: El,
    list: El,
    finder: Finder,
    grid: Grid,
    blank: Blank,
    pager: El,
    page_number: El,
    troubles: El,
    undo: El,
    done: El,
    first_focus: El,
    /// As it was last drawn. Back up shares it, to work in its click handler.
    shelf: Rc<RefCell<Shelf>>,
    shown_listing: Listing,
    shown_picks: Shown<ForgePicks>,
    wiring: Wiring,
}

impl ListView {
    pub fn new(mut wiring: Wiring, app: &App) -> Self {
        let (finder, grid, blank) = (Finder::new(&mut wiring, app), Grid::new(), Blank::new(&mut wiring));
        let (page_number, shelf) = (el("span", ""), Rc::<RefCell<Shelf>>::default());
        let pager = el("div", "actions pager").children([
            &action(&mut wiring, Request::Page(Turn::Previous), LEFT, "Newer"),
            &page_number,
            &action(&mut wiring, Request::Page(Turn::Next), RIGHT, "Older"),
        ]);
        let parts = [&finder.letters, &grid.root, &blank.root, &pager];
        let list = el("div", "columns").attr("data-scrolls", "").children(parts);
        let troubles = el("p", "trouble").attr("role", "status");
        let undo = action(&mut wiring, Request::Undo, RESTART, "Undo");
        let import = action(&mut wiring, Request::AskImport, icons::IMPORT, "Import");
        let tools = el("div", "actions").children([&import, &back_up(&mut wiring, Rc::clone(&shelf)), &undo]);
        let done = wiring.button("action primary", Command::Close).text("Done");
        let root = screen("list", "VAULT", &done, &[&finder.root, &list, &troubles, &tools]);
        let mut view = Self {
            root,
            list,
            finder,
            grid,
            blank,
            pager,
            page_number,
            troubles,
            undo,
            first_focus: done.clone(),
            done,
            shelf,
            shown_listing: Listing::default(),
            shown_picks: Shown::default(),
            wiring,
        };
        // Where the focus starts depends on the cards.
        view.draw(&app.vault, false);
        view
    }

    fn draw(&mut self, vault: &Vault, has_turned: bool) {
        let (page, count) = (vault.shelf.page(&vault.listing), vault.shelf.count(vault.listing.kind));
        self.grid.show(&self.wiring.inbox, &page.records);
        self.blank.show(vault, count, page.records.len());
        self.finder.show(vault);
        self.root.set_class("opening", !vault.is_ready());
        self.pager.set_hidden(page.count == 1);
        self.page_number.set_text(&format!("{} of {}", page.number + 1, page.count));
        self.troubles.set_text(&vault.troubles());
        self.undo.set_hidden(!vault.can_undo());
        (*self.shelf.borrow_mut(), self.shown_listing) = (vault.shelf.clone(), vault.listing.clone());
        let invite = (count == 0 && vault.is_ready()).then_some(&self.blank.invite);
        self.first_focus = self.grid.home(&vault.visited).or(invite).unwrap_or(&self.done).clone();
        if has_turned {
            self.list.0.set_scroll_top(0);
        }
    }

    /// The focus follows what has just happened, if that took away the control that had it.
    fn keep_focus(&self, app: &App, has_turned: bool) {
        let Some(El(focus)) = focused() else { return };
        let is_in = |area: &El| area.0.contains(Some(&focus));
        if focus.tag_name() == "BODY" || focus.offset_width() == 0 || has_turned && is_in(&self.pager) {
            let was_deleted = app.vault.can_undo() && !app.vault.shelf.has(&app.vault.visited) && !has_turned;
            reveal(if was_deleted { &self.undo } else { &self.first_focus });
        }
    }
}

fn back_up(wiring: &mut Wiring, shelf: Rc<RefCell<Shelf>>) -> El {
    let save = move |inbox: &Inbox| {
        files::save("backup", &shelf.borrow().backup(LocalStore.read().ok().flatten()));
        inbox.post(Command::Vault(Request::BackedUp));
    };
    gesture(wiring, icons::SAVE, "Back up", Box::new(save))
}

impl View for ListView {
    fn root(&self) -> &El {
        &self.root
    }

    fn update(&mut self, app: &App, _seconds: f32) {
        let vault = &app.vault;
        let has_turned = self.shown_listing != vault.listing;
        if has_turned || self.shelf.borrow().revision != vault.shelf.revision {
            self.draw(vault, has_turned);
            self.keep_focus(app, has_turned);
            self.shown_picks = Shown::default();
        }
        if self.shown_picks.change(app.forge.clone()).is_some() {
            self.grid.mark_picks(app);
        }
        self.grid.paint_next();
        self.finder.update(app);
        hint_at_more(&self.root, &self.list);
    }

    fn first_focus(&self) -> Option<&El> {
        Some(&self.first_focus)
    }
}
