//! Which buttons each corner of the screen holds, and for whom. `style/touch.css` arranges them.

use skyforge_core::{Input, Side};

use crate::app::App;
use crate::app::settings::TouchMode;
use crate::present::art::icons;

pub struct Control {
    /// Follows "P1" or "P2" in the button's accessible name.
    pub name: &'static str,
    /// Its area in the pad's grid.
    pub area: &'static str,
    pub input: Input,
    pub icon: &'static str,
}

const LEFT: Control = Control { name: "left", area: "left", input: Input::LEFT, icon: icons::LEFT };
const RIGHT: Control = Control { name: "right", area: "right", input: Input::RIGHT, icon: icons::RIGHT };
const JUMP: Control = Control { name: "jump", area: "jump", input: Input::JUMP, icon: icons::JUMP };
const DOWN: Control = Control { name: "down", area: "down", input: Input::DOWN, icon: icons::DOWN };
const ATTACK: Control = Control { name: "attack", area: "attack", input: Input::LIGHT, icon: icons::ATTACK };
const HEAVY: Control = Control { name: "damaging jump", area: "heavy", input: Input::HEAVY, icon: icons::HEAVY_JUMP };
const SPECIAL: Control = Control { name: "special", area: "special", input: Input::SPECIAL, icon: icons::SPECIAL };
const SHIELD: Control = Control { name: "shield", area: "shield", input: Input::DEFEND, icon: icons::SHIELD };

/// The buttons in one corner.
pub struct Pad {
    pub corner: &'static str,
    pub side: Side,
    pub controls: &'static [Control],
}

#[derive(Clone, Copy, PartialEq)]
pub enum Scheme {
    Off,
    Four,
    Full,
}

impl Scheme {
    pub fn of(app: &App) -> Self {
        let wanted = match app.settings.touch {
            TouchMode::Auto => app.comfort.touch_device,
            TouchMode::On => true,
            TouchMode::Off => false,
        };
        match (wanted, app.settings.four_buttons) {
            (false, _) => Self::Off,
            (true, true) => Self::Four,
            (true, false) => Self::Full,
        }
    }

    /// As the style sheets know it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Off => "off",
            Self::Four => "four",
            Self::Full => "full",
        }
    }

    pub fn pads(self) -> Vec<Pad> {
        match self {
            Self::Off => Vec::new(),
            Self::Four => a_corner_each(&[LEFT, RIGHT, JUMP, ATTACK]),
            Self::Full => a_corner_each(&[LEFT, RIGHT, JUMP, DOWN, ATTACK, HEAVY, SPECIAL, SHIELD]),
        }
    }
}

fn a_corner_each(controls: &'static [Control]) -> Vec<Pad> {
    vec![Pad { corner: "left", side: Side::One, controls }, Pad { corner: "right", side: Side::Two, controls }]
}
