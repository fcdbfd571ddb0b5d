//! What the screen says about the controls, in terms of the keys and pads in force.

use skyforge_core::{Action, Button, Input, Side};

use super::bindings::{BRING_BACK_KEY, RESTART_KEY};
use super::controls::{CONTROLS, Control, PAD_LABELS};
use super::forge::Pilot;
use super::latch::Device;
use super::{App, Mode, Screen};

impl App {
    /// Whether anyone is playing, rather than watching the CPU or a replay.
    pub fn has_player(&self) -> bool {
        Side::BOTH.into_iter().any(|side| self.is_at_controls(side))
    }

    fn is_at_controls(&self, side: Side) -> bool {
        self.crew.is_person(side) && self.watching().is_none()
    }

    pub fn uses_pad(&self, side: Side) -> bool {
        self.device(side) == Device::Pad
    }

    /// The key or pad button that gives `input`.
    pub fn label(&self, side: Side, input: Input) -> String {
        let index = CONTROLS.iter().position(|&control| control == input).unwrap_or(0);
        if self.uses_pad(side) {
            PAD_LABELS[index].split(' ').next().unwrap_or("").into()
        } else {
            self.settings.keys.label(Control { side: self.controls_of(side), index })
        }
    }

    /// What plays `side` in the current match, unless a person does.
    pub fn stand_in(&self, side: Side) -> Option<String> {
        match self.crew.training {
            Some(training) if training.trainee != side => Some("Dummy".into()),
            _ => self.crew.levels[side].map(|level| Pilot::Cpu(level).name()),
        }
    }

    /// The hint on a player's HUD card.
    pub fn hint(&self, side: Side) -> String {
        let [left, right, jump, down] =
            [Input::LEFT, Input::RIGHT, Input::JUMP, Input::DOWN].map(|input| self.label(side, input));
        match self.device(side) {
            _ if !self.is_at_controls(side) => String::new(),
            Device::Keyboard => format!("{left} / {right} move · {jump} jump · {down} drop"),
            // A pad's arrows would read as Player 2's keys.
            Device::Pad => format!("Stick move · {jump} jump · {down} drop"),
            Device::Touch => String::new(),
        }
    }

    /// The help panel under the arena, for everyone who is playing by keys or pad.
    pub fn help(&self) -> String {
        let needs_help = |&side: &Side| self.is_at_controls(side) && self.device(side) != Device::Touch;
        let readers: Vec<Side> = Side::BOTH.into_iter().filter(needs_help).collect();
        if readers.is_empty() {
            return String::new();
        }
        let each =
            |text: &dyn Fn(Side) -> String| readers.iter().map(|&side| text(side)).collect::<Vec<_>>().join(" / ");
        let owners = each(&|side| format!("P{} {}", side.number(), if self.uses_pad(side) { "pad" } else { "keys" }));
        let actions = CONTROLS.into_iter().zip(self.mode.control_names()).skip_while(|entry| entry.0 != Input::LIGHT);
        let mut entries: Vec<String> =
            actions.map(|(input, name)| format!("{name} · {}", each(&|side| self.label(side, input)))).collect();
        let [has_keys, has_pad] = [false, true].map(|by_pad| readers.iter().any(|&side| self.uses_pad(side) == by_pad));
        match self.mode {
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
        let purpose = if self.mode == Mode::Forge { "pause and see moves" } else { "pause" };
        format!("{owners}: {} | {pause} to {purpose}", entries.join(" | "))
    }

    /// What reaches the notice's button in a fight, where the focus cannot be moved to it.
    pub fn bring_back_hint(&self) -> Option<&'static str> {
        let is_used = |device| Side::BOTH.into_iter().any(|side| self.device(side) == device);
        if is_used(Device::Keyboard) && self.settings.keys.find(BRING_BACK_KEY).is_none() {
            Some(BRING_BACK_KEY)
        } else {
            (is_used(Device::Pad) && self.screen == Screen::Fight).then_some("Start")
        }
    }

    /// The control that would bring back a person who is falling past the Forge's stage.
    pub fn way_back(&self, side: Side) -> Option<Input> {
        let fight = &self.bout.as_ref().filter(|_| self.mode == Mode::Forge && self.is_at_controls(side))?.fight;
        let fighter = fight.fighter(side);
        let is_falling = !fighter.grounded() && fighter.action() == Action::Free && fighter.velocity().y > 0.0;
        if !is_falling || fight.setup().layout().floor_below(fighter.position(), 40.0).is_some() {
            None
        } else if fighter.air_jumps_used() == 0 {
            Some(Input::JUMP)
        } else {
            (!fighter.is_spent_in_air(Button::Heavy)).then_some(Input::HEAVY)
        }
    }
}
