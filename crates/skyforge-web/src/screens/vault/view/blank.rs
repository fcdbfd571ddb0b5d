//! What the list says when it has nothing to show.

use skyforge_core::{BuiltInLayout, Character, Design, PlayerId};

use crate::dom::{El, el};
use crate::library::vault::Vault;
use crate::screens::vault::{Listing, Page, Tab};
use crate::widgets::item_picture::still;
use crate::widgets::parts::plan;

/// They stand in for the fighters to come.
const GHOSTS: [Character; 3] = [Character::Nyx, Character::Vanta, Character::Rook];

/// The tab is empty, or else the search has found nothing in it.
pub fn blank(listing: &Listing, vault: &Vault, page: &Page, is_empty: bool) -> El {
    let ghosts = el("div", "ghosts");
    let [title, advice] = if !vault.is_ready() {
        ["Opening…", ""]
    } else if is_empty {
        for (index, character) in GHOSTS.into_iter().enumerate() {
            ghosts.append(&match listing.tab {
                Tab::Stages => plan(BuiltInLayout::ALL[index].layout().pieces()),
                _ => still(Design::of(character).into(), PlayerId::One),
            });
        }
        listing.tab.invitation()
    } else if page.is_partial {
        ["Searching…", ""]
    } else if listing.query.is_empty() {
        ["No such matches yet", "Matches with a CPU are ranked apart from those between two people."]
    } else {
        ["Nothing matches", "Search by name, or by the words under it."]
    };
    el("div", "").children([&ghosts, &el("h3", "").text(title), &el("p", "copy").text(advice)])
}
