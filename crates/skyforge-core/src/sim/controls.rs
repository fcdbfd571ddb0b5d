//! A player's held controls and remembered presses.

use crate::Input;

/// A press can still start its action this many ticks after the one it was made in.
pub(super) const MEMORY_TICKS: u8 = 6;

#[derive(Clone, Debug, Default)]
pub(crate) struct Controls {
    pub held: Input,
    /// For each bit of an input, the ticks in which its last press can still be used.
    press_ticks: [u8; 8],
}

impl Controls {
    pub fn read(&mut self, input: Input) {
        let mut pressed = input.bits() & !self.held.bits();
        while pressed != 0 {
            self.press_ticks[pressed.trailing_zeros() as usize] = MEMORY_TICKS + 1;
            pressed &= pressed - 1;
        }
        self.held = input;
    }

    /// Not called during hitstop, so that presses outlast it.
    pub fn age(&mut self) {
        self.press_ticks = self.press_ticks.map(|ticks| ticks.saturating_sub(1));
    }

    pub fn pressed(&self, control: Input) -> bool {
        self.press_ticks[index(control)] > 0
    }

    /// Whether a press has waited for at least `ticks`. An imported replay may ask for longer than presses are kept.
    pub fn pressed_for(&self, control: Input, ticks: u8) -> bool {
        (1..=(MEMORY_TICKS + 1).wrapping_sub(ticks)).contains(&self.press_ticks[index(control)])
    }

    /// How long a remembered press has waited.
    pub fn waited_ticks(&self, control: Input) -> u8 {
        MEMORY_TICKS + 1 - self.press_ticks[index(control)]
    }

    pub fn use_press(&mut self, control: Input) {
        self.press_ticks[index(control)] = 0;
    }
}

fn index(control: Input) -> usize {
    control.bits().trailing_zeros() as usize
}
