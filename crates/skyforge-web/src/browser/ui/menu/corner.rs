//! A player's pick, warming up beside the title.

use skyforge_core::Side;

use super::forge::profile;
use crate::app::App;
use crate::browser::dom::{El, el};
use crate::browser::draw::portrait::Portrait;
use crate::browser::ui::parts::side_class;
use crate::browser::ui::wiring::Shown;
use crate::present::blurb;
use crate::present::cast::Contender;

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

    pub fn update(&mut self, app: &App) {
        if let Some(contender) = self.contender.change(app.showcase.bouts[self.side].show.cast[self.side].clone()) {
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
        self.portrait.draw(&app.showcase);
    }
}
