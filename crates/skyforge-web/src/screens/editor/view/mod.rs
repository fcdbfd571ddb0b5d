mod board;
mod buttons;
mod details;
mod picture;

use self::board::Board;
use self::buttons::Buttons;
use self::details::Details;
use super::{Attention, Command, Editor};
use crate::context::Context;
use crate::dom::{El, el};
use crate::widgets::View;
use crate::widgets::wiring::{Shown, Wiring};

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
    _wiring: Wiring<Command>,
}

impl EditorView {
    pub fn new(mut wiring: Wiring<Command>, editor: &Editor) -> Self {
        let (board, buttons, details) =
            (Board::new(&mut wiring), Buttons::new(&mut wiring), Details::new(&mut wiring, editor));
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

    fn show_hint(&mut self, editor: &Editor) {
        let Some(hint) = self.shown_hint.change(editor.hint()) else { return };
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
    type State = Editor;

    fn root(&self) -> &El {
        &self.root
    }

    fn update(&mut self, editor: &Editor, context: &Context, _seconds: f32) {
        let is_news = self.revisions.change((editor.revision, context.library.vault.revision)).is_some();
        if is_news {
            self.root.set_class("detailing", editor.attention == Attention::Details);
            self.buttons.update(editor, &context.library.vault);
            say(&self.warning, &editor.warning());
            say(&self.reading, &editor.reading());
        }
        self.show_hint(editor);
        self.details.update(editor, context);
        self.board.update(editor, is_news);
    }

    fn first_focus(&self) -> &El {
        &self.board.root
    }
}

/// Leaves the same words alone, which a screen reader would read again.
fn say(line: &El, words: &str) {
    if line.0.text_content().as_deref() != Some(words) {
        line.set_text(words);
    }
}
