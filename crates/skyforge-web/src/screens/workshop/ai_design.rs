//! Asking the server's language model for a fighter. The offline one stays on show until a better one arrives.

/// Longer than any server will wait for its model, in case the connection just hangs.
const LONGEST_SECONDS: f32 = 610.0;

#[derive(Clone, Debug, Default, PartialEq)]
pub enum AiDesign {
    #[default]
    None,
    Waiting {
        seconds: f32,
    },
    /// With the words that say how it went.
    Over(String),
}

impl AiDesign {
    pub fn is_waiting(&self) -> bool {
        matches!(self, Self::Waiting { .. })
    }

    pub fn status(&self) -> String {
        match self {
            Self::None => String::new(),
            Self::Waiting { seconds } => format!("The AI is designing… {}\u{a0}s", *seconds as u32),
            Self::Over(words) => words.clone(),
        }
    }

    pub(super) fn advance(&mut self, passed: f32) {
        match self {
            Self::Waiting { seconds } if *seconds > LONGEST_SECONDS => *self = Self::failed("No answer came."),
            Self::Waiting { seconds } => *seconds += passed,
            _ => {}
        }
    }

    pub(super) fn failed(cause: &str) -> Self {
        Self::Over([cause, " You keep this fighter."].concat())
    }
}
