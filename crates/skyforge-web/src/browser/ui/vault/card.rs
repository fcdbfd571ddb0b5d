//! One item: its picture and words, and what can be done with it.

use std::rc::Rc;

use skyforge_core::{Design, Item, Side};

use super::icons;
use crate::app::vault::{Deed, Record, Request, kinds};
use crate::app::{App, Command, Showcase};
use crate::browser::dom::{El, el};
use crate::browser::draw::portrait::Portrait;
use crate::browser::ui::parts::{icon, side_class};
use crate::browser::ui::wiring::{Inbox, Wiring};
use crate::present::cast::Contender;

/// Long enough for the rig to settle into its stance.
const POSING_SECONDS: f64 = 0.2;

pub struct Card {
    pub root: El,
    pub record: Rc<Record>,
    pub buttons: Vec<El>,
    /// Empty until [`Card::paint`].
    frame: El,
    _wiring: Wiring,
}

impl Card {
    pub fn new(inbox: &Inbox, record: &Rc<Record>, item: &Item) -> Self {
        let (mut wiring, mut buttons) = (Wiring::new(inbox), Vec::new());
        let mut offer = |deed, class: &str, verb: &str, face: El| {
            let button = wiring.button(class, Command::Vault(Request::On(record.key.clone(), deed))).child(&face);
            buttons.push(button.attr("title", verb).attr("aria-label", &[verb, ": ", kinds::name(item)].concat()));
        };
        for side in Side::BOTH {
            let face = el("b", "").text(&format!("P{}", side.number()));
            offer(Deed::Use(side), &side_class("choice", side), &format!("Use as Player {}", side.number()), face);
        }
        offer(Deed::Share, "", "Share", icon(icons::SHARE));
        offer(Deed::Rename, "", "Rename", icon(icons::RENAME));
        offer(Deed::Delete, "", "Delete", icon(icons::DELETE));
        let frame = el("div", "still");
        let root = summary("li", item, &frame).child(&el("div", "deeds").children(&buttons));
        Self { root, record: Rc::clone(record), buttons, frame, _wiring: wiring }
    }

    pub fn mark_picks(&self, app: &App) {
        let Ok(item) = &self.record.content else { return };
        for (side, button) in Side::BOTH.into_iter().zip(&self.buttons) {
            button.set_state("aria-pressed", app.is_in_play(item, side));
        }
    }

    /// Returns whether the picture was still to be drawn.
    pub fn paint(&self) -> bool {
        let item = self.record.content.iter().find(|_| self.frame.0.child_element_count() == 0);
        item.inspect(|item| paint(&self.frame, item)).is_some()
    }
}

/// The item's picture and words alone.
pub fn plaque(item: &Item) -> El {
    let frame = el("div", "still");
    paint(&frame, item);
    summary("div", item, &frame)
}

pub fn still(design: Design) -> El {
    let (contender, mut portrait) = (Contender::from(design), Portrait::new(Side::One, 1.0));
    let mut showcase = Showcase::new([contender.clone(), contender]);
    showcase.advance(POSING_SECONDS);
    portrait.draw(&showcase);
    portrait.element()
}

fn paint(frame: &El, item: &Item) {
    if let Item::Fighter(design) = item {
        frame.set_style("--fighter", &Contender::from(design.clone()).color().css());
        frame.append(&still(design.clone()));
    }
}

fn summary(tag: &str, item: &Item, frame: &El) -> El {
    let traits = el("p", "traits");
    kinds::traits(item).into_iter().for_each(|word| traits.append(&el("span", "").text(word)));
    let name = el("strong", "").attr("dir", "auto").text(kinds::name(item));
    el(tag, "kept").children([frame, &el("div", "").children([&name, &traits])])
}
