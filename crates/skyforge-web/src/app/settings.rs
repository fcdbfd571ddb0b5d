//! What the players have chosen about the game itself.

use skyforge_core::TimeOutRule;

use super::bindings::Bindings;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Settings {
    pub muted: bool,
    pub time_out: TimeOutRule,
    pub keys: Bindings,
}
