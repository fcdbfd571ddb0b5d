//! The ways to a fighter of one's own.

use skyforge_core::Side;

use crate::dom::{El, el};
use crate::effect::{Effect, Route};
use crate::present::art::icons;
use crate::screens::menu::Command;
use crate::widgets::parts::side_class;
use crate::widgets::wiring::Wiring;

pub fn makers(wiring: &mut Wiring<Command>) -> El {
    let [one, two] = Side::BOTH.map(|side| {
        let open = Effect::Open(Route::Workshop(Some(side)));
        let button = wiring.button(&side_class("maker", side), open);
        button.attr("aria-label", &format!("Type any fighter for Player {}", side.number())).children([
            &el("b", "badge").text(&format!("P{}", side.number())),
            &el("span", "").text("Type any fighter"),
        ])
    });
    let vault = wiring.action("", Effect::Open(Route::Vault), icons::STAR, "Vault");
    el("div", "makers").children([&one, &vault, &two])
}
