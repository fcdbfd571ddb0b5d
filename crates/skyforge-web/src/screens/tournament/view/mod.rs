//! The frame that every page of the party shares, and which page is in it.

mod contest;
mod entrants;
mod faces;
mod podium;
mod row;
mod tree;
mod vault;

use skyforge_art::art::icons;
use wasm_bindgen::JsCast;

use self::contest::ContestView;
use self::entrants::EntrantsView;
use self::faces::Faces;
use self::podium::PodiumView;
use self::vault::VaultPicker;
use super::{Command, Page, Tournament};
use crate::context::Context;
use crate::dom::{El, el, focused};
use crate::library::Library;
use crate::library::rules::{stocks_in_words, time_in_words};
use crate::widgets::View;
use crate::widgets::parts::{icon, once};
use crate::widgets::steering::reveal;
use crate::widgets::wiring::{Shown, Wiring};

type PageView = Box<dyn View<State = Tournament>>;

pub struct TournamentView {
    root: El,
    title: Text,
    rules: Text,
    warning: Text,
    undo_label: Text,
    undo: El,
    replace: El,
    holder: El,
    page: Option<PageView>,
    /// The page, and a number that changes when it has to be built again.
    built: Shown<(Page, u32)>,
    faces: Faces,
    wiring: Wiring<Command>,
}

/// An element whose text is written only when it changes.
struct Text(El, Shown<String>);

impl Text {
    fn new(element: El) -> Self {
        Self(element, Shown::default())
    }

    fn show(&mut self, text: &str) {
        self.1.change(text.into()).inspect(|text| self.0.set_text(text));
    }
}

impl TournamentView {
    pub fn new(mut wiring: Wiring<Command>) -> Self {
        let [title, rules, warning, undo_label] =
            [("h2", ""), ("p", ""), ("p", "trouble"), ("span", "")].map(|(tag, class)| Text::new(el(tag, class)));
        warning.0.set_attr("role", "alert");
        let undo = once(wiring.button("action undo", Command::Undo)).children([&icon(icons::UNDO), &undo_label.0]);
        let replace = wiring.button("action", Command::ReplaceUnreadable).text("Replace it");
        let back = once(wiring.button("action", Command::Back)).text("Back");
        let holder = el("div", "party-holder");
        let panel = el("div", "panel").children([
            &el("header", "").children([&el("div", "").children([&title.0, &rules.0]), &undo, &back]),
            &el("div", "party-warning").children([&warning.0, &replace]),
            &holder,
        ]);
        let (root, (page, built, faces)) = (el("div", "screen tournament").child(&panel), Default::default());
        Self { root, title, rules, warning, undo_label, undo, replace, holder, page, built, faces, wiring }
    }

    fn build(&mut self, page: Page, screen: &Tournament, context: &Context) {
        let (wiring, party) = (Wiring::new(self.wiring.inbox.clone()), &context.library.party);
        let last_focus = focused().and_then(|focus| focus.0.get_attribute(FOCUS_KEY));
        self.faces.start_again();
        let mut view: PageView = match page {
            Page::Entrants => Box::new(EntrantsView::new(wiring, party)),
            Page::Vault(index) => Box::new(VaultPicker::new(wiring, index, party)),
            Page::Contest(_) | Page::Ending => Box::new(ContestView::new(wiring, page, party, &mut self.faces)),
            Page::Podium => Box::new(PodiumView::new(wiring, party)),
        };
        self.holder.fill(view.root());
        view.update(screen, context, 0.0);
        let heir = last_focus.and_then(|key| find(view.root(), &format!("[{FOCUS_KEY}='{key}']")));
        reveal(&heir.or_else(|| find(view.root(), "[tabindex='-1']")).unwrap_or_else(|| view.first_focus().clone()));
        self.page = Some(view);
    }
}

impl View for TournamentView {
    type State = Tournament;

    fn root(&self) -> &El {
        &self.root
    }

    fn update(&mut self, screen: &Tournament, context: &Context, seconds: f32) {
        let party = &context.library.party;
        let (page, is_queue) = (screen.page(party), party.queue().is_some());
        self.title.show(if is_queue { "Winner stays" } else { "Tournament" });
        self.rules.show(&rules_in_words(context.library));
        self.warning.show(&party.warning().unwrap_or_default());
        self.undo_label.show(party.undo_label().unwrap_or_default());
        show_if(&self.undo, party.undo_label().is_some());
        show_if(&self.replace, party.is_unreadable());
        // The pages with text fields follow the party in place, so that typing is never disturbed.
        let has_fields = matches!(page, Page::Entrants | Page::Vault(_));
        let version = if has_fields { party.contest().is_some().into() } else { party.revision };
        if self.built.change((page, version)).is_some() {
            self.build(page, screen, context);
        }
        self.page.iter_mut().for_each(|page| page.update(screen, context, seconds));
    }

    fn first_focus(&self) -> &El {
        self.page.as_ref().map_or(&self.root, |page| page.first_focus())
    }
}

/// The focus passes from a control to the one that has the same value of this attribute on the next page.
const FOCUS_KEY: &str = "data-focus";

fn rules_in_words(Library { party, picks, .. }: &Library) -> String {
    let (rules, (stage, _)) = (&picks.forge.rules, party.stage(picks));
    let stage = if party.changes_stage && party.ticket().is_none() { "Changing stages" } else { stage.name() };
    format!("{} · {} · {stage}", stocks_in_words(rules.stocks), time_in_words(rules.seconds))
}

fn page(class: &str, body: &El, buttons: &[El]) -> El {
    el("div", &format!("party-page {class}")).children([body, &el("footer", "actions").children(buttons)])
}

/// A player's own text, which may run right to left.
fn name(tag: &str, text: &str) -> El {
    el(tag, "party-name").attr("dir", "auto").text(text)
}

fn find(area: &El, selector: &str) -> Option<El> {
    Some(El(area.0.query_selector(selector).ok()??.unchecked_into()))
}

/// A button with no use keeps its place, so that no other moves under a finger that is still pressing.
fn enable_if(button: &El, has_use: bool) {
    let _ = button.0.toggle_attribute_with_force("disabled", !has_use);
}

fn show_if(element: &El, is_shown: bool) {
    if element.0.hidden() == is_shown {
        element.set_hidden(!is_shown);
    }
}
