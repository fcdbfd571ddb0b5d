//! The line that reports things on any screen.

use crate::app::App;
use crate::browser::dom::{El, el};

pub struct NoticeBar {
    pub root: El,
    shown: String,
}

impl NoticeBar {
    pub fn new() -> Self {
        Self { root: el("div", "notice").attr("role", "alert"), shown: String::new() }
    }

    pub fn update(&mut self, app: &App) {
        let text = app.notice.as_ref().map_or("", |notice| &notice.text);
        if self.shown != text {
            self.shown = text.into();
            self.root.set_text("");
            if !text.is_empty() {
                self.root.append(&el("p", "").text(text));
            }
        }
    }
}
