//! The field, the line that answers it, and the buttons that fill it or reread it.

use skyforge_art::art::icons;
use skyforge_core::{PlayerId, Prompt};
use skyforge_words::{Generator, PromptError};
use wasm_bindgen::JsCast;
use web_sys::HtmlTextAreaElement;

use crate::dom::{El, el};
use crate::screens::workshop::Command;
use crate::widgets::wiring::Wiring;

/// The counter shows from this many characters.
const COUNTED_FROM: usize = Generator::LONGEST_PROMPT * 3 / 4;

pub struct PromptField {
    pub root: El,
    pub field: El,
    pub tools: El,
    status: El,
    counter: El,
    is_fresh: bool,
}

impl PromptField {
    /// Confirming the field moves on to `next`, which also puts an on-screen keyboard away.
    pub fn new(wiring: &mut Wiring<Command>, player: PlayerId, next: &El) -> Self {
        let field = el("textarea", "")
            .attr("aria-label", "Describe your fighter")
            .attr("aria-describedby", "prompt-status")
            .attr("placeholder", "a samurai with octopus arms")
            .attr("dir", "auto")
            .attr("enterkeyhint", "done")
            .attr("autocapitalize", "off")
            .attr("spellcheck", "false");
        let (typed, next) = (field.clone(), next.clone());
        wiring.on(&field, "input", move |inbox| inbox.post(Command::Type(text_area(&typed).value())));
        wiring.on(&field, "confirm", move |_| next.focus());
        let (status, counter) = (el("span", "").attr("role", "status"), el("span", ""));
        let root = el("div", "ask title").children([
            &el("p", "eyebrow").text(&format!("Player {} · The Forge", player.number())),
            &el("h1", "").text("BE ANYTHING"),
            &field,
            &el("p", "answer").attr("id", "prompt-status").children([&status, &counter]),
        ]);
        let tools = el("div", "aids").children([
            &wiring.action("", Command::Surprise, icons::DICE, "Surprise me"),
            &wiring.action("", Command::Vary, icons::RESTART, "Variation"),
        ]);
        Self { root, field, tools, status, counter, is_fresh: true }
    }

    pub fn show(
        &mut self,
        Prompt { text: prompt, variation }: &Prompt,
        error: Option<PromptError>,
        is_understood: bool,
    ) {
        // Writing back what is being typed would move the caret and break a composition.
        if text_area(&self.field).value() != *prompt {
            text_area(&self.field).set_value(prompt);
        }
        if std::mem::take(&mut self.is_fresh) {
            text_area(&self.field).select();
        }
        let length = prompt.chars().count();
        self.field.set_state("aria-invalid", error.is_some());
        self.field.set_class("long", length > 22);
        self.status.set_text(&match (error, variation) {
            (Some(error), _) => error.to_string(),
            (None, 0) if !is_understood => "New words! Add an animal, job or weapon.".into(),
            (None, 0) => "Type anything, and fight as it.".into(),
            (None, _) => format!("Variation {}", variation + 1),
        });
        self.counter.set_hidden(length < COUNTED_FROM);
        self.counter.set_text(&format!("{length}/{}", Generator::LONGEST_PROMPT));
    }
}

fn text_area(field: &El) -> &HtmlTextAreaElement {
    field.0.unchecked_ref()
}
