//! What the players have chosen about the game itself.

use super::bindings::Bindings;
use super::pads::PadMap;
use super::{App, Command};

pub const FULL_VOLUME: u8 = 100;
pub const SILENT_SWITCH_ADVICE: &str = "No sound? Silent mode mutes the game: check the switch on the side.";

/// When the on-screen buttons show.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum TouchMode {
    /// On a touch device, or after the first touch, unless everyone is using keys or a pad.
    #[default]
    Auto,
    On,
    Off,
}

/// A setting that is on or off.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Switch {
    Mute,
    ReducedMotion,
    Rumble,
    FourButtons,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Settings {
    pub volume: u8,
    pub muted: bool,
    /// `None` follows the device.
    pub reduced_motion: Option<bool>,
    pub rumble: bool,
    pub touch: TouchMode,
    /// Only left, right, jump and attack.
    pub four_buttons: bool,
    pub keys: Bindings,
    /// Newest first.
    pub pad_maps: Vec<PadMap>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            volume: 80,
            muted: false,
            reduced_motion: None,
            rumble: true,
            touch: TouchMode::Auto,
            four_buttons: false,
            keys: Bindings::default(),
            pad_maps: Vec::new(),
        }
    }
}

impl Settings {
    /// From 0 to 1; squared, because loudness is heard on a curve.
    pub fn gain(&self) -> f32 {
        let share = f32::from(self.volume) / f32::from(FULL_VOLUME);
        if self.muted { 0.0 } else { share * share }
    }
}

impl App {
    pub fn is_on(&self, switch: Switch) -> bool {
        match switch {
            Switch::Mute => self.settings.muted,
            Switch::ReducedMotion => self.settings.reduced_motion.unwrap_or(self.comfort.reduced_motion),
            Switch::Rumble => self.settings.rumble,
            Switch::FourButtons => self.settings.four_buttons,
        }
    }

    pub(super) fn toggle(&mut self, switch: Switch) {
        let on = !self.is_on(switch);
        match switch {
            Switch::Mute => self.settings.muted = on,
            Switch::ReducedMotion => self.settings.reduced_motion = Some(on),
            Switch::Rumble => self.settings.rumble = on,
            Switch::FourButtons => self.settings.four_buttons = on,
        }
        if switch == Switch::Mute && !on {
            self.explain_silence();
        }
    }

    /// Only turning it up ends a mute.
    pub(super) fn set_volume(&mut self, volume: u8) {
        if volume > self.settings.volume {
            self.settings.muted = false;
        }
        self.settings.volume = volume.min(FULL_VOLUME);
    }

    pub(super) fn reset_keys(&mut self) {
        let before = self.settings.clone();
        self.settings.keys.reset();
        self.report_reset(before, "The keys are reset.");
    }

    pub(super) fn reset_settings(&mut self) {
        let before = std::mem::take(&mut self.settings);
        // What the keys have printed on them is no choice of the player's.
        self.settings.keys.labels.clone_from(&before.keys.labels);
        self.report_reset(before, "All settings are reset.");
    }

    /// A second press changes nothing, and leaves the first one's Undo standing.
    fn report_reset(&mut self, before: Settings, text: &str) {
        if before != self.settings {
            self.notify_with_undo(text, Command::RestoreSettings(Box::new(before)));
        }
    }

    /// A page cannot read the switch, so this is said to a player who is asking for sound.
    fn explain_silence(&mut self) {
        if self.has_silent_switch {
            self.notify(SILENT_SWITCH_ADVICE.into());
        }
    }
}
