//! A player's pick, warming up beside the title.

use skyforge_core::{Character, Side};

use crate::app::App;
use crate::browser::dom::{El, el};
use crate::browser::draw::portrait::Portrait;
use crate::browser::ui::parts::side_class;
use crate::browser::ui::wiring::Shown;
use crate::present::blurb;

pub struct Corner {
    pub root: El,
    side: Side,
    portrait: Portrait,
    caption: El,
    character: Shown<Character>,
}

impl Corner {
    pub fn new(side: Side) -> Self {
        let (portrait, caption) = (Portrait::new(side, 1.6), el("div", "caption"));
        let root = el("div", &side_class("corner", side)).children([&caption, &portrait.element()]);
        Self { root, side, portrait, caption, character: Shown::default() }
    }

    pub fn update(&mut self, app: &App) {
        if let Some(&character) = self.character.change(app.picks.characters[self.side]) {
            self.caption.fill(&el("div", "").children([
                &el("b", "badge").text(&format!("P{}", self.side.number())),
                &el("strong", "").text(character.name()),
                &el("span", "").text(blurb::weapon(character)),
                &el("span", "").text(blurb::special(character)),
            ]));
        }
        self.portrait.draw(&app.showcase);
    }
}
