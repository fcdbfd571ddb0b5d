//! When the on-screen buttons show, and what turning the device does.

use super::settings::TouchMode;
use super::{App, Command};

impl App {
    pub fn shows_touch_buttons(&self) -> bool {
        match self.settings.touch {
            TouchMode::Auto => self.comfort.touch_device && !self.is_nobody_touching(),
            TouchMode::On => true,
            TouchMode::Off => false,
        }
    }

    pub fn note_touch(&mut self) {
        self.comfort.touch_device = true;
        self.last_used.note_touch();
    }

    /// Turning the device moves every button, so the fight waits for the thumbs to find them.
    /// Returns whether it has turned.
    pub fn set_upright(&mut self, is_upright: bool) -> bool {
        let has_turned = std::mem::replace(&mut self.is_upright, is_upright) != is_upright;
        if has_turned && self.shows_touch_buttons() {
            self.apply(Command::Pause);
        }
        has_turned
    }
}
