//! Works out what each finger holds from where the on-screen buttons are, forgiving a thumb that nobody is watching.

use glam::Vec2;
use skyforge_core::{Input, MOST_PLAYERS, PlayerId};

/// A finger that lands this many CSS pixels from a button still presses it.
const LANDING_REACH: f32 = 16.0;
/// A finger that is already down can drift this far from its pad before it lets go.
const DRIFT_REACH: f32 = 30.0;
/// A finger this near both an arrow and Jump holds the two, so that one thumb can make a running jump.
const SEAM_REACH: f32 = 11.0;

/// A finger whose buttons have moved keeps its hold until it moves this far itself.
const RESTING_REACH: f32 = 16.0;

/// A button's place on the screen.
#[derive(Clone, Copy, Debug)]
pub struct Target {
    pub player: PlayerId,
    pub control: Input,
    pub centre: Vec2,
    pub size: Vec2,
}

impl Target {
    fn distance(&self, point: Vec2) -> f32 {
        ((point - self.centre).abs() - self.size / 2.0).max(Vec2::ZERO).length()
    }

    fn shares_seam_with(&self, other: &Self) -> bool {
        let both = self.control | other.control;
        both == Input::JUMP | Input::LEFT || both == Input::JUMP | Input::RIGHT
    }
}

struct Finger {
    id: i32,
    /// The player it landed for. However far it slides, it never presses the other's buttons.
    player: PlayerId,
    held: Input,
    point: Vec2,
    /// Whether the buttons have moved while it lay at `point`.
    is_stranded: bool,
}

#[derive(Default)]
pub struct Fingers {
    pub targets: Vec<Target>,
    down: Vec<Finger>,
}

impl Fingers {
    /// Returns whether the finger pressed anything.
    pub fn land(&mut self, id: i32, point: Vec2) -> bool {
        let Some(player) = nearest(&self.targets, point, LANDING_REACH).map(|target| target.player) else {
            return false;
        };
        self.lift(id);
        self.down.push(Finger { id, player, held: Input::NONE, point, is_stranded: false });
        self.slide(id, point);
        true
    }

    pub fn slide(&mut self, id: i32, point: Vec2) {
        let Some(finger) = self.down.iter_mut().find(|finger| finger.id == id) else { return };
        if finger.is_stranded && finger.point.distance(point) < RESTING_REACH {
            return;
        }
        (finger.point, finger.is_stranded) = (point, false);
        let own = self.targets.iter().filter(|target| target.player == finger.player);
        finger.held = nearest(own.clone(), point, DRIFT_REACH).map_or(Input::NONE, |main| {
            let partner = nearest(own.filter(|target| target.shares_seam_with(main)), point, SEAM_REACH);
            main.control | partner.map_or(Input::NONE, |target| target.control)
        });
    }

    /// The buttons have moved, as when a browser's bar appears, and the thumbs on them have not meant to let go.
    pub fn move_targets(&mut self, targets: Vec<Target>) {
        self.targets = targets;
        self.down.iter_mut().for_each(|finger| finger.is_stranded = true);
    }

    pub fn lift(&mut self, id: i32) {
        self.down.retain(|finger| finger.id != id);
    }

    pub fn lift_all(&mut self) {
        self.down.clear();
    }

    pub fn inputs(&self) -> [Input; MOST_PLAYERS] {
        let mut inputs = [Input::NONE; MOST_PLAYERS];
        for finger in &self.down {
            inputs[finger.player] |= finger.held;
        }
        inputs
    }
}

fn nearest<'a>(targets: impl IntoIterator<Item = &'a Target>, point: Vec2, reach: f32) -> Option<&'a Target> {
    let in_reach = targets.into_iter().filter(|target| target.distance(point) <= reach);
    in_reach.min_by(|one, other| one.distance(point).total_cmp(&other.distance(point)))
}

#[cfg(test)]
mod tests {
    use glam::vec2;

    use super::*;

    const NONE: Input = Input::NONE;

    /// Player 1's arrows under a wide Jump, 4 apart, and one of Player 2's buttons to their right.
    fn pads() -> Fingers {
        let target =
            |player, control, x, y, width| Target { player, control, centre: vec2(x, y), size: vec2(width, 50.0) };
        let targets = vec![
            target(PlayerId::One, Input::JUMP, 52.0, 25.0, 104.0),
            target(PlayerId::One, Input::LEFT, 25.0, 79.0, 50.0),
            target(PlayerId::One, Input::RIGHT, 79.0, 79.0, 50.0),
            target(PlayerId::Two, Input::LEFT, 200.0, 79.0, 50.0),
        ];
        Fingers { targets, ..Fingers::default() }
    }

    fn landing(x: f32, y: f32) -> [Input; 2] {
        let mut fingers = pads();
        fingers.land(0, vec2(x, y));
        PlayerId::PAIR.map(|player| fingers.inputs()[player])
    }

    #[test]
    fn a_near_miss_presses_the_nearest_button_and_a_far_one_nothing() {
        assert_eq!(landing(53.0, 90.0), [Input::RIGHT, NONE]);
        assert_eq!(landing(165.0, 90.0), [NONE, Input::LEFT]);
        assert_eq!(landing(140.0, 90.0), [NONE, NONE]);
    }

    #[test]
    fn the_seam_between_an_arrow_and_jump_holds_both() {
        assert_eq!(landing(25.0, 52.0), [Input::LEFT | Input::JUMP, NONE]);
        assert_eq!(landing(55.0, 48.0), [Input::RIGHT | Input::JUMP, NONE]);
    }

    #[test]
    fn a_slide_always_holds_exactly_one_arrow() {
        let mut fingers = pads();
        fingers.land(0, vec2(0.0, 80.0));
        for x in 0..134 {
            fingers.slide(0, vec2(x as f32 + 0.5, 80.0));
            assert_eq!(fingers.inputs()[0], if x < 52 { Input::LEFT } else { Input::RIGHT }, "at {x}");
        }
    }

    #[test]
    fn a_finger_never_crosses_to_the_other_player_and_can_come_back() {
        let mut fingers = pads();
        fingers.land(0, vec2(79.0, 79.0));
        fingers.slide(0, vec2(200.0, 79.0));
        assert_eq!(fingers.inputs()[..2], [NONE, NONE]);
        fingers.slide(0, vec2(79.0, 79.0));
        assert_eq!(fingers.inputs()[..2], [Input::RIGHT, NONE]);
    }

    #[test]
    fn a_resting_finger_keeps_its_hold_when_the_buttons_move_and_then_slides_on_them() {
        let mut fingers = pads();
        fingers.land(0, vec2(79.0, 79.0));
        let raised = fingers.targets.iter().map(|target| Target { centre: target.centre - vec2(0.0, 70.0), ..*target });
        fingers.move_targets(raised.collect());
        fingers.slide(0, vec2(82.0, 81.0));
        assert_eq!(fingers.inputs()[..2], [Input::RIGHT, NONE]);
        fingers.slide(0, vec2(25.0, 15.0));
        assert_eq!(fingers.inputs()[..2], [Input::LEFT, NONE]);
    }

    #[test]
    fn a_button_is_held_until_its_last_finger_lifts() {
        let mut fingers = pads();
        fingers.land(0, vec2(25.0, 79.0));
        fingers.land(1, vec2(30.0, 79.0));
        fingers.lift(0);
        assert_eq!(fingers.inputs()[..2], [Input::LEFT, NONE]);
        fingers.lift(1);
        assert_eq!(fingers.inputs()[..2], [NONE, NONE]);
    }
}
