//! Which buttons each corner of the screen holds, and for whom. `style/touch.css` arranges them.

use skyforge_art::art::icons;
use skyforge_core::{Input, PlayerId};

use super::Hints;
use crate::mode::Mode;

pub struct Control {
    /// Follows the player, such as "P1", in the button's accessible name.
    pub name: &'static str,
    /// Printed on it, where there is room.
    pub caption: &'static str,
    /// Its area in the pad's grid.
    pub area: &'static str,
    pub input: Input,
    pub icon: &'static str,
}

const LEFT: Control = Control { name: "left", caption: "left", area: "left", input: Input::LEFT, icon: icons::LEFT };
const RIGHT: Control =
    Control { name: "right", caption: "right", area: "right", input: Input::RIGHT, icon: icons::RIGHT };
const JUMP: Control = Control { name: "jump", caption: "jump", area: "jump", input: Input::JUMP, icon: icons::JUMP };
const DOWN: Control = Control { name: "down", caption: "down", area: "down", input: Input::DOWN, icon: icons::DOWN };
const ATTACK: Control =
    Control { name: "attack", caption: "attack", area: "attack", input: Input::LIGHT, icon: icons::ATTACK };
const DAMAGING_JUMP: Control = Control {
    name: "damaging jump",
    caption: "damaging jump",
    area: "heavy",
    input: Input::HEAVY,
    icon: icons::HEAVY_JUMP,
};
const SPECIAL: Control =
    Control { name: "special", caption: "special", area: "special", input: Input::SPECIAL, icon: icons::SPECIAL };
const SHIELD: Control =
    Control { name: "shield", caption: "shield", area: "shield", input: Input::DEFEND, icon: icons::SHIELD };
/// It keeps the name that outside programs know it by.
const LIGHT: Control = Control { caption: "light", ..ATTACK };
const HEAVY: Control = Control { name: "heavy", caption: "heavy", icon: icons::HAMMER, ..DAMAGING_JUMP };
const DODGE: Control = Control { name: "dodge", caption: "dodge", icon: icons::DODGE, ..SHIELD };

/// The buttons in one corner.
pub struct Pad {
    pub corner: &'static str,
    pub player: PlayerId,
    pub controls: &'static [Control],
}

#[derive(Clone, Copy, PartialEq)]
pub enum Scheme {
    Off,
    Four,
    /// The left corner's player, and the right's.
    Full(Mode, [PlayerId; 2]),
    /// One player has both corners.
    Solo(PlayerId),
}

impl Scheme {
    pub fn of(hints: &Hints) -> Self {
        let Hints { settings, seating, .. } = hints;
        match hints.touchers()[..] {
            _ if !hints.shows_touch_buttons() => Self::Off,
            [] => Self::Off,
            [player] => Self::Solo(player),
            // The Forge cannot be played with four buttons.
            _ if settings.four_buttons && seating.mode == Mode::Clash => Self::Four,
            [left, right, ..] => Self::Full(seating.mode, [left, right]),
        }
    }

    /// As the style sheets know it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Off => "off",
            Self::Four => "four",
            Self::Full(..) => "full",
            Self::Solo(_) => "solo",
        }
    }

    pub fn pads(self) -> Vec<Pad> {
        match self {
            Self::Off => Vec::new(),
            Self::Four => a_corner_each(PlayerId::PAIR, &[LEFT, RIGHT, JUMP, ATTACK]),
            Self::Full(Mode::Clash, players) => {
                a_corner_each(players, &[LEFT, RIGHT, JUMP, DOWN, ATTACK, DAMAGING_JUMP, SPECIAL, SHIELD])
            }
            Self::Full(Mode::Forge, players) => {
                a_corner_each(players, &[LEFT, RIGHT, JUMP, DOWN, LIGHT, HEAVY, SPECIAL, DODGE])
            }
            Self::Solo(player) => vec![
                Pad { corner: "left", player, controls: &[LEFT, RIGHT, JUMP, DOWN] },
                Pad { corner: "right", player, controls: &[LIGHT, HEAVY, SPECIAL, DODGE] },
            ],
        }
    }
}

fn a_corner_each([left, right]: [PlayerId; 2], controls: &'static [Control]) -> Vec<Pad> {
    vec![Pad { corner: "left", player: left, controls }, Pad { corner: "right", player: right, controls }]
}
