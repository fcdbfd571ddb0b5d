//! What the Forge lays over a fight to teach it: the way back to the stage, and training's tools.

use skyforge_core::{Input, Side};

use super::parts::side_class;
use super::training::{ComboCounter, Tools};
use super::wiring::{Inbox, Shown, Wiring};
use crate::app::App;
use crate::app::latch::Device;
use crate::browser::dom::{El, el};

pub struct Coach {
    pub root: El,
    prompts: [El; 2],
    ways_back: [Shown<Option<Input>>; 2],
    tools: Tools,
    combo: ComboCounter,
    _wiring: Wiring,
}

impl Coach {
    pub fn new(inbox: &Inbox) -> Self {
        let mut wiring = Wiring::new(inbox);
        let prompts = Side::BOTH.map(|side| el("p", &side_class("way-back", side)));
        let (tools, combo) = (Tools::new(&mut wiring), ComboCounter::new());
        let root = el("div", "coach").children([&el("div", "prompts").children(&prompts), &combo.root, &tools.root]);
        Self { root, prompts, ways_back: Default::default(), tools, combo, _wiring: wiring }
    }

    pub fn update(&mut self, app: &App) {
        for side in Side::BOTH {
            if let Some(&way_back) = self.ways_back[side].change(app.way_back(side)) {
                self.prompts[side].set_text(&way_back.map_or(String::new(), |input| prompt(app, side, input)));
            }
        }
        if let Some(training) = app.crew.training {
            self.tools.update(training);
            self.combo.update(training.combo());
        }
    }
}

fn prompt(app: &App, side: Side, input: Input) -> String {
    let advice = if input == Input::JUMP { "Jump to get back" } else { "Heavy to rise" };
    if app.device(side) == Device::Touch { advice.into() } else { format!("{advice} · {}", app.label(side, input)) }
}
