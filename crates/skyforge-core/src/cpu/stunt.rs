//! A jump with everything in it: wall jumps, air jumps, the rising heavy, a dodge, a glide and a ledge.
//!
//! A stunt's input depends only on its own fighter. So the computer rehearses one with the game's own movement, and
//! makes it only if that ended well.

use glam::Vec2;

use super::Situation;
use super::travel::towards;
use crate::sim::{Action, Fighter, Rehearsal};
use crate::{Button, Input};

const LONGEST_TICKS: u16 = 330;
/// It is at a place when this near.
const NEAR: f32 = 10.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Start {
    Jump,
    /// It runs off the edge, or is in the air already.
    Fall,
    DropThrough,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Course {
    pub take_off_x: f32,
    pub start: Start,
    /// It heads here first, to get round something, until it has risen this high or `via_ticks` have passed.
    pub via: Vec2,
    pub via_ticks: u16,
    pub goal: Vec2,
    /// How fast it lets itself fall before it spends its next way up.
    pub patience: f32,
    /// How steeply it expects to come down on the goal, as height for each pixel still to go.
    pub slope: f32,
    /// Whether its heavy goes forwards rather than up.
    pub lunges: bool,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Stunt {
    course: Course,
    ticks: u16,
    air_ticks: u16,
    has_set_off: bool,
}

impl Stunt {
    pub fn new(course: Course) -> Self {
        Self { course, ticks: 0, air_ticks: 0, has_set_off: false }
    }

    /// `None` once it has landed, caught a ledge or been stopped.
    pub fn input(&mut self, me: &Fighter) -> Option<Input> {
        self.ticks += 1;
        let has_arrived = me.grounded && self.air_ticks > 0 || me.action == Action::Hanging;
        if has_arrived || me.is_reeling() || !me.is_in_play() || self.ticks > LONGEST_TICKS {
            return None;
        }
        Some(if me.grounded { self.run_up(me) } else { self.fly(me) })
    }

    fn run_up(&mut self, me: &Fighter) -> Input {
        let Course { take_off_x, start, via, .. } = self.course;
        self.has_set_off |= (take_off_x - me.position.x).abs() < NEAR;
        match start {
            _ if !self.has_set_off => towards(take_off_x - me.position.x),
            Start::Jump => towards(via.x - me.position.x) | press(me, Input::JUMP),
            Start::Fall => towards(via.x - me.position.x),
            Start::DropThrough => Input::DOWN,
        }
    }

    fn fly(&mut self, me: &Fighter) -> Input {
        let (course, feet) = (&mut self.course, me.position);
        self.air_ticks += 1;
        if feet.y <= course.via.y && me.velocity.y < 0.0 {
            course.via_ticks = 0;
        }
        let heading = if self.air_ticks < course.via_ticks { course.via } else { course.goal };
        let to_go = heading.x - feet.x;
        let rest = to_go - 5.0 * me.velocity.x;
        let step = if rest.abs() < NEAR { Input::NONE } else { towards(rest) };
        let is_short = feet.y > heading.y - course.slope * to_go.abs();
        let has_jump = me.has_air_jump() || me.has_wall_jump();
        let wants_lift = is_short && me.action == Action::Free && me.velocity.y > course.patience;
        if me.jumping {
            step | Input::JUMP
        } else if wants_lift && has_jump {
            step | press(me, Input::JUMP)
        } else if wants_lift && !me.is_spent_in_air(Button::Heavy) {
            press(me, Input::HEAVY) | if course.lunges { step } else { Input::NONE }
        } else if me.action == Action::Move(Button::Heavy) && me.action_ticks < 4 && !course.lunges {
            // A direction now would turn the rise into a lunge.
            Input::NONE
        } else if is_short && !has_jump && me.handling.glide_speed.is_some() {
            step | Input::JUMP
        } else if wants_lift && feet.y < heading.y {
            step | press(me, Input::DEFEND)
        } else {
            step
        }
    }
}

fn press(me: &Fighter, control: Input) -> Input {
    if me.controls.held.holds(control) { Input::NONE } else { control }
}

impl Situation<'_> {
    /// Where `course` would leave its fighter, if on its feet or on a ledge.
    pub(super) fn rehearse(&self, course: Course) -> Option<Fighter> {
        let (mut stunt, mut rehearsal) = (Stunt::new(course), Rehearsal::new(self.setup, self.player, self.me));
        while let Some(input) = stunt.input(&rehearsal.fighter) {
            if !rehearsal.step(input) {
                return None;
            }
        }
        Some(rehearsal.fighter).filter(|me| me.grounded || me.action == Action::Hanging)
    }
}
