//! Tabs, a search, a page of cards, and the ways in and out.

mod blank;
mod card;
mod finder;
mod grid;
mod ranks;

use skyforge_art::art::icons;

use self::blank::blank;
use self::finder::Finder;
use self::grid::Grid;
use super::{Command, Listing, Page, VaultScreen};
use crate::context::Context;
use crate::dom::{El, el, focused};
use crate::effect::{EditorStart, Effect, Route};
use crate::library::ForgePicks;
use crate::library::vault::{Edit, Kind, Vault};
use crate::widgets::View;
use crate::widgets::form::titled_screen;
use crate::widgets::parts::hint_at_more;
use crate::widgets::steering::reveal;
use crate::widgets::wiring::{Shown, Wiring};

pub struct VaultView {
    root: El,
    list: El,
    finder: Finder,
    grid: Grid,
    /// The ranks, if they are on show.
    ranks: El,
    blank: El,
    /// For the buttons of the tab on show, which are made anew at each drawing.
    tab_wiring: Wiring<Command>,
    tab_tool: El,
    pager: El,
    page_number: El,
    troubles: El,
    undo: El,
    done: El,
    first_focus: El,
    shown_revision: u32,
    shown_listing: Listing,
    shown_picks: Shown<ForgePicks>,
    wiring: Wiring<Command>,
}

impl VaultView {
    pub fn new(mut wiring: Wiring<Command>, screen: &VaultScreen, context: &Context) -> Self {
        let (finder, grid) = (Finder::new(&mut wiring, &screen.listing), Grid::new());
        let (ranks, blank, tab_tool) = (el("div", "ranks"), el("div", "blank"), el("div", "tab-tool"));
        let page_number = el("span", "");
        let pager = el("div", "actions pager").children([
            &wiring.action("", Command::TurnPage(-1), icons::LEFT, "Previous"),
            &page_number,
            &wiring.action("", Command::TurnPage(1), icons::RIGHT, "Next"),
        ]);
        let parts = [&finder.letters, &grid.root, &ranks, &blank, &pager];
        let list = el("div", "columns").attr("data-scrolls", "").children(parts);
        let troubles = el("p", "trouble").attr("role", "status");
        let undo = wiring.action("", Effect::Store(Edit::Undo), icons::RESTART, "Undo");
        let import = wiring.action("", Effect::Open(Route::Import), icons::IMPORT, "Import");
        let back_up = wiring.action("", Command::BackUp, icons::SAVE, "Back up");
        let tools = el("div", "actions").children([&tab_tool, &import, &back_up, &undo]);
        let done = wiring.button("action primary", Effect::Close).text("Done");
        let root = titled_screen("list", "VAULT", &done, &[&finder.root, &list, &troubles, &tools]);
        let mut view = Self {
            root,
            list,
            finder,
            grid,
            ranks,
            blank,
            tab_wiring: Wiring::new(wiring.inbox.clone()),
            tab_tool,
            pager,
            page_number,
            troubles,
            undo,
            first_focus: done.clone(),
            done,
            shown_revision: 0,
            shown_listing: Listing::default(),
            shown_picks: Shown::default(),
            wiring,
        };
        // Where the focus starts depends on the cards.
        view.draw(screen, &context.library.vault, false);
        view
    }

    fn draw(&mut self, screen: &VaultScreen, vault: &Vault, has_turned: bool) {
        let page = screen.listing.page(&vault.records);
        self.grid.show(&self.wiring.inbox, &page.records);
        let home = self.draw_tab(&screen.listing, vault, &page);
        self.finder.show(&screen.listing, vault);
        self.root.set_class("opening", !vault.is_ready());
        self.pager.set_hidden(page.count == 1);
        self.page_number.set_text(&format!("{} of {}", page.number + 1, page.count));
        self.troubles.set_text(&vault.troubles());
        self.undo.set_hidden(!vault.can_undo());
        (self.shown_revision, self.shown_listing) = (vault.records.revision, screen.listing.clone());
        self.first_focus = self.grid.home(screen.focus_key(vault)).or(home.as_ref()).unwrap_or(&self.done).clone();
        if has_turned {
            self.list.0.set_scroll_top(0);
        }
    }

    /// Draws what a tab has besides cards, and returns the control that leads it.
    fn draw_tab(&mut self, listing: &Listing, vault: &Vault, page: &Page) -> Option<El> {
        let (kind, mut home) = (listing.kind, None);
        let is_empty = vault.records.count(kind) == 0;
        self.tab_wiring = Wiring::new(self.wiring.inbox.clone());
        [&self.ranks, &self.blank, &self.tab_tool].into_iter().for_each(|part| part.set_text(""));
        if page.records.is_empty() && page.standings.is_empty() {
            self.blank.append(&blank(listing, vault, is_empty));
        }
        let wiring = &mut self.tab_wiring;
        let tool = match kind {
            _ if !vault.is_ready() => return None,
            Kind::Fighters if is_empty => {
                wiring.action("lead", Effect::Open(Route::Workshop(None)), icons::HAMMER, "Forge a fighter")
            }
            Kind::Stages => {
                wiring.action("lead", Effect::Open(Route::Editor(EditorStart::New)), icons::HAMMER, "New stage")
            }
            Kind::Ranks if !is_empty => {
                let (table, button) = ranks::table(wiring, page, listing.table);
                self.ranks.append(&table);
                home = Some(button);
                wiring.action("", Effect::Store(Edit::ResetRanks), icons::DELETE, "Reset ranks")
            }
            _ => return None,
        };
        if is_empty { &self.blank } else { &self.tab_tool }.append(&tool);
        home.or(Some(tool))
    }

    /// The focus follows what has just happened, if that took away the control that had it.
    fn keep_focus(&self, screen: &VaultScreen, vault: &Vault, has_turned: bool) {
        let Some(El(focus)) = focused() else { return };
        let is_in = |area: &El| area.0.contains(Some(&focus));
        if focus.tag_name() == "BODY" || focus.offset_width() == 0 || has_turned && is_in(&self.pager) {
            let was_deleted = vault.can_undo() && !vault.records.has(screen.focus_key(vault)) && !has_turned;
            reveal(if was_deleted { &self.undo } else { &self.first_focus });
        }
    }
}

impl View for VaultView {
    type State = VaultScreen;

    fn root(&self) -> &El {
        &self.root
    }

    fn update(&mut self, screen: &VaultScreen, context: &Context, _seconds: f32) {
        let vault = &context.library.vault;
        let has_turned = self.shown_listing != screen.listing;
        if has_turned || self.shown_revision != vault.records.revision {
            self.draw(screen, vault, has_turned);
            self.keep_focus(screen, vault, has_turned);
            self.shown_picks = Shown::default();
        }
        if self.shown_picks.change(context.library.picks.forge.clone()).is_some() {
            self.grid.mark(context);
        }
        self.grid.paint_next();
        self.finder.update(context);
        hint_at_more(&self.root, &self.list);
    }

    fn first_focus(&self) -> &El {
        &self.first_focus
    }
}
