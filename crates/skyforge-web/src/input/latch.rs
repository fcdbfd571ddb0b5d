//! Turns presses that arrive at any time into one input a tick for each set of controls, losing none.

use skyforge_core::Input;

use super::{ControlSet, PerSet};

#[derive(Default)]
pub struct Latch {
    held: PerSet<u8>,
    /// Presses that no tick has seen yet.
    unseen: PerSet<u8>,
    last_taken: PerSet<u8>,
}

impl Latch {
    /// Returns whether anything is newly pressed.
    pub fn hold(&mut self, set: ControlSet, input: Input) -> bool {
        let pressed = input.bits() & !std::mem::replace(&mut self.held[set], input.bits());
        self.unseen[set] |= pressed;
        pressed != 0
    }

    /// The input for the next tick.
    pub fn take(&mut self, set: ControlSet) -> Input {
        let held = self.held[set] | self.unseen[set];
        // A control let go and pressed again between two ticks shows as released for one, or the press would be lost.
        self.unseen[set] &= self.last_taken[set];
        self.last_taken[set] = held & !self.unseen[set];
        Input::from_bits(self.last_taken[set])
    }

    pub fn forget_presses(&mut self) {
        self.unseen = PerSet::default();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const KEYS: ControlSet = ControlSet::KEYS[0];
    const NONE: Input = Input::NONE;
    const JUMP: Input = Input::JUMP;

    fn feed(latch: &mut Latch, changes: &[Input]) {
        for &input in changes {
            latch.hold(KEYS, input);
        }
    }

    fn next_three(latch: &mut Latch) -> [Input; 3] {
        [(); 3].map(|()| latch.take(KEYS))
    }

    #[test]
    fn a_tap_shorter_than_a_tick_counts_once() {
        let mut latch = Latch::default();
        feed(&mut latch, &[JUMP, NONE]);
        assert_eq!(next_three(&mut latch), [JUMP, NONE, NONE]);
    }

    #[test]
    fn a_release_shorter_than_a_tick_makes_a_new_press() {
        let mut latch = Latch::default();
        feed(&mut latch, &[JUMP]);
        assert_eq!(next_three(&mut latch), [JUMP; 3]);
        feed(&mut latch, &[NONE, JUMP]);
        assert_eq!(next_three(&mut latch), [NONE, JUMP, JUMP]);
    }
}
