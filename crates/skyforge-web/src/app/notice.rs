//! The line that reports things on any screen, and the button that it may carry.

use super::{App, Command};

#[derive(Clone, Debug, PartialEq)]
pub struct Notice {
    pub text: String,
    /// Takes back what the text reports.
    undo: Option<Command>,
    seconds_left: f32,
}

/// Long enough to notice a mistake and reach the button.
const UNDO_SECONDS: f32 = 10.0;

impl App {
    /// The label and command of the notice's button.
    pub fn offer(&self) -> Option<(&'static str, Command)> {
        match self.notice.as_ref().and_then(|notice| notice.undo.clone()) {
            Some(undo) => Some(("Undo", undo)),
            None => self.can_bring_back().then_some(("Bring the match back", Command::BringBack)),
        }
    }

    /// Shows `text` for long enough to read it.
    pub(super) fn notify(&mut self, text: String) {
        self.notice = Some(Notice { seconds_left: 2.0 + 0.05 * text.len() as f32, undo: None, text });
    }

    pub(super) fn notify_with_undo(&mut self, text: &str, undo: Command) {
        self.notice = Some(Notice { text: text.into(), undo: Some(undo), seconds_left: UNDO_SECONDS });
    }

    pub(super) fn age_notice(&mut self, seconds: f32) {
        self.notice.take_if(|notice| {
            notice.seconds_left -= seconds;
            notice.seconds_left <= 0.0
        });
    }
}
