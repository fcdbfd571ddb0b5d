//! All that the vault's logic knows about each kind of item.

use skyforge_core::{Item, Side};

use crate::app::App;

/// A tab of the vault.
pub struct Kind {
    pub title: &'static str,
    pub includes: fn(&Item) -> bool,
    /// What its tab says while it is empty.
    pub invitation: &'static str,
}

pub static KINDS: [Kind; 1] = [Kind {
    title: "Fighters",
    includes: |item| matches!(item, Item::Fighter(_)),
    invitation: "Type anything, fight as it, and save the ones you love here. A friend's link lands here too.",
}];

pub fn name(item: &Item) -> &str {
    match item {
        Item::Fighter(design) => design.name(),
        _ => "",
    }
}

/// What is shown under its name, and searched with it.
pub fn traits(item: &Item) -> Vec<&str> {
    match item {
        Item::Fighter(design) => vec![design.element().name(), design.weapon().name(), design.archetype().name()],
        _ => Vec::new(),
    }
}

pub(super) fn renamed(item: &Item, name: &str) -> Item {
    match item.clone() {
        Item::Fighter(design) => Item::Fighter(design.with_name(name)),
        other => other,
    }
}

impl App {
    /// Whether the next match has `item` for `side`.
    pub fn is_in_play(&self, item: &Item, side: Side) -> bool {
        matches!(item, Item::Fighter(design) if *design == *self.forge.designs[side])
    }

    pub(super) fn put_in_play(&mut self, item: Item, side: Side) {
        if let Item::Fighter(design) = item {
            self.pick_design(side, design);
        }
    }
}
