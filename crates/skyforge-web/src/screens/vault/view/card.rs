//! One item: its picture and words, and what can be done with it.

use std::rc::Rc;

use js_sys::{Array, Function, Intl, JSON};
use skyforge_art::art::icons;
use skyforge_core::{Item, PlayerId, Retention};
use wasm_bindgen::JsValue;

use crate::context::Context;
use crate::dom::{El, el};
use crate::effect::{BrowserEffect, Effect};
use crate::library::vault::{Kind, Record, Vault, kinds};
use crate::mode::Mode;
use crate::screens::vault::{CardAction, Command};
use crate::widgets::item_picture::{self, summary};
use crate::widgets::parts::{icon, once};
use crate::widgets::picture_button;
use crate::widgets::wiring::{Inbox, Wiring};

/// A button: what it does, its class, its verb, and its words or else its icon.
struct Offer(CardAction, &'static str, &'static str, &'static str, &'static str);

const PLAYER_ONE: Offer = Offer(CardAction::Use(PlayerId::One), "choice p1", "Use as Player 1", "P1", "");
const PLAYER_TWO: Offer = Offer(CardAction::Use(PlayerId::Two), "choice p2", "Use as Player 2", "P2", "");
const PLAYER_THREE: Offer = Offer(CardAction::Use(PlayerId::Three), "choice p3", "Use as Player 3", "P3", "");
const PLAYER_FOUR: Offer = Offer(CardAction::Use(PlayerId::Four), "choice p4", "Use as Player 4", "P4", "");
const FIGHT: Offer = Offer(CardAction::Use(PlayerId::One), "choice p1 wide", "Fight here", "Fight", "");
const WATCH: Offer = Offer(CardAction::Use(PlayerId::One), "p1 wide", "Watch", "Watch", "");
const EDIT: Offer = Offer(CardAction::Edit, "", "Edit", "", icons::HAMMER);
const SAVE: Offer = Offer(CardAction::Save, "keep wide", "Save", "Save", "");
const STAR: Offer = Offer(CardAction::Star, "star", "Star", "", icons::STAR);
const SHARE: Offer = Offer(CardAction::Share, "", "Share", "", icons::SEND);
const PICTURE: Offer = Offer(CardAction::SavePicture, "snapshot", picture_button::LABEL, "", icons::CAMERA);
const RENAME: Offer = Offer(CardAction::Rename, "", "Rename", "", icons::RENAME);
const DELETE: Offer = Offer(CardAction::Delete, "", "Delete", "", icons::DELETE);
const RESTORE: Offer = Offer(CardAction::Restore, "p1 wide", "Restore", "Restore", "");
const ERASE: Offer = Offer(CardAction::Erase, "erase wide", "Delete for good", "Delete for good", "");

fn offers(record: &Record, item: &Item) -> &'static [Offer] {
    match (item, record.is_saved()) {
        _ if record.is_in_bin() => &[RESTORE, ERASE],
        (Item::Fighter(_), true) => {
            &[PLAYER_ONE, PLAYER_TWO, PLAYER_THREE, PLAYER_FOUR, SHARE, RENAME, DELETE, PICTURE]
        }
        (Item::Fighter(_), false) => &[PLAYER_ONE, PLAYER_TWO, PLAYER_THREE, PLAYER_FOUR, SAVE, SHARE, DELETE, PICTURE],
        (Item::Stage(_), true) => &[FIGHT, EDIT, SHARE, RENAME, DELETE],
        (Item::Stage(_), false) => &[FIGHT, EDIT, SAVE, DELETE],
        (Item::Replay(_), _) => &[WATCH, STAR, SHARE, DELETE],
        (Item::Score(_), _) => &[],
    }
}

/// What tells it from its like, besides its traits.
fn notes(record: &Record, item: &Item, vault: &Vault) -> Vec<String> {
    if let Some(days) = record.days_left(vault.now_ms) {
        let left = if days > 1 { format!("{days} days left") } else { "Last day".into() };
        let was_recent = record.entry.retention == Retention::Used && !matches!(item, Item::Replay(_));
        return was_recent.then(|| "From Recent".into()).into_iter().chain([left]).collect();
    }
    let is_changed = !record.is_saved() && vault.has_original(&record.fingerprint);
    let is_dated = matches!(item, Item::Replay(_)) || !record.is_saved();
    let when = is_dated.then(|| local_time(record.entry.saved_at));
    let prompt = record.entry.prompt.as_ref().filter(|prompt| prompt.variation > 0);
    let variation = prompt.map(|prompt| format!("Variation {}", u64::from(prompt.variation) + 1));
    [is_changed.then(|| "Unsaved changes".into()), variation, when].into_iter().flatten().collect()
}

pub struct Card {
    pub root: El,
    pub record: Rc<Record>,
    pub buttons: Vec<El>,
    item: Item,
    /// Empty until [`Card::paint`].
    frame: El,
    _wiring: Wiring<Command>,
}

impl Card {
    pub fn new(inbox: &Inbox<Command>, record: &Rc<Record>, vault: &Vault) -> Option<Self> {
        let item = record.item()?;
        let (mut wiring, mut buttons, name) = (Wiring::new(inbox.clone()), Vec::new(), kinds::name(&item));
        for &Offer(action, class, verb, words, path) in offers(record, &item) {
            let face = if path.is_empty() { el("b", "").text(words) } else { icon(path) };
            let button = wiring.button(class, Command::On(record.id().into(), action)).child(&face);
            buttons.push(once(button).attr("title", verb).attr("aria-label", &[verb, ": ", &name].concat()));
        }
        if matches!(item, Item::Fighter(_)) {
            inbox.post(Effect::Browser(BrowserEffect::LoadStudio));
        }
        let frame = el("div", "still");
        let root = summary("li", &item, &frame, &notes(record, &item, vault));
        let root = root.child(&el("div", "deeds").children(&buttons));
        Some(Self { root, record: Rc::clone(record), buttons, item, frame, _wiring: wiring })
    }

    /// Whether it is still right for `record`. A star is only marked on it.
    pub fn shows(&self, record: &Record) -> bool {
        let looks = |record: &Record| (record.entry.deleted_at, record.is_saved() || record.is(Kind::Replays));
        self.record.fingerprint == record.fingerprint
            && self.record.id() == record.id()
            && looks(&self.record) == looks(record)
    }

    /// Shows whether it is picked or starred, and offers only the seats that are in the match.
    pub fn mark(&self, context: &Context) {
        let seats = context.library.picks.forge.seats;
        let is_for_seats = matches!(self.item, Item::Fighter(_)) && !self.record.is_in_bin();
        self.root.set_class("many-seats", is_for_seats && seats > PlayerId::PAIR.len());
        for (Offer(action, ..), button) in offers(&self.record, &self.item).iter().zip(&self.buttons) {
            match (action, &self.item) {
                (CardAction::Star, _) => button.set_state("aria-pressed", self.record.is_saved()),
                (&CardAction::Use(player), item @ (Item::Fighter(_) | Item::Stage(_))) => {
                    let is_picked = context.mode() == Mode::Forge && context.library.picks.has(item, player);
                    button.set_state("aria-pressed", is_picked);
                    button.set_hidden(player.index() >= seats);
                }
                _ => {}
            }
        }
    }

    /// Returns whether the picture was still to be drawn.
    pub fn paint(&self) -> bool {
        let is_blank = self.frame.0.child_element_count() == 0;
        if is_blank {
            item_picture::paint(&self.frame, &self.item);
        }
        is_blank
    }
}

fn local_time(ms: u64) -> String {
    thread_local! {
        /// Making one takes far longer than using it.
        static FORMAT: Function = {
            let style = JSON::parse(r#"{ "dateStyle": "short", "timeStyle": "short" }"#).unwrap_or_default();
            Intl::DateTimeFormat::new(&Array::new(), &style.into()).format()
        };
    }
    let text = FORMAT.with(|format| format.call1(&JsValue::NULL, &(ms as f64).into()));
    text.ok().and_then(|text| text.as_string()).unwrap_or_default()
}
