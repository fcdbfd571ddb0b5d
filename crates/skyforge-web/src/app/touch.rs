//! When the on-screen buttons show, and what turning the device does.

use skyforge_core::Side;

use super::settings::TouchMode;
use super::{App, Command};

impl App {
    pub fn shows_touch_buttons(&self) -> bool {
        match self.settings.touch {
            TouchMode::Auto => self.comfort.touch_device && !self.is_everyone_on_a_pad(),
            TouchMode::On => true,
            TouchMode::Off => false,
        }
    }

    pub fn note_touch(&mut self) {
        self.comfort.touch_device = true;
        self.pads.iter_mut().flatten().for_each(|seat| seat.used_since_touch = false);
    }

    /// Turning the device moves every button, so the fight waits for the thumbs to find them.
    pub fn set_upright(&mut self, is_upright: bool) {
        if std::mem::replace(&mut self.is_upright, is_upright) != is_upright && self.shows_touch_buttons() {
            self.apply(Command::Pause);
        }
    }

    fn is_everyone_on_a_pad(&self) -> bool {
        let [one, two] = Side::BOTH
            .map(|side| self.pads[side].as_ref().is_some_and(|seat| seat.plugged_in && seat.used_since_touch));
        if self.lone_player().is_some() { one || two } else { one && two }
    }
}
