//! Turns presses that arrive at any time into one input a player a tick, losing none.

use skyforge_core::{Input, PlayerId};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Device {
    Keyboard,
    Touch,
    Pad,
}

#[derive(Default)]
pub struct Latch {
    /// By device, then by player.
    held: [[Input; 2]; 3],
    /// Presses that no tick has seen yet.
    unseen: [u8; 2],
    last_taken: [u8; 2],
}

impl Latch {
    /// Returns whether each player newly pressed anything.
    pub fn hold(&mut self, device: Device, inputs: [Input; 2]) -> [bool; 2] {
        let before = std::mem::replace(&mut self.held[device as usize], inputs);
        let pressed = PlayerId::PAIR.map(|player| inputs[player].bits() & !before[player].bits());
        self.unseen = PlayerId::PAIR.map(|player| self.unseen[player] | pressed[player]);
        pressed.map(|bits| bits != 0)
    }

    /// The inputs for the next tick.
    pub fn take(&mut self) -> [Input; 2] {
        PlayerId::PAIR.map(|player| {
            let held = self.held.iter().fold(self.unseen[player], |bits, device| bits | device[player].bits());
            // A control let go and pressed again between two ticks shows as released for one, or the press would be lost.
            self.unseen[player] &= self.last_taken[player];
            self.last_taken[player] = held & !self.unseen[player];
            Input::from_bits(self.last_taken[player])
        })
    }

    pub fn forget_presses(&mut self) {
        self.unseen = [0; 2];
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const NONE: Input = Input::NONE;
    const JUMP: Input = Input::JUMP;

    fn feed(latch: &mut Latch, device: Device, changes: &[Input]) {
        for &input in changes {
            latch.hold(device, [input, NONE]);
        }
    }

    fn next_three(latch: &mut Latch) -> [Input; 3] {
        [(); 3].map(|()| latch.take()[0])
    }

    #[test]
    fn a_tap_shorter_than_a_tick_counts_once() {
        let mut latch = Latch::default();
        feed(&mut latch, Device::Keyboard, &[JUMP, NONE]);
        assert_eq!(next_three(&mut latch), [JUMP, NONE, NONE]);
    }

    #[test]
    fn a_release_shorter_than_a_tick_makes_a_new_press() {
        let mut latch = Latch::default();
        feed(&mut latch, Device::Keyboard, &[JUMP]);
        assert_eq!(next_three(&mut latch), [JUMP; 3]);
        feed(&mut latch, Device::Keyboard, &[NONE, JUMP]);
        assert_eq!(next_three(&mut latch), [NONE, JUMP, JUMP]);
    }

    #[test]
    fn one_device_letting_go_leaves_what_another_holds() {
        let mut latch = Latch::default();
        feed(&mut latch, Device::Keyboard, &[JUMP]);
        feed(&mut latch, Device::Touch, &[JUMP, NONE]);
        assert_eq!(next_three(&mut latch), [JUMP; 3]);
    }
}
