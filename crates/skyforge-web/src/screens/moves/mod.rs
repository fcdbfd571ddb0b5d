//! The move list.

mod view;

use skyforge_core::Side;

pub use self::view::MoveListView;
use crate::effect::{Effect, ScreenCommand};
use crate::present::sound::Voice;

pub struct MoveList {
    /// Whose moves are listed.
    pub side: Side,
}

/// Lists this player's.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Command(pub Side);

impl ScreenCommand for Command {
    fn voice(&self) -> Option<Voice> {
        Some(Voice::MenuMove)
    }
}

impl MoveList {
    pub fn update(&mut self, Command(side): Command) -> Vec<Effect> {
        self.side = side;
        Vec::new()
    }
}
