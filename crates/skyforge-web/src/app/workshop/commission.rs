//! Asking the server's language model for a fighter. The offline one stays on show until a better one arrives.

use std::rc::Rc;

use skyforge_core::Item;

use super::Demo;
use crate::app::App;
use crate::present::sound::Voice;

/// Longer than any server will wait for its model, in case the connection just hangs.
const LONGEST_SECONDS: f32 = 610.0;

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Commission {
    #[default]
    None,
    Waiting {
        seconds: f32,
    },
    /// With the words that say how it went.
    Over(String),
}

impl Commission {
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

    fn failed(cause: &str) -> Self {
        Self::Over([cause, " You keep this fighter."].concat())
    }
}

impl App {
    /// Asks, or cancels the asking.
    pub(super) fn toggle_commission(&mut self) {
        self.forge_pending_wish();
        self.workshop.commission = match &self.workshop.commission {
            Commission::Waiting { .. } => Commission::failed("Cancelled."),
            _ if self.workshop.error.is_some() => Commission::None,
            _ => Commission::Waiting { seconds: 0.0 },
        };
    }

    /// `answer` is a fighter's code, which passes the validator like any import, or why there is none.
    pub(super) fn finish_commission(&mut self, answer: Result<String, String>) {
        let workshop = &mut self.workshop;
        if !workshop.commission.is_waiting() {
            return;
        }
        workshop.commission = match answer.map(|code| Item::from_code(&code)) {
            Ok(Ok(Item::Fighter(design))) => {
                (workshop.demo, workshop.clues) = (Some(Demo::new(Rc::new(design), self.choosing)), Vec::new());
                workshop.revision += 1;
                Commission::Over("Designed by AI. Save it to keep it.".into())
            }
            Ok(Err(refusal)) => Commission::failed(&format!("The design was not accepted. {refusal}")),
            Ok(Ok(_)) => Commission::failed("The design was not a fighter."),
            Err(cause) => Commission::failed(&cause),
        };
        self.sound(Voice::SpecialReady);
    }
}

#[cfg(test)]
mod tests {
    use skyforge_core::{Character, Design};

    use super::super::Request;
    use super::*;

    fn asking() -> App {
        let mut app = App::new(1, None);
        [Request::Open, Request::Type("yeti".into()), Request::Commission]
            .into_iter()
            .for_each(|one| app.use_workshop(one));
        app
    }

    fn answer(app: &mut App, answer: Result<&str, &str>) -> (String, String) {
        app.use_workshop(Request::Designed(answer.map(Into::into).map_err(Into::into)));
        (app.workshop.design().unwrap().name().into(), app.workshop.commission.status())
    }

    #[test]
    fn only_a_sound_fighter_replaces_the_offline_one() {
        let pip = Item::Fighter(Design::of(Character::Pip)).code();
        assert_eq!(answer(&mut asking(), Ok(&pip)).0, "Pip");
        for (given, cause) in [(Ok(&pip[..40]), "cut off"), (Err("The quota is used up."), "quota")] {
            let (name, status) = answer(&mut asking(), given);
            assert!(name == "Yeti" && status.contains(cause) && status.ends_with("You keep this fighter."));
        }
    }

    #[test]
    fn an_answer_after_cancelling_or_retyping_is_ignored() {
        let pip = Item::Fighter(Design::of(Character::Pip)).code();
        for interruption in [Request::Commission, Request::Type("yeti!".into()), Request::Vary, Request::Open] {
            let mut app = asking();
            app.use_workshop(interruption);
            assert_eq!(answer(&mut app, Ok(&pip)).0, "Yeti");
        }
    }
}
