//! Which device each player used last. The hints and the on-screen buttons follow it.

use skyforge_core::PlayerId;

use super::Seating;
use super::latch::Device;

#[derive(Default)]
pub struct LastUsed {
    /// By the side that the device is bound to.
    devices: [Option<Device>; 2],
    /// Whose device was used most recently, which is what a lone player is holding.
    latest: Option<PlayerId>,
    /// A touch outside the buttons could be anyone's, so each player has to show again that it was not theirs.
    has_played_since_touch: [bool; 2],
    pub is_touch_screen: bool,
}

impl LastUsed {
    pub fn note(&mut self, player: PlayerId, device: Device) {
        (self.devices[player], self.latest) = (Some(device), Some(player));
        self.has_played_since_touch[player] = device != Device::Touch;
    }

    pub fn note_touch(&mut self) {
        (self.is_touch_screen, self.has_played_since_touch) = (true, [false; 2]);
    }

    pub fn forget_pad(&mut self, player: PlayerId) {
        if self.devices[player].take_if(|device| *device == Device::Pad).is_some() {
            self.has_played_since_touch[player] = false;
        }
    }

    pub fn swap_pads(&mut self) {
        self.devices.reverse();
        self.has_played_since_touch.reverse();
        self.latest = self.latest.map(|player| if player == PlayerId::One { PlayerId::Two } else { PlayerId::One });
    }

    pub(super) fn device(&self, player: PlayerId, seating: Seating) -> Option<Device> {
        self.devices[self.controls_of(player, seating)]
    }

    /// The side whose keys or pad `player` is using. A lone player may take either's.
    pub(super) fn controls_of(&self, player: PlayerId, seating: Seating) -> PlayerId {
        if seating.lone_player().is_some() { self.latest.unwrap_or(PlayerId::One) } else { player }
    }

    pub(super) fn may_anyone_be_touching(&self, seating: Seating) -> bool {
        let [one, two] = self.has_played_since_touch;
        self.is_touch_screen && !if seating.lone_player().is_some() { one || two } else { one && two }
    }
}
