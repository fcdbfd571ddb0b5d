//! What the Forge lays over a fight to teach it: the way back to the stage, and training's tools.

use skyforge_core::{Input, PlayerId};

use super::training_tools::{ComboCounter, Tools};
use super::{Command, Fight};
use crate::dom::{El, el};
use crate::input::Device;
use crate::input::Hints;
use crate::widgets::parts::player_class;
use crate::widgets::wiring::{Shown, Wiring};

pub struct Coach {
    pub root: El,
    prompts: [El; 2],
    ways_back: [Shown<Option<Input>>; 2],
    tools: Tools,
    combo: ComboCounter,
    _wiring: Wiring<Command>,
}

impl Coach {
    pub fn new(mut wiring: Wiring<Command>) -> Self {
        let prompts = PlayerId::PAIR.map(|player| el("p", &player_class("way-back", player)));
        let (tools, combo) = (Tools::new(&mut wiring), ComboCounter::new());
        let root = el("div", "coach").children([&el("div", "prompts").children(&prompts), &combo.root, &tools.root]);
        Self { root, prompts, ways_back: Default::default(), tools, combo, _wiring: wiring }
    }

    pub fn update(&mut self, fight: Option<&Fight>, hints: &Hints) {
        for player in PlayerId::PAIR {
            if let Some(&way_back) =
                self.ways_back[player].change(fight.and_then(|fight| fight.active.way_back(player)))
            {
                self.prompts[player].set_text(&way_back.map_or(String::new(), |input| prompt(hints, player, input)));
            }
        }
        if let Some(training) = fight.and_then(|fight| fight.active.controllers.training) {
            self.tools.update(training);
            self.combo.update(training.combo());
        }
    }
}

fn prompt(hints: &Hints, player: PlayerId, input: Input) -> String {
    let advice = if input == Input::JUMP { "Jump to get back" } else { "Heavy to rise" };
    if hints.device(player) == Device::Touch {
        advice.into()
    } else {
        format!("{advice} · {}", hints.label(player, input))
    }
}
