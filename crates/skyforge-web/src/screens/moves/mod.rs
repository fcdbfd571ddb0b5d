//! The move list.

mod view;

use skyforge_art::sound::Voice;
use skyforge_core::PlayerId;

pub use self::view::MoveListView;
use crate::effect::{Effect, ScreenCommand};

pub struct MoveList {
    /// Whose moves are listed.
    pub player: PlayerId,
}

/// Lists this player's.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Command(pub PlayerId);

impl ScreenCommand for Command {
    fn voice(&self) -> Option<Voice> {
        Some(Voice::MenuMove)
    }
}

impl MoveList {
    pub fn update(&mut self, Command(player): Command) -> Vec<Effect> {
        self.player = player;
        Vec::new()
    }
}
