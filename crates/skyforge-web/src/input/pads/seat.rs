//! One player's pad, and what its presses mean in a fight and on a menu.

use skyforge_core::Input;

use super::Press;
use super::mapping::{Reading, START, UP};
use crate::input::controls::Steer;

const REPEAT_DELAY_SECONDS: f32 = 0.4;
const REPEAT_SECONDS: f32 = 0.11;
const DIRECTIONS: u16 = bit(Input::LEFT) | bit(Input::RIGHT) | bit(Input::DOWN) | 1 << UP;
const UNUSED_IN_FIGHTS: u16 = 1 << START | 1 << UP;
const MEANINGS: [(u16, Steer); 7] = [
    (1 << START, Steer::Start),
    (bit(Input::JUMP), Steer::Confirm),
    (bit(Input::SPECIAL), Steer::Back),
    (bit(Input::DOWN), Steer::Down),
    (1 << UP, Steer::Up),
    (bit(Input::LEFT), Steer::Left),
    (bit(Input::RIGHT), Steer::Right),
];

const fn bit(input: Input) -> u16 {
    input.bits() as u16
}

#[derive(Clone, Debug)]
pub struct Seat {
    /// The latest; an unplugged pad keeps its seat.
    pub reading: Reading,
    pub plugged_in: bool,
    /// Unplugged, and play has not gone on without it.
    pub is_missed: bool,
    held: u16,
    is_unused: bool,
    until_repeat_seconds: f32,
}

impl Seat {
    /// The press that makes a browser show a pad only joins it.
    pub fn new(reading: Reading) -> Self {
        Self {
            reading,
            plugged_in: true,
            is_missed: false,
            held: u16::MAX,
            is_unused: true,
            until_repeat_seconds: f32::INFINITY,
        }
    }

    pub fn input(&self) -> Input {
        if self.plugged_in { Input::from_bits(self.held as u8) } else { Input::NONE }
    }

    pub fn stop_repeating(&mut self) {
        self.until_repeat_seconds = f32::INFINITY;
    }

    /// Takes the controls now held, and returns what is new.
    pub fn update(&mut self, held: u16, fighting: bool, seconds: f32) -> Press {
        let mut pressed = held & !std::mem::replace(&mut self.held, held);
        let controls = Input::from_bits(pressed as u8);
        let is_first = pressed != 0 && std::mem::take(&mut self.is_unused);
        if fighting {
            self.stop_repeating();
            return Press { controls, steer: meaning(pressed & UNUSED_IN_FIGHTS), is_first };
        }
        self.until_repeat_seconds -= seconds;
        if pressed & DIRECTIONS != 0 {
            self.until_repeat_seconds = REPEAT_DELAY_SECONDS;
        } else if self.until_repeat_seconds <= 0.0 {
            self.until_repeat_seconds = REPEAT_SECONDS;
            pressed |= held & DIRECTIONS;
        }
        Press { controls, steer: meaning(pressed), is_first }
    }
}

fn meaning(pressed: u16) -> Option<Steer> {
    MEANINGS.iter().find(|meaning| pressed & meaning.0 != 0).map(|meaning| meaning.1)
}
