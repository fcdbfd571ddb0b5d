//! A line of text, with letters to press for a player who has only a pad.

use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlInputElement};

use super::steering::reveal;
use super::wiring::Wiring;
use crate::dom::{El, body, el, focused};

#[derive(Clone)]
pub struct Field(pub El);

impl Field {
    pub fn new(label: &str, text: &str) -> Self {
        let field = Self(el("input", "line"));
        for (name, value) in [("aria-label", label), ("placeholder", label), ("dir", "auto"), ("spellcheck", "false")] {
            field.0.set_attr(name, value);
        }
        field.set(text);
        field
    }

    pub fn text(&self) -> String {
        self.input().value()
    }

    pub fn set(&self, text: &str) {
        self.input().set_value(text);
    }

    /// Writing back what is being typed would move the caret and break a composition.
    pub fn show(&self, text: &str) {
        if self.text() != text {
            self.set(text);
        }
    }

    pub fn select(&self) {
        self.0.focus();
        self.input().select();
    }

    /// Buttons that type into it, capitalising each word.
    pub fn letters<C: Clone + 'static>(&self, wiring: &mut Wiring<C>) -> El {
        let board = el("div", "letters");
        let alphabet = ('A'..='Z').map(|letter| (String::from(letter), Some(letter)));
        for (label, letter) in alphabet.chain([("Space".into(), Some(' ')), ("Erase".into(), None)]) {
            let (key, field) = (el("button", "").text(&label), self.clone());
            wiring.on(&key, "click", move |_| field.press(letter));
            board.append(&key);
        }
        board
    }

    /// Letters that keep out of the way until the field is confirmed.
    pub fn letters_on_confirm<C: Clone + 'static>(&self, wiring: &mut Wiring<C>) -> El {
        let letters = self.letters(wiring).attr("hidden", "");
        let board = letters.clone();
        wiring.on(&self.0, "confirm", move |_| board.set_hidden(!board.0.hidden()));
        letters
    }

    /// Hides `letters` once another control than these or the field has the focus.
    pub fn put_away_if_left(&self, letters: &El) {
        let is_elsewhere = |focus: &El| *focus != self.0 && *focus != body() && !letters.0.contains(Some(&focus.0));
        if !letters.0.hidden()
            && let Some(focus) = focused().filter(is_elsewhere)
        {
            letters.set_hidden(true);
            // What was below them has moved up.
            reveal(&focus);
        }
    }

    /// Confirming the field moves on to its `letters` if they are now on show, and otherwise to the first match
    /// of `selector` in `next`.
    pub fn move_on_when_confirmed<C: Clone + 'static>(
        &self,
        wiring: &mut Wiring<C>,
        letters: &El,
        next: &El,
        selector: &'static str,
    ) {
        let (letters, next) = (letters.clone(), next.clone());
        wiring.on(&self.0, "confirm", move |_| {
            let (area, selector) = if letters.0.offset_width() > 0 { (&letters, "button") } else { (&next, selector) };
            if let Ok(Some(first)) = area.0.query_selector(selector) {
                reveal(&El(first.unchecked_into()));
            }
        });
    }

    fn press(&self, letter: Option<char>) {
        let mut text = self.text();
        match letter {
            Some(letter) if text.is_empty() || text.ends_with(' ') => text.push(letter),
            Some(letter) => text.push(letter.to_ascii_lowercase()),
            None => drop(text.pop()),
        }
        self.set(&text);
        let _ = Event::new("input").map(|event| self.input().dispatch_event(&event));
    }

    fn input(&self) -> &HtmlInputElement {
        self.0.0.unchecked_ref()
    }
}
