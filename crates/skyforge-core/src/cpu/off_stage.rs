//! What it has decided about a launch, a ledge or a foe off the stage. The higher its level, the more of this it does.

use super::Situation;
use super::level::Skill;
use super::planner::Rng;
use super::stunt::Course;
use crate::Input;

/// It looks for a way home this often, until it has one.
const RETHINK_TICKS: u32 = 8;
/// The share of its chances on which the top level jumps out at a foe, who could otherwise count on it.
const DARING: f32 = 0.6;

#[derive(Clone, Debug, Default)]
pub(super) struct OffStage {
    /// Whether it keeps its head in this launch. It is decided as the launch begins.
    is_composed: Option<bool>,
    /// Whether it will go out after the foe who is off the stage now.
    dares: Option<bool>,
    /// It left the stage to do so, and has not landed since.
    pub is_intercepting: bool,
    /// How long it will hang from this ledge.
    hang_ticks: Option<u16>,
}

impl OffStage {
    /// Call it on every tick, before the rest.
    pub fn update(&mut self, situation: &Situation, skill: &Skill, rng: &mut Rng) {
        let (me, foe) = (situation.me, situation.observation.foe);
        if situation.setup.rules.launches.is_none() {
            return;
        }
        if me.grounded || me.ledge().is_some() {
            (self.is_composed, self.is_intercepting) = (None, false);
        } else if me.is_reeling() {
            self.is_composed.get_or_insert_with(|| rng.unit() < skill.edge_craft);
            (self.dares, self.is_intercepting) = (Some(false), false);
        }
        if foe.grounded {
            self.dares = None;
        } else if foe.is_flying_from_blow() {
            self.dares.get_or_insert_with(|| rng.unit() < DARING * skill.edge_craft * skill.edge_craft);
        }
    }

    /// What to hold while it is launched or hanging.
    pub fn hold_on(&mut self, situation: &Situation, skill: &Skill, rng: &mut Rng) -> Option<Input> {
        let me = situation.me;
        let Some(ledge) = me.ledge() else {
            self.hang_ticks = None;
            let steers = self.is_composed == Some(true) && usize::from(me.action_ticks) >= skill.delay_ticks / 2;
            let held = || if steers { situation.steer_launch() } else { Input::NONE };
            return situation.is_in_a_dangerous_launch().then(held);
        };
        // It varies its timing only when someone is there to read it.
        let spread = if situation.is_guarded(ledge.corner) { 24 } else { 1 } + skill.hesitation_ticks / 3;
        let wait = *self.hang_ticks.get_or_insert_with(|| 6 + rng.below(spread) as u16);
        let is_time = me.action_ticks >= wait && me.climb_progress().is_none_or(|progress| progress == 0.0);
        Some(if is_time { situation.press(situation.way_up(ledge, rng)) } else { Input::NONE })
    }

    /// Whether it is going out after its target.
    pub fn intercepts(&mut self, situation: &Situation) -> bool {
        let goes = self.dares == Some(true) && (situation.me.grounded || self.is_intercepting);
        let goes = goes && situation.can_intercept();
        if self.is_intercepting && !goes {
            self.dares = Some(false);
        }
        self.is_intercepting |= goes;
        goes
    }

    /// A rehearsed way back to the stage. Without one it only heads for the nearest surface.
    pub fn way_home(&self, situation: &Situation, rng: &mut Rng) -> Option<Course> {
        let is_returning = self.is_composed == Some(true) || self.is_intercepting && self.dares != Some(true);
        let is_due = situation.me.action_ticks == 0 || situation.tick.is_multiple_of(RETHINK_TICKS);
        (is_returning && is_due && situation.is_free() && situation.is_off_stage()).then(|| situation.way_home(rng))?
    }
}
