//! The line that reports things on any screen.

use crate::effect::Effect;

/// Long enough to notice a mistake and reach the button.
const UNDO_SECONDS: f32 = 10.0;

#[derive(Clone, Debug, PartialEq)]
pub struct Notice {
    pub text: String,
    /// Takes back what the text reports.
    pub undo: Option<Effect>,
    seconds_left: f32,
}

impl Notice {
    /// It stays for long enough to be read.
    pub fn new(text: String) -> Self {
        Self { seconds_left: 2.0 + 0.05 * text.len() as f32, undo: None, text }
    }

    pub fn with_undo(text: &str, undo: Effect) -> Self {
        Self { text: text.into(), undo: Some(undo), seconds_left: UNDO_SECONDS }
    }

    /// Returns whether its time is up.
    pub fn age(&mut self, seconds: f32) -> bool {
        self.seconds_left -= seconds;
        self.seconds_left <= 0.0
    }
}
