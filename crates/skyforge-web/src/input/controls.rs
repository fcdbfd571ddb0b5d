//! The controls as a player knows them.

use skyforge_core::{Input, PlayerId};

use crate::mode::Mode;

/// Every control, in the order that lists show them and saves hold them.
pub const CONTROLS: [Input; 8] =
    [Input::LEFT, Input::RIGHT, Input::JUMP, Input::DOWN, Input::LIGHT, Input::HEAVY, Input::SPECIAL, Input::DEFEND];

/// The same controls on a standard pad.
pub const PAD_LABELS: [&str; 8] = ["←", "→", "A", "↓", "X", "Y / RT", "B / LT", "RB / LB"];

/// One player's control.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Control {
    pub player: PlayerId,
    /// Into [`CONTROLS`].
    pub index: usize,
}

impl Control {
    pub fn all() -> impl Iterator<Item = Self> {
        (0..CONTROLS.len()).flat_map(|index| PlayerId::PAIR.map(|player| Self { player, index }))
    }

    pub fn input(self) -> Input {
        CONTROLS[self.index]
    }

    pub fn name(self, mode: Mode) -> String {
        format!("P{} {}", self.player.number(), mode.control_names()[self.index].to_ascii_lowercase())
    }
}

/// What a key or pad does on a screen of buttons.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Steer {
    Left,
    Right,
    Up,
    Down,
    Confirm,
    Back,
    Start,
    /// Only shows the cursor of somebody who has just joined.
    Join,
}

impl Steer {
    /// A player's own movement keys steer, and their attack key confirms.
    pub fn by_key(input: Input) -> Option<Self> {
        let meanings = [
            (Input::LEFT, Self::Left),
            (Input::RIGHT, Self::Right),
            (Input::JUMP, Self::Up),
            (Input::DOWN, Self::Down),
            (Input::LIGHT, Self::Confirm),
        ];
        meanings.into_iter().find(|meaning| meaning.0 == input).map(|meaning| meaning.1)
    }

    /// The way it moves the focus, if it does.
    pub fn direction(self) -> Option<(f64, f64)> {
        match self {
            Self::Left => Some((-1.0, 0.0)),
            Self::Right => Some((1.0, 0.0)),
            Self::Up => Some((0.0, -1.0)),
            Self::Down => Some((0.0, 1.0)),
            Self::Confirm | Self::Back | Self::Start | Self::Join => None,
        }
    }
}
