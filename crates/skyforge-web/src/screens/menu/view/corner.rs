//! A player's pick, warming up beside the title.

use skyforge_core::Side;

use crate::dom::{El, el};
use crate::draw::portrait::Portrait;
use crate::play::Previews;
use crate::present::blurb;
use crate::present::cast::Contender;
use crate::widgets::parts::side_class;
use crate::widgets::profile::profile;
use crate::widgets::wiring::Shown;

pub struct Corner {
    pub root: El,
    side: Side,
    portrait: Portrait,
    caption: El,
    contender: Shown<Contender>,
}

impl Corner {
    pub fn new(side: Side) -> Self {
        let (portrait, caption) = (Portrait::new(side, 1.6), el("div", "caption"));
        let root = el("div", &side_class("corner", side)).children([&caption, &portrait.element()]);
        Self { root, side, portrait, caption, contender: Shown::default() }
    }

    pub fn update(&mut self, previews: &Previews) {
        if let Some(contender) = self.contender.change(previews.runners[self.side].show.cast[self.side].clone()) {
            let caption = el("div", "").children([
                &el("b", "badge").text(&format!("P{}", self.side.number())),
                &el("strong", "").attr("dir", "auto").text(contender.name()),
            ]);
            self.caption.fill(&match contender {
                Contender::Clash(character) => caption
                    .children(&[blurb::weapon, blurb::special].map(|words| el("span", "").text(words(*character)))),
                Contender::Forge(design) => caption.child(&profile(design, "")),
            });
        }
        self.portrait.draw(previews);
    }
}
