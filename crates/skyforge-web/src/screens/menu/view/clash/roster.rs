//! The two player tabs and the grid of fighter cards.

use skyforge_art::color::rgb;
use skyforge_art::lineup::FighterSpec;
use skyforge_core::{Character, PlayerId};

use crate::dom::{El, el};
use crate::screens::menu::Command;
use crate::widgets::parts::{emblem, player_class, weapon_icon};
use crate::widgets::wiring::{Shown, Wiring};

pub struct Roster {
    pub tabs: El,
    pub grid: El,
    tab_buttons: [El; 2],
    cards: Vec<El>,
    selection: Shown<([Character; 2], PlayerId)>,
}

impl Roster {
    pub fn new(wiring: &mut Wiring<Command>) -> Self {
        let tab_buttons = PlayerId::PAIR.map(|player| {
            let tab = wiring.button(&player_class("tab", player), Command::ChooseFor(player));
            tab.attr("role", "tab").attr("aria-controls", "roster").text(&format!("Choose Player {}", player.number()))
        });
        let cards: Vec<El> = Character::ALL.iter().map(|&character| card(wiring, character)).collect();
        Self {
            tabs: el("div", "tabs").attr("role", "tablist").children(&tab_buttons),
            grid: el("div", "")
                .attr("id", "roster")
                .attr("role", "tabpanel")
                .attr("aria-label", "Fighters")
                .children(&cards),
            tab_buttons,
            cards,
            selection: Shown::default(),
        }
    }

    pub fn update(&mut self, picked: [Character; 2], choosing: PlayerId) {
        if self.selection.change((picked, choosing)).is_none() {
            return;
        }
        self.grid.set_attr("class", &player_class("roster", choosing));
        for player in PlayerId::PAIR {
            self.tab_buttons[player].set_state("aria-selected", player == choosing);
        }
        for (card, &character) in self.cards.iter().zip(Character::ALL) {
            card.set_class("picked-1", character == picked[0]);
            card.set_class("picked-2", character == picked[1]);
            card.set_state("aria-pressed", character == picked[choosing]);
        }
    }
}

fn card(wiring: &mut Wiring<Command>, character: Character) -> El {
    let spec = FighterSpec::from(character);
    let (look, weapon, special) = (character.look(), spec.weapon_name(), spec.special_name());
    let words = [el("strong", "").text(character.name()), el("em", "").text(special), el("small", "").text(&weapon)];
    let card = wiring.button("fighter", Command::Pick(character)).children([
        &el("span", "orb").child(&emblem(look.special.emblem, rgb(look.color))),
        &el("span", "words").children(&words),
        &weapon_icon(&look.weapon, rgb(look.color)),
    ]);
    card.set_style("--fighter", &rgb(look.color).css());
    card.set_style("--order", &character.index().to_string());
    card.attr("aria-label", &format!("{}, {weapon}, {special}", character.name()))
}
