//! Which device each player used last. The hints and the on-screen buttons follow it.

use skyforge_core::Side;

use super::Seating;
use super::latch::Device;

#[derive(Default)]
pub struct LastUsed {
    /// By the side that the device is bound to.
    devices: [Option<Device>; 2],
    /// Whose device was used most recently, which is what a lone player is holding.
    latest: Option<Side>,
    /// A touch outside the buttons could be anyone's, so each player has to show again that it was not theirs.
    has_played_since_touch: [bool; 2],
    pub is_touch_screen: bool,
}

impl LastUsed {
    pub fn note(&mut self, side: Side, device: Device) {
        (self.devices[side], self.latest) = (Some(device), Some(side));
        self.has_played_since_touch[side] = device != Device::Touch;
    }

    pub fn note_touch(&mut self) {
        (self.is_touch_screen, self.has_played_since_touch) = (true, [false; 2]);
    }

    pub fn forget_pad(&mut self, side: Side) {
        if self.devices[side].take_if(|device| *device == Device::Pad).is_some() {
            self.has_played_since_touch[side] = false;
        }
    }

    pub fn swap_pads(&mut self) {
        self.devices.reverse();
        self.has_played_since_touch.reverse();
        self.latest = self.latest.map(|side| if side == Side::One { Side::Two } else { Side::One });
    }

    pub(super) fn device(&self, side: Side, seating: Seating) -> Option<Device> {
        self.devices[self.controls_of(side, seating)]
    }

    /// The side whose keys or pad `side` is using. A lone player may take either's.
    pub(super) fn controls_of(&self, side: Side, seating: Seating) -> Side {
        if seating.lone_player().is_some() { self.latest.unwrap_or(Side::One) } else { side }
    }

    pub(super) fn may_anyone_be_touching(&self, seating: Seating) -> bool {
        let [one, two] = self.has_played_since_touch;
        self.is_touch_screen && !if seating.lone_player().is_some() { one || two } else { one && two }
    }
}
