//! Taps made while another finger is down, for which a browser sends no click.

use glam::Vec2;

/// A finger that strays this many pixels from where it landed is sliding.
const SLIDE_DISTANCE: f32 = 16.0;

struct Press<Button> {
    finger: i32,
    landed_at: Vec2,
    button: Button,
}

pub struct Taps<Button> {
    presses: Vec<Press<Button>>,
    /// Whether a second finger has landed since the screen was last untouched.
    pub is_crowded: bool,
}

impl<Button> Default for Taps<Button> {
    fn default() -> Self {
        Self { presses: Vec::new(), is_crowded: false }
    }
}

impl<Button> Taps<Button> {
    pub fn land(&mut self, finger: i32, is_alone: bool, landed_at: Vec2, button: Option<Button>) {
        self.is_crowded = !is_alone;
        self.cancel(finger);
        self.presses.extend(button.map(|button| Press { finger, landed_at, button }));
    }

    pub fn slide(&mut self, finger: i32, point: Vec2) {
        self.presses.retain(|press| press.finger != finger || press.landed_at.distance(point) < SLIDE_DISTANCE);
    }

    pub fn cancel(&mut self, finger: i32) {
        self.presses.retain(|press| press.finger != finger);
    }

    /// The button to click, if this ends a tap that the browser ignores.
    pub fn lift(&mut self, finger: i32) -> Option<Button> {
        let index = self.presses.iter().position(|press| press.finger == finger)?;
        Some(self.presses.swap_remove(index).button).filter(|_| self.is_crowded)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn two_fingers_down() -> Taps<&'static str> {
        let mut taps = Taps::default();
        taps.land(1, true, Vec2::ZERO, Some("Mute"));
        taps.land(2, false, Vec2::ZERO, Some("Resume"));
        taps
    }

    #[test]
    fn each_of_two_fingers_taps_once_and_a_lone_one_is_left_to_the_browser() {
        let mut taps = two_fingers_down();
        taps.slide(2, Vec2::splat(4.0));
        assert_eq!([2, 2, 1].map(|finger| taps.lift(finger)), [Some("Resume"), None, Some("Mute")]);
        taps.land(3, true, Vec2::ZERO, Some("Mute"));
        assert_eq!(taps.lift(3), None);
    }

    #[test]
    fn a_slide_a_scroll_and_a_finger_that_landed_elsewhere_are_not_taps() {
        let mut taps = two_fingers_down();
        taps.land(3, false, Vec2::ZERO, None);
        taps.slide(1, Vec2::splat(40.0));
        taps.slide(1, Vec2::ZERO);
        taps.cancel(2);
        assert_eq!([1, 2, 3].map(|finger| taps.lift(finger)), [None; 3]);
    }
}
