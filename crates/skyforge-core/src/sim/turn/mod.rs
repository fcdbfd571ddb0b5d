//! One fighter's part of a tick: what it does, and where that takes it.

mod carry;
mod hang;
mod jump;
mod late_aim;
mod launch;
mod movement;
mod moves;
mod shield;
mod terrain;
mod volley;

pub(super) use self::hang::Hang;
pub(super) use self::late_aim::MoveStart;
use super::event::Events;
use super::projectile::Projectiles;
use super::stance::{Stance, nearest_foe};
use super::{Action, Event, Fighter};
use crate::content::Setup;
use crate::{Button, PerPlayer, PlayerId};

pub(super) struct Turn<'a> {
    pub setup: &'a Setup,
    pub player: PlayerId,
    pub fighter: &'a mut Fighter,
    pub projectiles: &'a mut Projectiles,
    /// Everyone as they were before any of them moved, so that going first is no advantage.
    pub stances: &'a PerPlayer<Stance>,
    /// Which way this fighter faced then.
    pub facing: f32,
    pub events: &'a mut Events,
}

impl Turn<'_> {
    pub fn take(&mut self) {
        self.take_late_aim();
        self.count_down();
        self.finish_timed_action();
        if self.fighter.action == Action::Hanging {
            self.hang();
        } else if self.fighter.is_in_play() {
            self.tick_shield();
            self.choose_action();
            self.perform();
        }
        self.fighter.controls.age();
        self.fighter.age_move_start();
    }

    /// One tick of the action that has been chosen.
    fn perform(&mut self) {
        self.hold_charge();
        self.release_move();
        self.accelerate();
        self.jostle();
        self.travel();
    }

    fn count_down(&mut self) {
        let fighter = &mut *self.fighter;
        if fighter.cooldown_ticks(Button::Special) == 1 {
            self.events.report(Event::SpecialReady { player: self.player });
        }
        let timers = [
            &mut fighter.invulnerable_ticks,
            &mut fighter.grace_ticks,
            &mut fighter.recatch_ticks,
            &mut fighter.shield_strain_ticks,
            &mut fighter.streak_ticks,
        ];
        for ticks in timers.into_iter().chain(&mut fighter.cooldown_ticks) {
            *ticks = ticks.saturating_sub(1);
        }
        fighter.action_ticks = fighter.action_ticks.saturating_add(1);
        if fighter.is_reeling() {
            fighter.combo_ticks = fighter.combo_ticks.saturating_add(1);
        } else {
            (fighter.combo_hits, fighter.combo_ticks) = (0, 0);
        }
    }

    fn finish_timed_action(&mut self) {
        let fighter = &mut *self.fighter;
        if fighter.action_length == 0 || fighter.action_ticks < fighter.action_length {
            return;
        }
        if fighter.action == Action::Returning {
            self.events.report(Event::Returned { player: self.player });
        }
        let next = if fighter.action == Action::Blockstun { Action::Shield } else { Action::Free };
        fighter.begin(next, 0);
    }

    fn choose_action(&mut self) {
        if self.fighter.action == Action::Free {
            self.face_held_direction();
            // Jumping comes first so that a jump and an attack pressed together both happen.
            self.try_jump();
            self.try_drop_through();
        }
        if self.fighter.action == Action::Free {
            let _ = [Button::Defend, Button::Special, Button::Heavy, Button::Light]
                .into_iter()
                .any(|button| self.try_move(button, button.input()));
        } else {
            self.try_cancel_into_light();
        }
    }

    fn nearest_foe(&self) -> Stance {
        let centre = self.stances[self.player].centre();
        self.stances[nearest_foe(self.setup, self.player, centre, self.facing, |foe| self.stances[foe])]
    }

    fn face_held_direction(&mut self) {
        let direction = self.fighter.controls.held.direction();
        if direction != 0.0 {
            self.fighter.facing = direction;
        }
    }
}
