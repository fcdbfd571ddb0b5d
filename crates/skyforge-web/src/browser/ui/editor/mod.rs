//! The stage editor.

mod board;
mod buttons;
mod details;
mod picture;

use self::board::Board;
use self::buttons::Buttons;
use self::details::Details;
use super::View;
use super::wiring::{Inbox, Shown, Wiring};
use crate::app::App;
use crate::app::editor::Attention;
use crate::browser::dom::{El, el};

pub struct EditorView {
    root: El,
    board: Board,
    buttons: Buttons,
    details: Details,
    warning: El,
    reading: El,
    hint: El,
    /// The editor's and the vault's.
    revisions: Shown<(u32, u32)>,
    shown_hint: Shown<String>,
    _wiring: Wiring,
}

impl EditorView {
    pub fn new(inbox: &Inbox, app: &App) -> Self {
        let mut wiring = Wiring::new(inbox);
        let (board, buttons, details) =
            (Board::new(&mut wiring), Buttons::new(&mut wiring), Details::new(&mut wiring, app));
        let [warning, reading] = ["warning", "count"].map(|class| el("p", class).attr("role", "status"));
        let hint = el("p", "hints");
        let root = el("div", "screen editor").children([
            &buttons.header,
            &el("div", "bench").child(&board.root),
            &details.root,
            &el("div", "says").children([&warning, &reading, &hint]),
            &buttons.tools,
        ]);
        let (revisions, shown_hint) = Default::default();
        Self { root, board, buttons, details, warning, reading, hint, revisions, shown_hint, _wiring: wiring }
    }

    fn show_hint(&mut self, app: &App) {
        let Some(hint) = self.shown_hint.change(app.editor.hint()) else { return };
        self.hint.set_text("");
        for phrase in hint.split('[').filter(|phrase| !phrase.is_empty()) {
            self.hint.append(&match phrase.split_once(']') {
                Some((key, deed)) => el("span", "").children([&el("kbd", "").text(key), &el("span", "").text(deed)]),
                None => el("span", "").text(phrase),
            });
        }
    }
}

impl View for EditorView {
    fn root(&self) -> &El {
        &self.root
    }

    fn update(&mut self, app: &App, _seconds: f32) {
        let editor = &app.editor;
        let is_news = self.revisions.change((editor.revision, app.vault.shelf.revision)).is_some();
        if is_news {
            self.root.set_class("detailing", editor.attention == Attention::Details);
            self.buttons.update(app);
            say(&self.warning, &editor.warning());
            say(&self.reading, &editor.reading());
        }
        self.show_hint(app);
        self.details.update(app);
        self.board.update(editor, is_news);
    }

    fn first_focus(&self) -> Option<&El> {
        Some(&self.board.root)
    }
}

/// Leaves the same words alone, which a screen reader would read again.
fn say(line: &El, words: &str) {
    if line.0.text_content().as_deref() != Some(words) {
        line.set_text(words);
    }
}
