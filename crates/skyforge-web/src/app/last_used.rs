//! Which device each player used last. The hints and the on-screen buttons follow it.

use skyforge_core::Side;

use super::App;
use super::latch::Device;

#[derive(Default)]
pub struct LastUsed {
    /// By the side that the device is bound to.
    devices: [Option<Device>; 2],
    /// Whose device was used most recently, which is what a lone player is holding.
    latest: Option<Side>,
    /// A touch outside the buttons could be anyone's, so each player has to show again that it was not theirs.
    has_played_since_touch: [bool; 2],
}

impl LastUsed {
    pub fn note(&mut self, side: Side, device: Device) {
        (self.devices[side], self.latest) = (Some(device), Some(side));
        self.has_played_since_touch[side] = device != Device::Touch;
    }

    pub fn note_touch(&mut self) {
        self.has_played_since_touch = [false; 2];
    }

    pub fn forget_pad(&mut self, side: Side) {
        if self.devices[side].take_if(|device| *device == Device::Pad).is_some() {
            self.has_played_since_touch[side] = false;
        }
    }

    pub fn swap_pads(&mut self) {
        self.devices.reverse();
        self.has_played_since_touch.reverse();
        self.latest = self.latest.map(Side::other);
    }
}

impl App {
    /// What `side` is playing with.
    pub fn device(&self, side: Side) -> Device {
        let is_touch_shown = self.shows_touch_buttons();
        match self.last_used.devices[self.controls_of(side)] {
            Some(Device::Touch) | None if is_touch_shown => Device::Touch,
            Some(Device::Pad) => Device::Pad,
            _ => Device::Keyboard,
        }
    }

    /// The side whose keys or pad `side` is using. A lone player may take either's.
    pub(super) fn controls_of(&self, side: Side) -> Side {
        if self.lone_player().is_some() { self.last_used.latest.unwrap_or(Side::One) } else { side }
    }

    pub(super) fn is_nobody_touching(&self) -> bool {
        let [one, two] = self.last_used.has_played_since_touch;
        if self.lone_player().is_some() { one || two } else { one && two }
    }
}
