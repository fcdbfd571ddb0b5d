mod finder;
mod sliders;
mod tile_picture;
mod tiles;

use skyforge_art::art::icons;
use skyforge_core::Draft;

use self::finder::Finder;
use self::sliders::Sliders;
use self::tiles::Tiles;
use super::{Command, Customiser, TABS};
use crate::context::Context;
use crate::dom::{El, el};
use crate::effect::Effect;
use crate::widgets::View;
use crate::widgets::demo_stage::DemoStage;
use crate::widgets::parts::{hint_at_more, player_class};
use crate::widgets::wiring::{Shown, Wiring};

pub struct CustomiseView {
    root: El,
    name: El,
    stage: DemoStage,
    tabs: Vec<El>,
    /// The buttons of each tab's slots.
    slots: Vec<Vec<El>>,
    slot_bar: El,
    finder: Finder,
    /// Holds the sliders and the tiles, and scrolls.
    list: El,
    note: El,
    sliders: Sliders,
    tiles: Tiles,
    undo: El,
    redo: El,
    revision: Shown<u32>,
    open_tab: usize,
    open_slot: Shown<(usize, usize)>,
    _wiring: Wiring<Command>,
}

impl CustomiseView {
    pub fn new(mut wiring: Wiring<Command>, screen: &Customiser) -> Self {
        let (mut tabs, mut slots) = (Vec::new(), Vec::new());
        let slot_bar = el("div", "slots").attr("role", "group").attr("aria-label", "What to change");
        slot_bar.set_attr("data-scrolls", "");
        for (index, tab) in TABS.iter().enumerate() {
            tabs.push(wiring.button("tab", Command::OpenTab(index)).attr("role", "tab").text(tab.name));
            let buttons = tab.slots.iter().enumerate();
            let buttons = buttons.map(|(index, slot)| wiring.button("", Command::OpenSlot(index)).text(slot.name));
            slots.push(buttons.inspect(|button| slot_bar.append(button)).collect());
        }
        let (sliders, tiles) = (Sliders::new(&mut wiring), Tiles::new(&wiring));
        let (stage, finder) = (DemoStage::new(), Finder::new(&mut wiring, &tiles.root));
        let note = el("p", "slot-note").attr("role", "status");
        let list = el("div", "choices").attr("data-scrolls", "");
        let list = list.children([&finder.letters, &finder.suggestions, &note, &sliders.root, &tiles.root]);
        let undo = wiring.action("", Command::Undo, icons::UNDO, "Undo");
        let redo = wiring.action("", Command::Redo, icons::REDO, "Redo");
        let done = wiring.button("action primary", Effect::Close).text("Done");
        let name = el("bdi", "");
        let panel = el("div", &player_class("panel", screen.demo.owner)).children([
            &el("header", "").children([&el("h1", "eyebrow").text("Customise"), &el("h2", "").child(&name)]),
            &stage.root,
            &el("div", "tabs").attr("role", "tablist").children(&tabs),
            &slot_bar,
            &el("div", "drawer").children([&finder.root, &list]),
            &el("footer", "actions").children([&undo, &redo, &done]),
        ]);
        let (root, (revision, open_slot)) = (el("div", "screen customise").child(&panel), Default::default());
        let _wiring = wiring;
        Self {
            root,
            name,
            stage,
            tabs,
            slots,
            slot_bar,
            finder,
            list,
            note,
            sliders,
            tiles,
            undo,
            redo,
            revision,
            open_tab: screen.tab,
            open_slot,
            _wiring,
        }
    }

    fn show_slots(&self, screen: &Customiser, draft: &Draft) {
        for (index, tab) in TABS.iter().enumerate() {
            self.tabs[index].set_state("aria-selected", index == screen.tab);
            for (place, button) in self.slots[index].iter().enumerate() {
                button.set_hidden(index != screen.tab || !(tab.slots[place].applies)(draft));
                button.set_state("aria-pressed", place == screen.slot);
            }
        }
    }
}

impl View for CustomiseView {
    type State = Customiser;

    fn root(&self) -> &El {
        &self.root
    }

    fn update(&mut self, screen: &Customiser, context: &Context, _seconds: f32) {
        if self.revision.change(screen.revision).is_some() {
            let draft = &screen.demo.design.draft();
            let is_new_slot = self.open_slot.change((screen.tab, screen.slot)).is_some();
            self.show_slots(screen, draft);
            // A pad's button changes the tab from anywhere, and what had the focus goes with the old one.
            if std::mem::replace(&mut self.open_tab, screen.tab) != screen.tab {
                self.first_focus().focus();
            }
            self.name.set_text(screen.name());
            self.finder.show(screen);
            self.sliders.show(screen.slot().sliders, draft);
            let finds_nothing = screen.pictures_on_show().is_empty() && !screen.catalogue.search.is_empty();
            let finds_nothing = finds_nothing && screen.slot().picture.is_some();
            let note = if finds_nothing { "No picture has that name.".into() } else { (screen.slot().note)(draft) };
            self.note.set_text(&note);
            if self.tiles.show(screen, draft, is_new_slot) {
                self.tiles.scroll_to_chosen(&self.list);
            }
            self.undo.set_state("aria-disabled", screen.history.past.is_empty());
            self.redo.set_state("aria-disabled", screen.history.future.is_empty());
        }
        self.finder.letters.set_class("offered", context.has_pad());
        self.finder.search.put_away_if_left(&self.finder.letters);
        self.tiles.paint(&screen.demo.design);
        self.stage.draw(&screen.demo);
        hint_at_more(&self.root, &self.list);
        let El(bar) = &self.slot_bar;
        self.slot_bar.set_class("runs-on", bar.scroll_width() - bar.client_width() - bar.scroll_left() > 8);
    }

    fn first_focus(&self) -> &El {
        &self.tabs[self.open_tab]
    }
}
