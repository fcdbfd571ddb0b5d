//! The ways to a fighter of one's own.

use skyforge_core::Side;

use crate::app::{Command, vault, workshop};
use crate::browser::dom::{El, el};
use crate::browser::ui::parts::side_class;
use crate::browser::ui::wiring::Wiring;
use crate::present::art::icons;

pub fn makers(wiring: &mut Wiring) -> El {
    let [one, two] = Side::BOTH.map(|side| {
        let open = Command::Workshop(workshop::Request::OpenFor(side));
        let button = wiring.button(&side_class("maker", side), open);
        button.attr("aria-label", &format!("Type any fighter for Player {}", side.number())).children([
            &el("b", "badge").text(&format!("P{}", side.number())),
            &el("span", "").text("Type any fighter"),
        ])
    });
    let vault = wiring.action("", Command::Vault(vault::Request::Open), icons::STAR, "Vault");
    el("div", "makers").children([&one, &vault, &two])
}
