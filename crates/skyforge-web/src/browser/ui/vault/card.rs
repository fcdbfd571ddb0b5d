//! One item: its picture and words, and what can be done with it.

use std::rc::Rc;

use skyforge_core::{Item, Side};

use super::picture;
use crate::app::vault::{Deed, Record, Request, kinds};
use crate::app::{App, Command};
use crate::browser::dom::{El, el};
use crate::browser::optional::{call, construct, object};
use crate::browser::ui::parts::icon;
use crate::browser::ui::wiring::{Inbox, Wiring};
use crate::present::art::icons;

/// A button: what it does, its class, its verb, and its words or else its icon.
struct Offer(Deed, &'static str, &'static str, &'static str, &'static str);

const SHARE: Offer = Offer(Deed::Share, "", "Share", "", icons::SEND);
const RENAME: Offer = Offer(Deed::Rename, "", "Rename", "", icons::RENAME);
const DELETE: Offer = Offer(Deed::Delete, "", "Delete", "", icons::DELETE);

fn offers(item: &Item) -> &'static [Offer] {
    match item {
        Item::Fighter(_) => &[
            Offer(Deed::Use(Side::One), "choice p1", "Use as Player 1", "P1", ""),
            Offer(Deed::Use(Side::Two), "choice p2", "Use as Player 2", "P2", ""),
            SHARE,
            RENAME,
            DELETE,
        ],
        Item::Stage(_) => &[
            Offer(Deed::Use(Side::One), "choice p1 wide", "Fight here", "Fight", ""),
            Offer(Deed::Edit, "", "Edit", "", icons::HAMMER),
            SHARE,
            RENAME,
            DELETE,
        ],
        _ => &[
            Offer(Deed::Use(Side::One), "p1 wide", "Watch", "Watch", ""),
            Offer(Deed::Star, "star", "Star", "", icons::STAR),
            SHARE,
            DELETE,
        ],
    }
}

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
        let (mut wiring, mut buttons, name) = (Wiring::new(inbox), Vec::new(), kinds::name(item));
        for &Offer(deed, class, verb, words, path) in offers(item) {
            let face = if path.is_empty() { el("b", "").text(words) } else { icon(path) };
            let button = wiring.button(class, Command::Vault(Request::On(record.key.clone(), deed))).child(&face);
            buttons.push(button.attr("title", verb).attr("aria-label", &[verb, ": ", &name].concat()));
        }
        let when = matches!(item, Item::Replay(_)).then(|| local_time(record.entry.saved_at)).flatten();
        let frame = el("div", "still");
        let root = summary("li", item, &frame, when).child(&el("div", "deeds").children(&buttons));
        Self { root, record: Rc::clone(record), buttons, frame, _wiring: wiring }
    }

    /// Whether it is the card for `record`, starred or not.
    pub fn shows(&self, record: &Record) -> bool {
        self.record.key == record.key && self.record.entry.saved_at == record.entry.saved_at
    }

    /// Shows whether it is picked, or starred.
    pub fn mark(&self, app: &App) {
        let Some(item) = self.record.item() else { return };
        for (Offer(deed, ..), button) in offers(item).iter().zip(&self.buttons) {
            match (deed, item) {
                (Deed::Star, _) => button.set_state("aria-pressed", self.record.entry.starred),
                (&Deed::Use(side), Item::Fighter(_) | Item::Stage(_)) => {
                    button.set_state("aria-pressed", app.is_in_play(item, side));
                }
                _ => {}
            }
        }
    }

    /// Returns whether the picture was still to be drawn.
    pub fn paint(&self) -> bool {
        let item = self.record.item().filter(|_| self.frame.0.child_element_count() == 0);
        item.inspect(|item| picture::paint(&self.frame, item)).is_some()
    }
}

/// The item's picture and words alone.
pub fn plaque(item: &Item) -> El {
    let frame = el("div", "still");
    picture::paint(&frame, item);
    summary("div", item, &frame, None)
}

fn summary(tag: &str, item: &Item, frame: &El, when: Option<String>) -> El {
    let traits = el("p", "traits");
    kinds::traits(item).iter().chain(&when).for_each(|word| traits.append(&el("span", "").text(word)));
    let name = el("strong", "").attr("dir", "auto").text(&kinds::name(item));
    el(tag, "kept").children([frame, &el("div", "").children([&name, &traits])])
}

fn local_time(ms: u64) -> Option<String> {
    let style = object(&[("dateStyle", "short".into()), ("timeStyle", "short".into())]);
    call(&construct("Date", &[&(ms as f64).into()])?, "toLocaleString", &[&"default".into(), &style])?.as_string()
}
