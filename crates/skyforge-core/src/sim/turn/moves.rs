//! Starting a move, and what it does as it becomes active.

use super::{MoveStart, Turn};
use crate::content::{Aim, Move, MovePhase, Slot};
use crate::sim::{Action, Event, Fighter};
use crate::{Button, Input, MOST_PLAYERS};

impl<'a> Turn<'a> {
    /// The current move and its phase.
    pub(super) fn current_move(&self) -> Option<(&'a Move, MovePhase)> {
        let current = self.fighter.current_move(self.setup, self.player)?;
        Some((current, current.phase_at(self.fighter.action_ticks)))
    }

    /// Attacking gives up the move's own invulnerability, or the attack could not be answered.
    pub(super) fn try_cancel_into_light(&mut self) {
        let Some((current, phase)) = self.current_move() else { return };
        let cancelled =
            current.cancels_into_light && phase != MovePhase::Windup && self.try_move(Button::Light, Input::LIGHT);
        if cancelled && self.fighter.invulnerable_ticks <= current.invulnerable_ticks {
            self.fighter.invulnerable_ticks = 0;
            self.fighter.move_start.iter_mut().for_each(|start| start.invulnerable_ticks = 0);
        }
    }

    /// Starts `button`'s move if `trigger` was pressed and the move is available.
    pub(super) fn try_move(&mut self, button: Button, trigger: Input) -> bool {
        let fighter = &*self.fighter;
        if !fighter.controls.pressed(trigger) || fighter.cooldown_ticks(button) > 0 {
            return false;
        }
        let Some((slot, chosen)) = self.aimed_move(fighter, button) else { return false };
        let aim_ticks = self.setup.rules.late_aim_ticks.saturating_sub(fighter.controls.waited_ticks(trigger));
        self.fighter.controls.use_press(trigger);
        self.begin_move(slot, chosen);
        self.fighter.move_start = Some(MoveStart::of(self.fighter, aim_ticks));
        self.events.report(Event::MoveBegan { player: self.player, button });
        true
    }

    /// The move that `button` and the held directions give `fighter`, unless it is spent.
    pub(super) fn aimed_move(&self, fighter: &Fighter, button: Button) -> Option<(Slot, &'a Move)> {
        // Anyone below the ledge is holding towards it, and wants the move that rises.
        let is_recovering = button == Button::Heavy && self.setup.layout.is_below_ground(fighter.position.y);
        let aim = if is_recovering { Aim::Neutral } else { aim(fighter.controls.held) };
        let slot = Slot { button, aim, grounded: fighter.grounded };
        let chosen = self.setup.move_in(self.player, slot)?;
        (!(chosen.once_per_air && fighter.spent_in_air[button as usize])).then_some((slot, chosen))
    }

    pub(super) fn begin_move(&mut self, slot: Slot, chosen: &Move) {
        self.face_held_direction();
        let (fighter, button) = (&mut *self.fighter, slot.button);
        fighter.begin(Action::Move(button), chosen.total_ticks());
        (fighter.slot, fighter.move_freshness) = (slot, fighter.freshness(self.setup, slot));
        (fighter.following_up, fighter.hits_spent, fighter.charged_ticks) = (false, [0; MOST_PLAYERS], 0);
        if self.setup.rules.physics.drop_delay_ticks > 0 {
            fighter.controls.use_press(Input::DOWN);
        }
        fighter.cooldown_ticks[button as usize] = chosen.cooldown_ticks;
        fighter.is_recovery[button as usize] = chosen.once_per_air;
    }

    /// Keeps a charging move on the last tick of its wind-up while its button is held.
    pub(super) fn hold_charge(&mut self) {
        let Some((current, _)) = self.current_move() else { return };
        let fighter = &mut *self.fighter;
        let held = fighter.controls.held.holds(fighter.slot.button.input());
        if held && fighter.action_ticks == current.windup_ticks && fighter.charged_ticks < current.charge_ticks {
            fighter.charged_ticks += 1;
            // An imported replay may charge a move that has no wind-up, which then ends at once.
            fighter.action_ticks = fighter.action_ticks.wrapping_sub(1);
        }
    }

    pub(super) fn release_move(&mut self) {
        let Some((current, _)) = self.current_move() else { return };
        if self.fighter.action_ticks != current.windup_ticks {
            return;
        }
        self.set_off(current.motion);
        let (button, fighter) = (self.fighter.slot.button, &mut *self.fighter);
        if !fighter.grounded {
            fighter.spent_in_air[button as usize] |= current.once_per_air;
            fighter.landing_lag_ticks = fighter.landing_lag_ticks.max(current.landing_lag_ticks);
        }
        fighter.invulnerable_ticks = fighter.invulnerable_ticks.max(current.invulnerable_ticks);
        if let Some(boon) = current.boon {
            fighter.statuses.begin(boon.status, boon.strength, boon.ticks);
            self.events.report(Event::Empowered { player: self.player, status: boon.status });
        }
        if let Some(volley) = &current.volley {
            self.fire(volley, self.fighter.charge_multiplier(current));
        }
        if current.boon.is_some() || current.volley.is_some() {
            // Neither can be taken back, so it is too late to aim.
            self.fighter.move_start = None;
        }
        if !std::mem::replace(&mut self.fighter.release_reported, true) {
            self.events.report(Event::MoveReleased { player: self.player, button });
        }
    }
}

fn aim(held: Input) -> Aim {
    if held.holds(Input::DOWN) {
        Aim::Down
    } else if held.direction() != 0.0 {
        Aim::Side
    } else {
        Aim::Neutral
    }
}
