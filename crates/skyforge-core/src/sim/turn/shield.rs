//! Raising, holding and dropping the shield.

use super::Turn;
use crate::content::{Defence, ShieldRules};
use crate::sim::{Action, Event, Fighter};
use crate::{Input, TICKS_PER_SECOND};

const SECONDS_PER_TICK: f32 = 1.0 / TICKS_PER_SECOND as f32;

impl Turn<'_> {
    pub(super) fn tick_shield(&mut self) {
        let Defence::Shield(rules) = &self.setup.rules.defence else { return };
        let fighter = &mut *self.fighter;
        let held = fighter.controls.held.holds(Input::DEFEND);
        fighter.shield_spent &= held;
        match fighter.action {
            Action::Free | Action::ShieldDrop if held && !fighter.shield_spent && fighter.shield > rules.minimum => {
                fighter.begin(Action::Shield, 0);
                self.events.report(Event::ShieldRaised { player: self.player });
            }
            Action::Shield if !held => fighter.begin(Action::ShieldDrop, rules.drop_ticks),
            _ => {}
        }
        if fighter.is_shielding() {
            self.face_held_direction();
            self.drain_shield(rules);
        } else {
            fighter.shield = (fighter.shield + rules.regain_per_second * SECONDS_PER_TICK).min(Fighter::FULL_SHIELD);
        }
    }

    fn drain_shield(&mut self, rules: &ShieldRules) {
        let fighter = &mut *self.fighter;
        fighter.shield -= rules.drain_per_second * SECONDS_PER_TICK;
        if fighter.shield > rules.minimum {
            return;
        }
        fighter.shield_spent = true;
        if fighter.shield_strain_ticks > 0 {
            fighter.begin(Action::Dazed, rules.break_stun_ticks);
            self.events.report(Event::ShieldBroke { player: self.player });
        } else {
            fighter.begin(Action::ShieldDrop, rules.drop_ticks);
        }
    }
}
