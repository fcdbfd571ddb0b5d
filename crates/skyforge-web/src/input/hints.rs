//! What the screen says about the controls, in terms of the keys and pads in force.

use skyforge_core::{Input, PlayerId};

use super::bindings::{BRING_BACK_KEY, RESTART_KEY};
use super::controls::{CONTROLS, Control, PAD_LABELS};
use super::latch::Device;
use super::{Devices, InputSettings, Seating, TouchMode};
use crate::mode::Mode;

#[derive(Clone, Copy)]
pub struct Hints<'a> {
    pub devices: &'a Devices,
    pub settings: &'a InputSettings,
    pub seating: Seating,
}

impl Hints<'_> {
    pub fn shows_touch_buttons(&self) -> bool {
        match self.settings.touch {
            TouchMode::Auto => self.devices.last_used.may_anyone_be_touching(self.seating),
            TouchMode::On => true,
            TouchMode::Off => false,
        }
    }

    /// What `player` is playing with.
    pub fn device(&self, player: PlayerId) -> Device {
        match self.devices.last_used.device(player, self.seating) {
            Some(Device::Touch) | None if self.shows_touch_buttons() => Device::Touch,
            Some(Device::Pad) => Device::Pad,
            _ => Device::Keyboard,
        }
    }

    /// What `player` plays with, in a word or two, such as "Pad 2". `None` for a CPU, or a person with no device.
    pub fn controls_name(&self, player: PlayerId) -> Option<String> {
        self.seating.is_person[player].then(|| "Keys".into())
    }

    /// How another person can join, such as "Press N or a pad's button to join". `None` if nobody can.
    pub fn invitation(&self) -> Option<String> {
        Some("Press a pad's button to join".into())
    }

    /// Whose keys `player` is taught.
    pub fn keys_of(&self, player: PlayerId) -> PlayerId {
        self.devices.last_used.controls_of(player, self.seating)
    }

    pub fn uses_pad(&self, player: PlayerId) -> bool {
        self.device(player) == Device::Pad
    }

    /// The key or pad button that gives `input`.
    pub fn label(&self, player: PlayerId, input: Input) -> String {
        let index = CONTROLS.iter().position(|&control| control == input).unwrap_or(0);
        if self.uses_pad(player) {
            PAD_LABELS[index].split(' ').next().unwrap_or("").into()
        } else {
            self.settings.keys.label(Control { player: self.keys_of(player), index })
        }
    }

    /// The hint on a player's HUD card.
    pub fn movement(&self, player: PlayerId) -> String {
        let [left, right, jump, down] =
            [Input::LEFT, Input::RIGHT, Input::JUMP, Input::DOWN].map(|input| self.label(player, input));
        match self.device(player) {
            _ if !self.seating.is_person[player] => String::new(),
            Device::Keyboard => format!("{left} / {right} move · {jump} jump · {down} drop"),
            // A pad's arrows would read as Player 2's keys.
            Device::Pad => format!("Stick move · {jump} jump · {down} drop"),
            Device::Touch => String::new(),
        }
    }

    /// The help panel under the arena, for everyone who is playing by keys or pad.
    pub fn help(&self) -> String {
        let needs_help = |&player: &PlayerId| self.seating.is_person[player] && self.device(player) != Device::Touch;
        let readers: Vec<PlayerId> = PlayerId::PAIR.into_iter().filter(needs_help).collect();
        if readers.is_empty() {
            return String::new();
        }
        let each = |text: &dyn Fn(PlayerId) -> String| {
            let mut texts: Vec<String> = readers.iter().map(|&player| text(player)).collect();
            // Two pads have the same buttons.
            texts.dedup();
            texts.join(" / ")
        };
        let owners =
            each(&|player| format!("P{} {}", player.number(), if self.uses_pad(player) { "pad" } else { "keys" }));
        let actions =
            CONTROLS.into_iter().zip(self.seating.mode.control_names()).skip_while(|entry| entry.0 != Input::LIGHT);
        let mut entries: Vec<String> =
            actions.map(|(input, name)| format!("{name} · {}", each(&|player| self.label(player, input)))).collect();
        let [has_keys, has_pad] =
            [false, true].map(|by_pad| readers.iter().any(|&player| self.uses_pad(player) == by_pad));
        match self.seating.mode {
            Mode::Clash if has_keys => entries.push(format!("{} to restart", self.settings.keys.label_of(RESTART_KEY))),
            Mode::Clash => {}
            Mode::Forge => entries.push("Hold a direction for other attacks".into()),
        }
        let pause = if has_keys && has_pad {
            "Esc or Start"
        } else if has_pad {
            "Start"
        } else {
            "Esc"
        };
        let purpose = if self.seating.mode == Mode::Forge { "pause and see moves" } else { "pause" };
        format!("{owners}: {} | {pause} to {purpose}", entries.join(" | "))
    }

    /// What reaches the notice's button in a fight, where the focus cannot be moved to it.
    pub fn bring_back(&self, is_fighting: bool) -> Option<&'static str> {
        let is_used = |device| PlayerId::PAIR.into_iter().any(|player| self.device(player) == device);
        if is_used(Device::Keyboard) && self.settings.keys.find(BRING_BACK_KEY).is_none() {
            Some(BRING_BACK_KEY)
        } else {
            (is_used(Device::Pad) && is_fighting).then_some("Start")
        }
    }
}
