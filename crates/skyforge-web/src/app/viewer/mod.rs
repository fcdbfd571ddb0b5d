//! Watching a replay.

use skyforge_core::Replay;

use super::App;

impl App {
    /// Opens the viewer over the present screen.
    pub(super) fn watch(&mut self, replay: Replay) {
        self.notify(replay.billing().stage_name.clone());
    }
}
