//! What the players have chosen about the game itself.

use super::App;
use super::bindings::Bindings;
use super::pads::PadMap;

pub const FULL_VOLUME: u8 = 100;

/// When the on-screen buttons show.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum TouchMode {
    /// On a touch device, or after the first touch, unless everyone is using a pad.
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
    }
}
