//! Which key does what. Keys are named by position (`KeyboardEvent.code`).

use skyforge_core::{Input, Side};

pub const RESTART_KEY: &str = "KeyR";

const DEFAULTS: [(Input, [&str; 2]); 8] = [
    (Input::LEFT, ["KeyA", "ArrowLeft"]),
    (Input::RIGHT, ["KeyD", "ArrowRight"]),
    (Input::JUMP, ["KeyW", "ArrowUp"]),
    (Input::DOWN, ["KeyS", "ArrowDown"]),
    (Input::LIGHT, ["KeyF", "KeyN"]),
    (Input::HEAVY, ["KeyG", "KeyM"]),
    (Input::SPECIAL, ["KeyH", "Comma"]),
    (Input::DEFEND, ["KeyQ", "KeyO"]),
];

#[derive(Clone, Debug, PartialEq)]
pub struct Bindings(Vec<(String, Side, Input)>);

impl Default for Bindings {
    fn default() -> Self {
        let both = |(control, keys): (Input, [&str; 2])| Side::BOTH.map(|side| (keys[side].into(), side, control));
        Self(DEFAULTS.into_iter().flat_map(both).collect())
    }
}

impl Bindings {
    pub fn find(&self, code: &str) -> Option<(Side, Input)> {
        self.0.iter().find(|binding| binding.0 == code).map(|binding| (binding.1, binding.2))
    }

    /// The hint on a player's HUD card.
    pub fn hint(&self, side: Side) -> String {
        let [left, right, jump] = [Input::LEFT, Input::RIGHT, Input::JUMP].map(|control| self.label(side, control));
        format!("{left} / {right} move · {jump} jump")
    }

    /// The help panel under the arena.
    pub fn help(&self) -> String {
        let actions = [
            ("Attack", Input::LIGHT),
            ("Damaging jump", Input::HEAVY),
            ("Special", Input::SPECIAL),
            ("Shield", Input::DEFEND),
        ];
        let entry = |(name, control)| {
            format!("{name} · {} / {} | ", self.label(Side::One, control), self.label(Side::Two, control))
        };
        actions.map(entry).concat() + "R to restart"
    }

    fn label(&self, side: Side, control: Input) -> &str {
        let code = self.0.iter().find(|binding| (binding.1, binding.2) == (side, control)).map(|binding| &binding.0);
        match code.map_or("", String::as_str) {
            "ArrowLeft" => "←",
            "ArrowRight" => "→",
            "ArrowUp" => "↑",
            "ArrowDown" => "↓",
            "Comma" => ",",
            code => code.trim_start_matches("Key"),
        }
    }
}
