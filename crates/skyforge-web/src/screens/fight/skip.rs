//! Skipping to the result, once only CPUs fight on.

use skyforge_art::art::icons;
use skyforge_core::Input;

use super::{Command, Fight};
use crate::dom::{El, el};
use crate::input::{Device, Hints};
use crate::widgets::wiring::{Shown, Wiring};

pub const LABEL: &str = "Skip to result";
/// A press sooner than this after the last person went out was meant for the fight.
const OFFER_AFTER_SECONDS: f64 = 1.5;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Skip {
    /// A person is still fighting, or none ever was.
    #[default]
    Needless,
    /// With the seconds since the last person went out.
    Soon(f64),
    Offered,
    UnderWay,
}

impl Skip {
    pub fn after(self, seconds: f64, are_people_out: bool) -> Self {
        match self {
            Self::UnderWay => self,
            _ if !are_people_out => Self::Needless,
            Self::Needless => Self::Soon(0.0),
            Self::Soon(waited) if waited < OFFER_AFTER_SECONDS => Self::Soon(waited + seconds),
            Self::Soon(_) | Self::Offered => Self::Offered,
        }
    }
}

pub struct SkipView {
    pub button: El,
    /// Hides the arena, which would flicker as the match races by.
    pub veil: El,
    key: El,
    shown: Shown<[bool; 2]>,
}

impl SkipView {
    pub fn new(wiring: &mut Wiring<Command>) -> Self {
        let key = el("kbd", "").attr("aria-hidden", "true");
        let button = wiring.action("skip", Command::Skip, icons::STEP_FORWARD, LABEL).child(&key);
        Self { button, veil: el("p", "skipping").text("Playing out the match…"), key, shown: Shown::default() }
    }

    pub fn update(&mut self, fight: Option<&Fight>, hints: &Hints) {
        let skip = fight.map_or(Skip::Needless, |fight| fight.skip);
        let Some(&[is_offered, is_under_way]) = self.shown.change([skip == Skip::Offered, skip == Skip::UnderWay])
        else {
            return;
        };
        self.button.set_hidden(!is_offered);
        self.veil.set_hidden(!is_under_way);
        // Any control does it, but one is easier to name.
        let reader = hints.seating.people().find(|&player| hints.device(player) != Device::Touch);
        self.key.set_text(&reader.map_or(String::new(), |player| hints.label(player, Input::LIGHT)));
    }
}
