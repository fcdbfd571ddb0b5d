//! One tick as the computer sees it.

use glam::Vec2;

use super::NavGraph;
use super::perception::{Observation, Sight};
use super::planner::Tactics;
use crate::content::{Move, Setup, Slot};
use crate::sim::{Action, Fighter};
use crate::{Input, PlayerId};

/// What it knows in one tick: its own fighter as it is, and the others as they were.
#[derive(Clone, Copy)]
pub(super) struct Situation<'a> {
    pub setup: &'a Setup,
    pub graph: &'a NavGraph,
    pub footing: Option<usize>,
    pub player: PlayerId,
    pub tick: u32,
    pub me: &'a Fighter,
    pub sight: Sight<'a>,
    /// Of its target.
    pub observation: Observation<'a>,
    pub tactics: Tactics,
    /// A surface to go to instead of the foe's.
    pub vantage: Option<usize>,
    /// Whether it is going off the stage after its target.
    pub is_intercepting: bool,
    pub last_input: Input,
}

impl<'a> Situation<'a> {
    /// The same tick, if another fighter were its target.
    pub fn about(&self, observation: Observation<'a>) -> Self {
        Self { observation, ..*self }
    }

    /// The same tick for each foe who is still in the match, its target first.
    pub fn about_each_foe(&self) -> impl Iterator<Item = Self> {
        let others = self.setup.foes(self.player).filter(|&foe| foe != self.observation.player);
        let others = others.map(|foe| self.sight.of(foe)).filter(|seen| !seen.foe.is_defeated());
        [self.observation].into_iter().chain(others).map(|seen| self.about(seen))
    }

    /// Where it believes the foe's feet will be.
    pub fn foe_at(&self, ticks: f32) -> Vec2 {
        self.observation.foe_at(self.setup, ticks) + Vec2::X * self.tactics.misjudgement
    }

    pub fn distance(&self) -> f32 {
        self.foe_at(0.0).distance(self.me.position)
    }

    pub fn is_off_stage(&self) -> bool {
        !self.me.grounded && self.graph.under(self.me.position).is_none()
    }

    /// Whether a press now would act on this tick.
    pub fn is_free(&self) -> bool {
        let me = self.me;
        let is_ending =
            me.action_length > 0 && me.action_ticks + 1 >= me.action_length && me.action != Action::Blockstun;
        let cancels = me
            .current_move(self.setup, self.player)
            .is_some_and(|doing| doing.cancels_into_light && me.action_ticks >= doing.windup_ticks);
        me.action == Action::Free || is_ending || cancels
    }

    /// Only sideways: any other press would be remembered and come out too late.
    pub fn steer_while_busy(&self, spacing: f32) -> Input {
        let wanted = if self.me.grounded { Input::NONE } else { self.approach(spacing * 0.6) };
        Input::from_bits(wanted.bits() & (Input::LEFT | Input::RIGHT).bits()) | self.keep_jumping()
    }

    pub fn can_use(&self, slot: Slot) -> bool {
        let is_spent = |chosen: &Move| chosen.once_per_air && self.me.spent_in_air[slot.button as usize];
        self.me.cooldown_ticks(slot.button) == 0
            && self.setup.move_in(self.player, slot).is_some_and(|chosen| !is_spent(chosen))
    }

    /// How long to keep the button down: for as long as the foe can do nothing about it.
    pub fn ticks_to_charge(&self, chosen: &Move) -> u32 {
        let spare = self.observation.busy_ticks().max(self.distance() / 16.0) - f32::from(chosen.windup_ticks);
        if chosen.charge_ticks == 0 {
            0
        } else {
            u32::from(chosen.windup_ticks + (spare as u16).min(chosen.charge_ticks))
        }
    }

    /// A control that is already down has to be let go for a tick first.
    pub fn press(&self, control: Input) -> Input {
        if self.last_input.holds(control) { Input::NONE } else { control }
    }
}
