//! A player's pick, warming up beside the title.

use skyforge_art::blurb;
use skyforge_art::lineup::FighterSpec;
use skyforge_core::PlayerId;

use crate::dom::{El, el};
use crate::play::Previews;
use crate::widgets::parts::player_class;
use crate::widgets::portrait::Portrait;
use crate::widgets::profile::profile;
use crate::widgets::wiring::Shown;

pub struct Corner {
    pub root: El,
    player: PlayerId,
    portrait: Portrait,
    caption: El,
    spec: Shown<FighterSpec>,
}

impl Corner {
    pub fn new(player: PlayerId) -> Self {
        let (portrait, caption) = (Portrait::new(player, 1.6), el("div", "caption"));
        let root = el("div", &player_class("corner", player)).children([&caption, &portrait.element()]);
        Self { root, player, portrait, caption, spec: Shown::default() }
    }

    pub fn update(&mut self, previews: &Previews) {
        if let Some(spec) = self.spec.change(previews.runners[self.player].presentation.lineup[PlayerId::One].clone()) {
            let caption = el("div", "").children([
                &el("b", "badge").text(&format!("P{}", self.player.number())),
                &el("strong", "").attr("dir", "auto").text(spec.name()),
            ]);
            self.caption.fill(&match spec {
                FighterSpec::Clash(character) => caption
                    .children(&[blurb::weapon, blurb::special].map(|words| el("span", "").text(words(*character)))),
                FighterSpec::Forge(design) => caption.child(&profile(design, "")),
            });
        }
        self.portrait.draw(previews);
    }
}
