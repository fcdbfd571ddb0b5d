//! Hanging from a ledge, and the ways off it.

use super::Turn;
use crate::content::{Aim, Ledge, Ledges, Slot};
use crate::sim::{Action, Event};
use crate::{Button, Input};

/// A catch is seen for this long before any press acts. Presses are remembered for longer, so none is lost.
const SETTLE_TICKS: u16 = 6;
/// A direction that has been held since before the catch climbs only after this, which leaves time to choose otherwise.
const HELD_CLIMB_TICKS: u16 = 20;
/// The share of a climb that is spent rising. The rest steps in.
const RISING_SHARE: f32 = 0.65;
/// How fast a jump from a ledge carries its fighter over the stage.
const JUMP_IN_SPEED: f32 = 2.0;

#[derive(Clone, Copy, Debug)]
pub(in crate::sim) struct Hang {
    pub ledge: Ledge,
    pub climb: Option<Climb>,
}

#[derive(Clone, Copy, Debug)]
pub(in crate::sim) struct Climb {
    ticks: u16,
    length: u16,
    then: Arrival,
}

/// What a fighter does as it reaches the top.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Arrival {
    Stand,
    Jump,
    Move(Button),
}

impl Climb {
    fn new(then: Arrival, rules: &Ledges) -> Self {
        let length = if then == Arrival::Jump { rules.climb_ticks / 2 } else { rules.climb_ticks };
        Self { ticks: 0, length: length.max(1), then }
    }

    pub fn progress(self) -> f32 {
        f32::from(self.ticks) / f32::from(self.length)
    }
}

impl Turn<'_> {
    pub(super) fn hang(&mut self) {
        let (Some(rules), Some(Hang { ledge, climb })) = (&self.setup.rules.ledges, self.fighter.hang) else { return };
        if self.fighter.action_ticks < SETTLE_TICKS {
            return;
        }
        let held = self.fighter.controls.held;
        if let Some(climb) = climb.or_else(|| self.choose_arrival(ledge, rules).map(|then| Climb::new(then, rules))) {
            self.climb(ledge, Climb { ticks: climb.ticks + 1, ..climb }, rules);
        } else if held.holds(Input::DOWN) || held.direction() == ledge.side {
            self.let_go(rules);
            self.fighter.recatch_ticks = rules.recatch_ticks;
        }
    }

    fn choose_arrival(&mut self, ledge: Ledge, rules: &Ledges) -> Option<Arrival> {
        let fighter = &mut *self.fighter;
        let (controls, ticks) = (&mut fighter.controls, fighter.action_ticks);
        if controls.pressed(Input::JUMP) {
            controls.use_press(Input::JUMP);
            return Some(Arrival::Jump);
        }
        let buttons = [Button::Defend, Button::Special, Button::Heavy, Button::Light];
        if let Some(button) = buttons.into_iter().find(|button| controls.pressed(button.input())) {
            controls.use_press(button.input());
            return Some(Arrival::Move(button));
        }
        let inwards = if ledge.side < 0.0 { Input::RIGHT } else { Input::LEFT };
        let is_asked = controls.pressed(inwards) || controls.held.holds(inwards) && ticks >= HELD_CLIMB_TICKS;
        // Time puts a fighter on the stage and not in the pit, so that one who does nothing is safe.
        (is_asked || ticks >= rules.longest_hang_ticks).then_some(Arrival::Stand)
    }

    fn climb(&mut self, ledge: Ledge, climb: Climb, rules: &Ledges) {
        let fighter = &mut *self.fighter;
        let (from, to) = (ledge.hanging_place(fighter.height()), ledge.standing_place());
        let still_to_rise = (1.0 - climb.progress() / RISING_SHARE).max(0.0);
        let still_to_step = ((1.0 - climb.progress()) / (1.0 - RISING_SHARE)).min(1.0);
        fighter.position.x = to.x + (from.x - to.x) * still_to_step;
        fighter.position.y = to.y + (from.y - to.y) * still_to_rise;
        fighter.hang = Some(Hang { ledge, climb: Some(climb) });
        if climb.ticks >= climb.length {
            self.let_go(rules);
            self.arrive(climb.then);
        }
    }

    fn arrive(&mut self, then: Arrival) {
        let fighter = &mut *self.fighter;
        match then {
            Arrival::Jump => {
                fighter.velocity.x = fighter.facing * JUMP_IN_SPEED;
                fighter.leave_ground(-fighter.handling.jump_speed);
                self.events.report(Event::Jumped { player: self.player });
            }
            Arrival::Stand | Arrival::Move(_) => (fighter.grounded, fighter.ledge_catches) = (true, 0),
        }
        let Arrival::Move(button) = then else { return };
        let slot = Slot { button, aim: Aim::Side, grounded: true };
        if let Some(chosen) = self.setup.move_in(self.player, slot).filter(|_| fighter.cooldown_ticks(button) == 0) {
            self.begin_move(slot, chosen);
            self.events.report(Event::MoveBegan { player: self.player, button });
            self.perform();
        }
    }

    /// The ledge's protection stays with the ledge, or an attack from it could not be answered.
    fn let_go(&mut self, rules: &Ledges) {
        self.fighter.begin(Action::Free, 0);
        if self.fighter.invulnerable_ticks <= rules.invulnerable_ticks {
            self.fighter.invulnerable_ticks = 0;
        }
    }
}
