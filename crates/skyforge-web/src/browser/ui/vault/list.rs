//! The vault's own screen: tabs, a search, a page of cards, and the ways in and out.

use std::cell::RefCell;
use std::rc::Rc;

use skyforge_core::Item;

use super::blank::blank;
use super::finder::Finder;
use super::grid::Grid;
use super::{action, gesture, ranks, screen};
use crate::app::forge::{ForgePicks, Turn};
use crate::app::save::Store;
use crate::app::vault::{Kind, Listing, Page, Request, Shelf, Vault};
use crate::app::{App, Command, editor, workshop};
use crate::browser::dom::{El, el, focused};
use crate::browser::files;
use crate::browser::storage::LocalStore;
use crate::browser::ui::View;
use crate::browser::ui::parts::hint_at_more;
use crate::browser::ui::steering::reveal;
use crate::browser::ui::wiring::{Inbox, Shown, Wiring};
use crate::present::art::icons;

pub struct ListView {
    root: El,
    list: El,
    finder: Finder,
    grid: Grid,
    /// The ranks, if they are on show.
    ranks: El,
    blank: El,
    /// For the buttons of the tab on show, which are made anew at each drawing.
    tab_wiring: Wiring,
    tab_tool: El,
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
        let (finder, grid) = (Finder::new(&mut wiring, app), Grid::new());
        let (ranks, blank, tab_tool) = (el("div", "ranks"), el("div", "blank"), el("div", "tab-tool"));
        let (page_number, shelf) = (el("span", ""), Rc::<RefCell<Shelf>>::default());
        let pager = el("div", "actions pager").children([
            &action(&mut wiring, Request::Page(Turn::Previous), icons::LEFT, "Previous"),
            &page_number,
            &action(&mut wiring, Request::Page(Turn::Next), icons::RIGHT, "Next"),
        ]);
        let parts = [&finder.letters, &grid.root, &ranks, &blank, &pager];
        let list = el("div", "columns").attr("data-scrolls", "").children(parts);
        let troubles = el("p", "trouble").attr("role", "status");
        let undo = action(&mut wiring, Request::Undo, icons::RESTART, "Undo");
        let import = action(&mut wiring, Request::AskImport, icons::IMPORT, "Import");
        let draft = app.editor.draft().cloned().map(Item::Stage);
        let tools =
            el("div", "actions").children([&tab_tool, &import, &back_up(&mut wiring, Rc::clone(&shelf), draft), &undo]);
        let done = wiring.button("action primary", Command::Close).text("Done");
        let root = screen("list", "VAULT", &done, &[&finder.root, &list, &troubles, &tools]);
        let mut view = Self {
            root,
            list,
            finder,
            grid,
            ranks,
            blank,
            tab_wiring: Wiring::new(&wiring.inbox),
            tab_tool,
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
        let page = vault.shelf.page(&vault.listing);
        self.grid.show(&self.wiring.inbox, &page.records);
        let home = self.draw_tab(vault, &page);
        self.finder.show(vault);
        self.root.set_class("opening", !vault.is_ready());
        self.pager.set_hidden(page.count == 1);
        self.page_number.set_text(&format!("{} of {}", page.number + 1, page.count));
        self.troubles.set_text(&vault.troubles());
        self.undo.set_hidden(!vault.can_undo());
        (*self.shelf.borrow_mut(), self.shown_listing) = (vault.shelf.clone(), vault.listing.clone());
        self.first_focus = self.grid.home(&vault.visited).or(home.as_ref()).unwrap_or(&self.done).clone();
        if has_turned {
            self.list.0.set_scroll_top(0);
        }
    }

    /// Draws what a tab has besides cards, and returns the control that leads it.
    fn draw_tab(&mut self, vault: &Vault, page: &Page) -> Option<El> {
        let (kind, mut home) = (vault.listing.kind, None);
        let is_empty = vault.shelf.count(kind) == 0;
        self.tab_wiring = Wiring::new(&self.wiring.inbox);
        [&self.ranks, &self.blank, &self.tab_tool].into_iter().for_each(|part| part.set_text(""));
        if page.records.is_empty() && page.standings.is_empty() {
            self.blank.append(&blank(vault, is_empty));
        }
        let wiring = &mut self.tab_wiring;
        let tool = match kind {
            _ if !vault.is_ready() => return None,
            Kind::Fighters if is_empty => {
                wiring.action("lead", Command::Workshop(workshop::Request::Open), icons::HAMMER, "Forge a fighter")
            }
            Kind::Stages => wiring.action("lead", Command::Editor(editor::Request::New), icons::HAMMER, "New stage"),
            Kind::Ranks if !is_empty => {
                let (table, button) = ranks::table(wiring, page, vault.listing.table);
                self.ranks.append(&table);
                home = Some(button);
                action(wiring, Request::ResetRanks, icons::DELETE, "Reset ranks")
            }
            _ => return None,
        };
        if is_empty { &self.blank } else { &self.tab_tool }.append(&tool);
        home.or(Some(tool))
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

fn back_up(wiring: &mut Wiring, shelf: Rc<RefCell<Shelf>>, draft: Option<Item>) -> El {
    let save = move |inbox: &Inbox| {
        files::save("backup", &shelf.borrow().backup(LocalStore.read().ok().flatten(), draft.as_ref()));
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
            self.grid.mark(app);
        }
        self.grid.paint_next();
        self.finder.update(app);
        hint_at_more(&self.root, &self.list);
    }

    fn first_focus(&self) -> Option<&El> {
        Some(&self.first_focus)
    }
}
