//! The forged fighter: its stage, and the card that says how it plays and why.

use std::rc::Rc;

use skyforge_art::color::rgb;
use skyforge_art::contrast::legible;
use skyforge_art::move_words::special_details;
use skyforge_core::Design;
use skyforge_words::Clue;

use crate::dom::{El, el};
use crate::screens::workshop::Workshop;
use crate::widgets::demo_stage::DemoStage;
use crate::widgets::profile::profile;
use crate::widgets::wiring::Shown;

pub struct Exhibit {
    pub stage: El,
    /// It takes the focus so that keys and pads can scroll to it.
    pub card: El,
    picture: DemoStage,
    nameplate: El,
    caption: El,
    shown: Option<(Rc<Design>, Vec<Clue>)>,
    shown_caption: Shown<&'static str>,
}

impl Exhibit {
    pub fn new() -> Self {
        let (holder, nameplate, caption) = (el("div", "picture"), el("div", "nameplate"), el("p", "act"));
        Self {
            stage: el("div", "exhibit").children([&holder, &nameplate, &caption]),
            card: el("section", "facts").attr("tabindex", "0").attr("aria-label", "Your fighter"),
            picture: DemoStage::new(&holder),
            nameplate: nameplate.attr("aria-live", "polite"),
            caption,
            shown: None,
            shown_caption: Shown::default(),
        }
    }

    pub fn update(&mut self, Workshop { demo, clues, .. }: &Workshop) {
        let Some(demo) = demo else { return };
        if !self.shown.as_ref().is_some_and(|shown| Rc::ptr_eq(&shown.0, &demo.design) && shown.1 == *clues) {
            self.shown = Some((Rc::clone(&demo.design), clues.clone()));
            self.describe(&demo.design, clues);
        }
        if let Some(caption) = self.shown_caption.change(demo.caption()) {
            self.caption.fill(&el("b", "badge").text(caption));
        }
        self.picture.draw(demo);
    }

    fn describe(&self, design: &Design, clues: &[Clue]) {
        let glow = rgb(design.skin().body.palette.glow);
        self.stage.set_style("--fighter", &glow.css());
        self.stage.set_style("--ink", &legible(glow).css());
        self.nameplate.fill(&el("div", "").children([
            &el("h2", "").child(&el("bdi", "").text(design.name())),
            &el("p", "eyebrow").text(&[design.element().name(), design.weapon().name()].join(" · ")),
        ]));
        let list = el("ul", "clues").attr("aria-label", "Which word gave what");
        for Clue { words, gave } in clues {
            list.append(&el("li", "").children([&el("bdi", "").text(words), &el("span", "").text(gave)]));
        }
        self.card.fill(&profile(design, &special_details(design)));
        self.card.append(&list);
    }
}
