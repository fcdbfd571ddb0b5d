//! Screen shake and the knockout zoom.

use glam::Vec2;

use super::ARENA;
use super::ease::{approach, wave};

const LARGEST_SHAKE: f32 = 13.0;
const SHAKE_FADE_PER_SECOND: f32 = 2.6;

/// How the playfield is shown: magnified by `zoom` about `focus`, then moved by `shake`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Framing {
    pub zoom: f32,
    pub focus: Vec2,
    pub shake: Vec2,
}

impl Framing {
    pub const STILL: Self = Self { zoom: 1.0, focus: Vec2::ZERO, shake: Vec2::ZERO };
}

#[derive(Default)]
pub struct Camera {
    /// From 0 to 1; the shake goes with its square, so that it dies down smoothly.
    jolt: f32,
    closeness: f32,
    wanted_closeness: f32,
    hold_seconds: f32,
    focus: Vec2,
    wanted_focus: Vec2,
    clock: f32,
}

impl Camera {
    /// `strength` runs from 0 to 1.
    pub fn shake(&mut self, strength: f32) {
        self.jolt = self.jolt.max(strength).min(1.0);
    }

    /// Closes in on `focus` for a while.
    pub fn zoom(&mut self, focus: Vec2, zoom: f32, seconds: f32) {
        // A focus inside the arena keeps its edges off the screen.
        let half_width = ARENA.x / 2.0;
        self.wanted_focus = focus.max(Vec2::new(-half_width, 0.0)).min(Vec2::new(half_width, ARENA.y));
        if self.closeness == 0.0 {
            self.focus = self.wanted_focus;
        }
        (self.wanted_closeness, self.hold_seconds) = (zoom - 1.0, seconds);
    }

    pub fn advance(&mut self, seconds: f32) {
        self.clock += seconds;
        self.jolt = (self.jolt - SHAKE_FADE_PER_SECOND * seconds).max(0.0);
        self.hold_seconds -= seconds;
        self.focus = self.focus.lerp(self.wanted_focus, approach(0.0, 1.0, 0.12, seconds));
        self.closeness = if self.hold_seconds > 0.0 {
            approach(self.closeness, self.wanted_closeness, 0.06, seconds)
        } else if self.closeness > 0.0005 {
            approach(self.closeness, 0.0, 0.08, seconds)
        } else {
            0.0
        };
    }

    pub fn framing(&self) -> Framing {
        let tremor = Vec2::new(wave(self.clock, 0.073), wave(self.clock + 0.01, 0.059) * 0.75);
        Framing { zoom: 1.0 + self.closeness, focus: self.focus, shake: tremor * LARGEST_SHAKE * self.jolt * self.jolt }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn shake_and_zoom_come_and_then_go_completely() {
        let mut camera = Camera::default();
        camera.shake(1.0);
        camera.zoom(Vec2::new(9000.0, 300.0), 1.2, 0.3);
        camera.advance(0.1);
        let framing = camera.framing();
        assert!(framing.zoom > 1.1 && framing.shake.length() > 1.0 && framing.focus.x == 640.0);
        (0..90).for_each(|_| camera.advance(1.0 / 60.0));
        assert_eq!((camera.framing().zoom, camera.framing().shake), (1.0, Vec2::ZERO));
    }
}
