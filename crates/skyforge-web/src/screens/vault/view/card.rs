//! One item: its picture and words, and what can be done with it.

use std::rc::Rc;

use skyforge_art::art::icons;
use skyforge_core::{Item, PlayerId};

use crate::context::Context;
use crate::dom::{El, el};
use crate::library::vault::{Record, kinds};
use crate::mode::Mode;
use crate::screens::vault::{CardAction, Command};
use crate::widgets::item_picture::{self, summary};
use crate::widgets::parts::icon;
use crate::widgets::wiring::{Inbox, Wiring};

/// A button: what it does, its class, its verb, and its words or else its icon.
struct Offer(CardAction, &'static str, &'static str, &'static str, &'static str);

const SHARE: Offer = Offer(CardAction::Share, "", "Share", "", icons::SEND);
const RENAME: Offer = Offer(CardAction::Rename, "", "Rename", "", icons::RENAME);
const DELETE: Offer = Offer(CardAction::Delete, "", "Delete", "", icons::DELETE);

fn offers(item: &Item) -> &'static [Offer] {
    match item {
        Item::Fighter(_) => &[
            Offer(CardAction::Use(PlayerId::One), "choice p1", "Use as Player 1", "P1", ""),
            Offer(CardAction::Use(PlayerId::Two), "choice p2", "Use as Player 2", "P2", ""),
            SHARE,
            RENAME,
            DELETE,
        ],
        Item::Stage(_) => &[
            Offer(CardAction::Use(PlayerId::One), "choice p1 wide", "Fight here", "Fight", ""),
            Offer(CardAction::Edit, "", "Edit", "", icons::HAMMER),
            SHARE,
            RENAME,
            DELETE,
        ],
        Item::Score(_) => &[],
        Item::Replay(_) => &[
            Offer(CardAction::Use(PlayerId::One), "p1 wide", "Watch", "Watch", ""),
            Offer(CardAction::Star, "star", "Star", "", icons::STAR),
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
    _wiring: Wiring<Command>,
}

impl Card {
    pub fn new(inbox: &Inbox<Command>, record: &Rc<Record>, item: &Item) -> Self {
        let (mut wiring, mut buttons, name) = (Wiring::new(inbox.clone()), Vec::new(), kinds::name(item));
        for &Offer(action, class, verb, words, path) in offers(item) {
            let face = if path.is_empty() { el("b", "").text(words) } else { icon(path) };
            let button = wiring.button(class, Command::On(record.key.clone(), action)).child(&face);
            buttons.push(button.attr("title", verb).attr("aria-label", &[verb, ": ", &name].concat()));
        }
        let when = matches!(item, Item::Replay(_)).then(|| local_time(record.entry.saved_at));
        let frame = el("div", "still");
        let root = summary("li", item, &frame, when).child(&el("div", "deeds").children(&buttons));
        Self { root, record: Rc::clone(record), buttons, frame, _wiring: wiring }
    }

    /// Whether it is the card for `record`, starred or not.
    pub fn shows(&self, record: &Record) -> bool {
        self.record.key == record.key && self.record.entry.saved_at == record.entry.saved_at
    }

    /// Shows whether it is picked, or starred.
    pub fn mark(&self, context: &Context) {
        let Some(item) = self.record.item() else { return };
        for (Offer(action, ..), button) in offers(item).iter().zip(&self.buttons) {
            match (action, item) {
                (CardAction::Star, _) => button.set_state("aria-pressed", self.record.entry.starred),
                (&CardAction::Use(player), Item::Fighter(_) | Item::Stage(_)) => {
                    button.set_state(
                        "aria-pressed",
                        context.mode() == Mode::Forge && context.library.picks.has(item, player),
                    );
                }
                _ => {}
            }
        }
    }

    /// Returns whether the picture was still to be drawn.
    pub fn paint(&self) -> bool {
        let item = self.record.item().filter(|_| self.frame.0.child_element_count() == 0);
        item.inspect(|item| item_picture::paint(&self.frame, item)).is_some()
    }
}

fn local_time(ms: u64) -> String {
    let style = js_sys::JSON::parse(r#"{ "dateStyle": "short", "timeStyle": "short" }"#).unwrap_or_default();
    js_sys::Date::new(&(ms as f64).into()).to_locale_string("default", &style).into()
}
