//! An item's link, code and file.

use skyforge_core::{Archive, Item};

use super::card::plaque;
use super::forms::FormView;
use super::gesture;
use crate::app::vault::kinds;
use crate::browser::dom::{El, document, el, window};
use crate::browser::optional::{call, get, let_fail, object, when_done, when_failed};
use crate::browser::ui::field::Field;
use crate::browser::ui::wiring::Wiring;
use crate::browser::{files, links};
use crate::present::art::icons;

/// In characters. Apps and browsers cut longer ones off.
const LONGEST_LINK: usize = 8_000;

pub fn view(mut wiring: Wiring, item: &Item) -> FormView {
    let (code, name) = (item.code(), kinds::name(item));
    let link = Some(links::link_to(&code)).filter(|link| link.len() <= LONGEST_LINK);
    let advice = el("p", "copy").text(match link {
        Some(_) => "The link holds all of it, so whoever opens it gets exactly this.",
        None => "Its link would be over 8,000 characters, which apps cut off. Send the file instead.",
    });
    let field = Field::new("Link or code", link.as_ref().unwrap_or(&code));
    let feedback = el("p", "feedback").attr("role", "status");
    let clipboard = Clipboard { field: field.clone(), feedback: feedback.clone() };
    field.0.set_attr("readonly", "");
    let selected = field.clone();
    wiring.on(&field.0, "click", move |_| selected.select());

    let mut buttons = Vec::new();
    if let Some(link) = link {
        buttons.push(clipboard.button(&mut wiring, icons::LINK, "Copy link", link.clone(), "Link copied."));
        buttons.extend(share_sheet(&mut wiring, &name, link));
    }
    buttons.push(clipboard.button(&mut wiring, icons::COPY, "Copy code", code, "Code copied. It goes in Import."));
    let (file, line) = (Archive::of(item).write(), feedback.clone());
    let save = move |_: &_| {
        files::save(&name, &file);
        line.set_text("The file is in your downloads.");
    };
    buttons.push(gesture(&mut wiring, icons::SAVE, "Save file", Box::new(save)));
    buttons[0].set_class("lead", true);
    let footer = el("footer", "").children([&el("div", "actions").children(&buttons), &feedback]);
    FormView::new(wiring, "SHARE", &[&plaque(item), &field.0, &advice], &footer, buttons[0].clone())
}

/// The system's own, where there is one.
fn share_sheet(wiring: &mut Wiring, name: &str, link: String) -> Option<El> {
    let (navigator, content) = (window().navigator(), object(&[("title", name.into()), ("url", link.into())]));
    get(&navigator, "share")?;
    Some(gesture(wiring, icons::SEND, "Share…", Box::new(move |_| let_fail(call(&navigator, "share", &[&content])))))
}

#[derive(Clone)]
struct Clipboard {
    field: Field,
    feedback: El,
}

impl Clipboard {
    fn button(&self, wiring: &mut Wiring, path: &str, label: &str, text: String, done: &'static str) -> El {
        let clipboard = self.clone();
        gesture(wiring, path, label, Box::new(move |_| clipboard.clone().copy(text.clone(), done)))
    }

    /// If the clipboard is refused, the text is selected for the older way of copying, and then for the player's own.
    fn copy(self, text: String, done: &'static str) {
        let clipboard = get(&window().navigator(), "clipboard");
        let writing = clipboard.and_then(|clipboard| call(&clipboard, "writeText", &[&text.as_str().into()]));
        let feedback = self.feedback.clone();
        when_done(writing.clone(), move |_| feedback.set_text(done));
        when_failed(writing, move |_| {
            self.field.set(&text);
            self.field.select();
            let is_copied = call(&document(), "execCommand", &[&"copy".into()]).is_some_and(|done| done.is_truthy());
            self.feedback.set_text(if is_copied { done } else { "Copying is blocked here. Copy the selected text." });
        });
    }
}
