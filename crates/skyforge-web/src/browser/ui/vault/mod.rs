//! The saved items, the forms over them, and sharing one.

mod blank;
mod card;
mod finder;
mod forms;
mod grid;
mod list;
mod picture;
mod ranks;
mod share;

use self::forms::FormView;
use self::list::ListView;
use super::View;
use super::wiring::{Inbox, Wiring};
use crate::app::vault::{Form, Request};
use crate::app::{App, Command, Screen};
use crate::browser::dom::{El, el};

pub(super) fn view(inbox: &Inbox, app: &App) -> Option<Box<dyn View>> {
    let wiring = Wiring::new(inbox);
    Some(match (app.screen, app.vault_form()) {
        (Screen::Share, _) => Box::new(share::view(wiring, app.vault.shared.as_ref()?)),
        (_, Some(Form::Import)) => Box::new(FormView::import(wiring)),
        (_, Some(Form::Rename(record))) => Box::new(FormView::rename(wiring, record.item()?)),
        (_, None) => Box::new(ListView::new(wiring, app)),
    })
}

/// A panel like that of the settings, with a title and a way back before its `parts`.
fn screen(class: &str, title: &str, back: &El, parts: &[&El]) -> El {
    let panel = el("div", "panel").child(&el("header", "").children([&el("h2", "").text(title), back]));
    parts.iter().for_each(|part| panel.append(part));
    el("div", &["screen settings vault ", class].concat()).child(&panel)
}

fn action(wiring: &mut Wiring, request: Request, path: &str, label: &str) -> El {
    wiring.action("", Command::Vault(request), path, label)
}

/// A button that calls `press` in its click handler, for what a browser allows only during a gesture.
fn gesture(wiring: &mut Wiring, path: &str, label: &str, press: Box<dyn Fn(&Inbox)>) -> El {
    let button = el("button", "action").children([&super::icon(path), &el("span", "").text(label)]);
    wiring.on(&button, "click", press);
    button
}
