//! What the screen says about the controls, in terms of the keys and pads in force.

use skyforge_core::{Action, Button, Input, Side};

use super::bindings::RESTART_KEY;
use super::controls::{CONTROLS, Control, PAD_LABELS};
use super::forge::Pilot;
use super::{App, Mode};

impl App {
    /// Whether anyone is playing, rather than watching the CPU or a replay.
    pub fn has_player(&self) -> bool {
        Side::BOTH.into_iter().any(|side| self.is_at_controls(side))
    }

    fn is_at_controls(&self, side: Side) -> bool {
        self.crew.is_person(side) && self.watching().is_none()
    }

    pub fn uses_pad(&self, side: Side) -> bool {
        self.pad(side).is_some() || self.lone_player().is_some() && self.pad(side.other()).is_some()
    }

    /// The key or pad button that gives `input`. A lone player is taught Player 1's keys on either side.
    pub fn label(&self, side: Side, input: Input) -> String {
        let index = CONTROLS.iter().position(|&control| control == input).unwrap_or(0);
        if self.uses_pad(side) {
            PAD_LABELS[index].split(' ').next().unwrap_or("").into()
        } else {
            let side = if self.lone_player().is_some() { Side::One } else { side };
            self.settings.keys.label(Control { side, index })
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
        if !self.is_at_controls(side) {
            return String::new();
        }
        let [left, right, jump, down] =
            [Input::LEFT, Input::RIGHT, Input::JUMP, Input::DOWN].map(|input| self.label(side, input));
        format!("{left} / {right} move · {jump} jump · {down} drop")
    }

    /// The help panel under the arena, which is empty when no person is playing.
    pub fn help(&self) -> String {
        if !self.has_player() {
            return String::new();
        }
        let actions = CONTROLS.into_iter().zip(self.mode.control_names()).skip_while(|entry| entry.0 != Input::LIGHT);
        let entries = actions.map(|(input, name)| match self.lone_player() {
            Some(side) => format!("{name} · {} | ", self.label(side, input)),
            None => format!("{name} · {} / {} | ", self.label(Side::One, input), self.label(Side::Two, input)),
        });
        let pause = if self.uses_pad(Side::One) { "Start" } else { "Esc" };
        let ending = match self.mode {
            Mode::Clash => format!("{} to restart", self.settings.keys.label_of(RESTART_KEY)),
            Mode::Forge => format!("Hold a direction for other attacks | {pause} for the move list"),
        };
        entries.collect::<String>() + &ending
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
