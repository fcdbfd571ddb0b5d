//! What the list says when it has no cards.

use skyforge_core::{Character, Design};

use super::card::still;
use crate::app::vault::Vault;
use crate::app::vault::kinds::KINDS;
use crate::app::{Command, workshop};
use crate::browser::dom::{El, el};
use crate::browser::ui::wiring::Wiring;
use crate::present::art::icons;

/// They stand in for the fighters to come.
const GHOSTS: [Character; 3] = [Character::ALL[4], Character::ALL[0], Character::ALL[1]];

pub struct Blank {
    pub root: El,
    pub invite: El,
    ghosts: El,
    title: El,
    advice: El,
}

impl Blank {
    pub fn new(wiring: &mut Wiring) -> Self {
        let invite =
            wiring.action("lead", Command::Workshop(workshop::Request::Open), icons::HAMMER, "Forge a fighter");
        let (ghosts, title, advice) = (el("div", "ghosts"), el("h3", ""), el("p", "copy"));
        Self { root: el("div", "blank").children([&ghosts, &title, &advice, &invite]), invite, ghosts, title, advice }
    }

    /// The tab has `held` items, and `found` of them are on show.
    pub fn show(&self, vault: &Vault, held: usize, found: usize) {
        let is_empty = held == 0 && vault.is_ready();
        let (title, advice) = match held {
            _ if is_empty => ("Room for legends", KINDS[vault.listing.kind].invitation),
            0 => ("Opening…", ""),
            _ => ("Nothing matches", "Search by name, or by the words under it."),
        };
        self.title.set_text(title);
        self.advice.set_text(advice);
        self.root.set_hidden(found > 0);
        self.invite.set_hidden(!is_empty);
        self.ghosts.set_text("");
        if is_empty {
            GHOSTS.into_iter().for_each(|ghost| self.ghosts.append(&still(Design::of(ghost))));
        }
    }
}
