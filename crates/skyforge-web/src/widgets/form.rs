//! A small panel about one thing, which may ask a question.

use super::field::Field;
use super::parts::hint_at_more;
use super::steering::reveal;
use super::wiring::{Inbox, Message, Shown, Wiring};
use crate::dom::{El, el};
use crate::effect::Effect;

/// A panel like that of the settings, with a title and a way back before its `parts`.
pub fn titled_screen(class: &str, title: &str, back: &El, parts: &[&El]) -> El {
    let panel = el("div", "panel").child(&el("header", "").children([&el("h2", "").text(title), back]));
    el("div", &format!("screen settings vault {class}")).child(&panel.children(parts.iter().copied()))
}

pub struct Form {
    pub root: El,
    body: El,
}

impl Form {
    /// `parts` scroll if they must, above the `footer`.
    pub fn new<C: Clone + 'static>(wiring: &mut Wiring<C>, title: &str, parts: &[&El], footer: &El) -> Self {
        let back = wiring.button("action", Effect::Close).text("Back");
        let body = el("div", "columns").attr("data-scrolls", "").children(parts.iter().copied());
        Self { root: titled_screen("form", title, &back, &[&body, footer]), body }
    }

    pub fn update(&self) {
        hint_at_more(&self.root, &self.body);
    }
}

/// A form that is answered in a field, and says why an answer was refused.
pub struct Question {
    pub form: Form,
    pub field: Field,
    refusal: El,
    shown_refusal: Shown<String>,
}

impl Question {
    pub fn new<C: Clone + 'static>(
        wiring: &mut Wiring<C>,
        title: &str,
        parts: &[&El],
        field: &Field,
        buttons: &[El],
    ) -> Self {
        let refusal = el("p", "trouble").attr("role", "alert");
        let footer = el("footer", "").children([&refusal, &el("div", "actions").children(buttons)]);
        Self {
            form: Form::new(wiring, title, parts, &footer),
            field: field.clone(),
            refusal,
            shown_refusal: Shown::default(),
        }
    }

    pub fn update(&mut self, refusal: &str) {
        if let Some(refusal) = self.shown_refusal.change(refusal.into()) {
            self.refusal.set_text(refusal);
            reveal(&self.field.0);
        }
        self.form.update();
    }
}

/// A button that answers with the field's text, as confirming in the field does.
pub fn submit<C: Clone + 'static>(
    wiring: &mut Wiring<C>,
    field: &Field,
    label: &str,
    answer: fn(String) -> Message<C>,
) -> El {
    let (button, source) = (el("button", "action primary").attr("data-ends-list", "").text(label), field.clone());
    let send = move |inbox: &Inbox<C>| inbox.post(answer(source.text()));
    wiring.on(&field.0, "confirm", send.clone());
    wiring.on(&button, "click", send);
    button
}
