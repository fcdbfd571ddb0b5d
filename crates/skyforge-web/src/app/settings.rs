//! What the players have chosen about the game itself.

use skyforge_core::TimeOutRule;

use super::bindings::Bindings;

/// When the on-screen buttons show.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum TouchMode {
    /// On a touch device, or after the first touch.
    #[default]
    Auto,
    On,
    Off,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Settings {
    pub touch: TouchMode,
    /// Only left, right, jump and attack.
    pub four_buttons: bool,
    pub muted: bool,
    pub time_out: TimeOutRule,
    pub keys: Bindings,
}
