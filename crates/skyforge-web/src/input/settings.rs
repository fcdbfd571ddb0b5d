//! What the players have chosen about their devices.

use super::bindings::Bindings;
use super::pads::PadMap;

/// When the on-screen buttons show.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum TouchMode {
    /// On a touch device, or after the first touch, unless everyone is using keys or a pad.
    #[default]
    Auto,
    On,
    Off,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct InputSettings {
    pub keys: Bindings,
    /// Newest first.
    pub pad_maps: Vec<PadMap>,
    pub touch: TouchMode,
    /// Only left, right, jump and attack.
    pub four_buttons: bool,
}
