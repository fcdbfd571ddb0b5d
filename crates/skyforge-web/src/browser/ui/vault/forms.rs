//! The small panels about one thing: importing and renaming, and the frame that sharing uses too.

use skyforge_core::{Item, LONGEST_NAME};

use super::card::plaque;
use super::{gesture, screen};
use crate::app::vault::{Import, Request, kinds};
use crate::app::{App, Command};
use crate::browser::dom::{El, el};
use crate::browser::files;
use crate::browser::ui::View;
use crate::browser::ui::field::Field;
use crate::browser::ui::parts::hint_at_more;
use crate::browser::ui::steering::reveal;
use crate::browser::ui::wiring::{Inbox, Shown, Wiring};
use crate::present::art::icons;

pub struct FormView {
    root: El,
    body: El,
    first_focus: El,
    /// Where a form that asks a question shows why the answer was refused.
    refusal: Option<(El, Shown<String>)>,
    letters: Option<El>,
    _wiring: Wiring,
}

impl FormView {
    /// `parts` scroll if they must, above the `footer`.
    pub fn new(mut wiring: Wiring, title: &str, parts: &[&El], footer: &El, first_focus: El) -> Self {
        let back = wiring.button("action", Command::Close).text("Back");
        let body = el("div", "columns").attr("data-scrolls", "");
        parts.iter().for_each(|part| body.append(part));
        let root = screen("form", title, &back, &[&body, footer]);
        Self { root, body, first_focus, refusal: None, letters: None, _wiring: wiring }
    }

    pub fn import(mut wiring: Wiring) -> Self {
        let chooser = el("input", "").attr("type", "file").attr("hidden", "");
        let (chosen, opened) = (Field(chooser.clone()), chooser.clone());
        wiring.on(&chooser, "change", move |inbox| {
            files::import(&chosen.0.0, inbox);
            // Or choosing the same file again would be no change.
            chosen.set("");
        });
        let choose = gesture(&mut wiring, icons::IMPORT, "Choose a file", Box::new(move |_| opened.0.click()));
        let advice = el("p", "copy").text(
            "Paste a code or link (up to 300,000 characters), or choose or drop a file or backup (up to 32 MB). \
             Nothing in your vault is overwritten.",
        );
        let field = Field::new("Code or link", "");
        let answer = |text| Request::Import(Import::Text(text));
        let buttons = el("div", "actions").children([&choose, &submit(&mut wiring, &field, "Import", answer)]);
        Self::question(wiring, "IMPORT", &[&advice, &field.0, &chooser], &buttons, &field)
    }

    pub fn rename(mut wiring: Wiring, item: &Item) -> Self {
        let field = Field::new("Name", &kinds::name(item));
        field.select();
        let advice = el("p", "copy").text(&format!("Up to {LONGEST_NAME} characters."));
        let letters = field.letters(&mut wiring);
        let buttons = el("div", "actions").child(&submit(&mut wiring, &field, "Rename", Request::Name));
        let form = Self::question(wiring, "RENAME", &[&plaque(item), &field.0, &advice, &letters], &buttons, &field);
        Self { letters: Some(letters), ..form }
    }

    fn question(wiring: Wiring, title: &str, parts: &[&El], buttons: &El, field: &Field) -> Self {
        let refusal = el("p", "trouble").attr("role", "alert");
        let footer = el("footer", "").children([&refusal, buttons]);
        Self { refusal: Some((refusal, Shown::default())), ..Self::new(wiring, title, parts, &footer, field.0.clone()) }
    }
}

/// A button that answers with the field's text, as confirming in the field does.
fn submit(wiring: &mut Wiring, field: &Field, label: &str, answer: fn(String) -> Request) -> El {
    let (button, source) = (el("button", "action primary").attr("data-ends-list", "").text(label), field.clone());
    let send = move |inbox: &Inbox| inbox.post(Command::Vault(answer(source.text())));
    wiring.on(&field.0, "confirm", send.clone());
    wiring.on(&button, "click", send);
    button
}

impl View for FormView {
    fn root(&self) -> &El {
        &self.root
    }

    fn update(&mut self, app: &App, _seconds: f32) {
        if let Some((line, shown)) = &mut self.refusal
            && let Some(refusal) = shown.change(app.vault.refusal.clone())
        {
            line.set_text(refusal);
            reveal(&self.first_focus);
        }
        self.letters.iter().for_each(|letters| letters.set_class("offered", app.has_pad()));
        hint_at_more(&self.root, &self.body);
    }

    fn first_focus(&self) -> Option<&El> {
        Some(&self.first_focus)
    }
}
