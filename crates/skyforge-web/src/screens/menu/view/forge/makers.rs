//! The ways to a fighter of one's own.

use skyforge_art::art::icons;
use skyforge_core::PlayerId;

use crate::dom::{El, el};
use crate::effect::{Effect, Route};
use crate::screens::menu::Command;
use crate::widgets::parts::player_class;
use crate::widgets::wiring::Wiring;

pub fn makers(wiring: &mut Wiring<Command>) -> El {
    let [one, two] = PlayerId::PAIR.map(|player| {
        let open = Effect::Open(Route::Workshop(Some(player)));
        let button = wiring.button(&player_class("maker", player), open);
        button.attr("aria-label", &format!("Type any fighter for Player {}", player.number())).children([
            &el("b", "badge").text(&format!("P{}", player.number())),
            &el("span", "").text("Type any fighter"),
        ])
    });
    let vault = wiring.action("", Effect::Open(Route::Vault), icons::STAR, "Vault");
    let tournament = wiring.action("", Effect::Open(Route::Tournament), icons::TROPHY, "Tournament");
    el("div", "makers").children([&one, &vault, &tournament, &two])
}
