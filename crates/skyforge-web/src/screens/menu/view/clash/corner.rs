//! A player's pick, warming up beside the title.

use skyforge_art::blurb;
use skyforge_core::{Character, PlayerId};

use crate::dom::{El, el};
use crate::play::Previews;
use crate::widgets::parts::player_class;
use crate::widgets::portrait::Portrait;
use crate::widgets::wiring::Shown;

pub struct Corner {
    pub root: El,
    player: PlayerId,
    portrait: Portrait,
    caption: El,
    character: Shown<Character>,
}

impl Corner {
    pub fn new(player: PlayerId) -> Self {
        let (portrait, caption) = (Portrait::new(player, 1.6), el("div", "caption"));
        let root = el("div", &player_class("corner", player)).children([&caption, &portrait.element()]);
        Self { root, player, portrait, caption, character: Shown::default() }
    }

    pub fn update(&mut self, picked: [Character; 2], previews: &Previews) {
        if let Some(&character) = self.character.change(picked[self.player]) {
            let caption = el("div", "").children([
                &el("b", "badge").text(&format!("P{}", self.player.number())),
                &el("strong", "").attr("dir", "auto").text(character.name()),
            ]);
            let blurbs = [blurb::weapon, blurb::special].map(|words| el("span", "").text(words(character)));
            self.caption.fill(&caption.children(&blurbs));
        }
        self.portrait.draw(previews);
    }
}
