//! Surviving a launch: steering it, coming back high or low, and leaving the ledge.

use glam::Vec2;

use super::Situation;
use super::planner::Rng;
use super::stunt::{Course, Start};
use super::travel::{inside, towards};
use crate::Input;
use crate::content::Ledge;

/// A slower launch is part of a combo, and is no danger in itself.
const DANGEROUS_SPEED: f32 = 9.0;
/// A foe this near a ledge is guarding it.
const GUARDING: f32 = 150.0;
/// How many ways home it rehearses at a time.
const IDEAS: usize = 4;

impl Situation<'_> {
    pub(super) fn is_in_a_dangerous_launch(&self) -> bool {
        self.me.is_flying_from_blow() && (self.me.velocity.length() > DANGEROUS_SPEED || self.is_off_stage())
    }

    /// Back towards the stage, under the top blast line, and up if it is falling past the edge.
    pub(super) fn steer_launch(&self) -> Input {
        let (me, feet) = (self.me, self.me.position);
        let rest = feet + Vec2::X * me.velocity.x * 15.0;
        let home = inside(&self.graph.surfaces[self.graph.nearest(rest)], rest.x);
        let apex = feet.y + me.velocity.y * me.velocity.y.abs() / (2.0 * me.handling.gravity);
        // A press that is still remembered when the stun ends would spend the air jump.
        let can_hold_jump = self.last_input.holds(Input::JUMP) || me.action_ticks + 8 < me.action_length;
        let vertical = if me.velocity.y < 0.0 && apex < self.setup.rules.bounds.top + 120.0 {
            Input::DOWN
        } else if me.velocity.y > 0.0 && home != rest.x && can_hold_jump {
            Input::JUMP
        } else {
            Input::NONE
        };
        towards(home - rest.x) | vertical
    }

    /// A way back that it has rehearsed. It tries for the ledge more often when a foe waits above.
    pub(super) fn way_home(&self, rng: &mut Rng) -> Option<Course> {
        let feet = self.me.position;
        let surface = &self.graph.surfaces[self.graph.nearest(feet)];
        let landing = Vec2::new(inside(surface, feet.x), surface.top);
        let is_free = |ledge: &Ledge| self.sight.fighters.iter().all(|other| other.ledge() != Some(*ledge));
        let ledge = self.setup.layout.ledges().filter(is_free).find(|ledge| {
            (feet.x - ledge.corner.x) * ledge.side > 0.0 && (ledge.corner.x - landing.x).abs() < GUARDING
        });
        let goes_low = rng.unit() < if self.is_guarded(landing) { 0.6 } else { 0.3 };
        let mut ways = (0..IDEAS).map(|idea| match ledge.filter(|_| goes_low == (idea < IDEAS / 2)) {
            // It lets itself fall below the ledge, so that its jump ends there.
            Some(ledge) => {
                let goal = ledge.hanging_place(self.me.height()) + Vec2::Y * *rng.pick(&[10.0, 50.0, 90.0]);
                course(goal, *rng.pick(&[0.2, 0.7]), false)
            }
            None => course(landing - Vec2::Y * 20.0, *rng.pick(&[0.3, 1.0, 2.0]), rng.unit() < 0.3),
        });
        ways.find(|&way| self.rehearse(way).is_some())
    }

    /// What to press to leave `ledge`.
    pub(super) fn way_up(&self, ledge: Ledge, rng: &mut Rng) -> Input {
        let climb = towards(-ledge.side);
        // With friendly fire on, an attack made blind could hit a teammate.
        let attack = if self.setup.rules.friendly_fire { Input::DEFEND } else { Input::LIGHT };
        if self.is_guarded(ledge.corner) {
            *rng.pick(&[attack, attack, Input::DEFEND, Input::JUMP, climb])
        } else {
            *rng.pick(&[climb, Input::JUMP])
        }
    }

    pub(super) fn is_guarded(&self, place: Vec2) -> bool {
        self.about_each_foe().any(|foe| foe.foe_at(0.0).distance(place) < GUARDING)
    }
}

fn course(goal: Vec2, slope: f32, lunges: bool) -> Course {
    Course { take_off_x: goal.x, start: Start::Fall, via: goal, via_ticks: 0, goal, patience: 0.0, slope, lunges }
}
