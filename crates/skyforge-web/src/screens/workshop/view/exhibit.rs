//! The forged fighter: its stage with its name, and the card that says what it is, how it plays and why.

use skyforge_art::art::icons;
use skyforge_art::lineup::weapon_name;
use skyforge_art::move_words::special_details;
use skyforge_core::{Design, LONGEST_NAME};
use skyforge_words::Clue;

use crate::dom::{El, el};
use crate::screens::workshop::reading::{Reading, body_words};
use crate::screens::workshop::{Command, Workshop};
use crate::widgets::demo_stage::DemoStage;
use crate::widgets::field::Field;
use crate::widgets::parts::icon;
use crate::widgets::profile::{line, profile};
use crate::widgets::wiring::{Shown, Wiring};

pub struct Exhibit {
    pub stage: DemoStage,
    /// It takes the focus so that keys and pads can scroll to it.
    pub card: El,
    /// The fighter's own name shows in it until another is typed.
    pub name: Field,
    /// The name again, for screen readers.
    heading: El,
    kind: El,
    caption: El,
    /// Whatever its name, so that typing one leaves the card alone.
    described: Shown<(u64, Reading)>,
    shown_caption: Shown<&'static str>,
}

impl Exhibit {
    pub fn new(wiring: &mut Wiring<Command>) -> Self {
        let name = Field::new("Name", "");
        name.0.set_attr("maxlength", &LONGEST_NAME.to_string());
        name.0.set_attr("enterkeyhint", "done");
        let typed = name.clone();
        wiring.on(&name.0, "input", move |inbox| inbox.post(Command::Name(typed.text())));
        let (heading, kind, caption) = (el("h2", "").attr("aria-live", "polite"), el("p", "eyebrow"), el("p", "act"));
        let (stage, label) = (DemoStage::new(), el("label", "").children([&icon(icons::RENAME), &name.0]));
        stage.root.append(&el("div", "nameplate").children([&heading, &label, &kind]));
        stage.root.append(&caption);
        let card = el("section", "facts").attr("tabindex", "0").attr("aria-label", "Your fighter");
        Self { stage, card, name, heading, kind, caption, described: Shown::default(), shown_caption: Shown::default() }
    }

    /// For when the workshop has changed.
    pub fn show(&mut self, workshop: &Workshop) {
        self.name.show(&workshop.handwork().name);
        let Some(demo) = &workshop.demo else { return };
        self.name.0.set_attr("placeholder", &workshop.handwork().own_name);
        if self.heading.0.text_content().as_deref() != Some(demo.design.name()) {
            self.heading.set_text(demo.design.name());
        }
        if self.described.change((demo.design.identity(), workshop.reading.clone())).is_some() {
            self.describe(&demo.design, &workshop.reading);
        }
    }

    pub fn draw(&mut self, workshop: &Workshop) {
        let Some(demo) = &workshop.demo else { return };
        if let Some(caption) = self.shown_caption.change(demo.caption()) {
            self.caption.fill(&el("b", "badge").text(caption));
        }
        self.stage.draw(demo);
    }

    fn describe(&self, design: &Design, reading: &Reading) {
        self.kind.set_text(&[design.element().name(), &weapon_name(design)].join(" · "));
        let list = el("ul", "clues").attr("aria-label", "Which word gave what");
        let add = |class, words: &str, gave: &str| {
            list.append(&el("li", class).children([&el("bdi", "").text(words), &el("span", "").text(gave)]));
        };
        reading.unknown.iter().for_each(|unknown| add("unknown", &unknown.word, "not understood"));
        reading.unused.iter().for_each(|word| add("unused", word, "not used"));
        reading.clues.iter().for_each(|Clue { words, gave }| add("", words, gave));
        let body = line(&["Drawn as: ", &reading.drawn_as(design)].concat(), design.plan().summary());
        let body = el("div", "profile").children([&body.child(&el("em", "").text(&body_words(design))), &list]);
        self.card.fill(&profile(design, &special_details(design)));
        self.card.append(&body);
    }
}
