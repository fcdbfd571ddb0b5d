//! The camera: it follows the fighters on an open layout, shakes at impacts and zooms in on knockouts.

mod auto_zoom;
mod fold;
mod follow;
mod lens;
mod subjects;
mod view;
mod viewport;

use glam::Vec2;
use skyforge_core::Match;

pub use self::fold::Split;
pub use self::follow::Follow;
pub use self::lens::{Lens, MAX_SCALE, MIN_SCALE};
pub(crate) use self::subjects::nearest_ground;
pub use self::view::View;
pub use self::viewport::Viewport;
use crate::ARENA;
use crate::ease::{approach, wave};

const LARGEST_SHAKE: f32 = 13.0;
const SHAKE_FADE_PER_SECOND: f32 = 2.6;

/// How the playfield is shown: magnified by `zoom` about `focus`, then moved by `shake`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct CameraEffects {
    pub zoom: f32,
    pub focus: Vec2,
    pub shake: Vec2,
}

impl CameraEffects {
    pub const NONE: Self = Self { zoom: 1.0, focus: Vec2::ZERO, shake: Vec2::ZERO };
}

#[derive(Default)]
pub struct Camera {
    /// `None` in a walled arena, which always fits the screen.
    pub follow: Option<Follow>,
    /// From 0 to 1; the shake goes with its square, so that it dies down smoothly.
    trauma: f32,
    extra_zoom: f32,
    target_extra_zoom: f32,
    hold_seconds: f32,
    focus: Vec2,
    target_focus: Vec2,
    clock: f32,
}

impl Camera {
    pub fn new(fight: &Match) -> Self {
        Self { follow: Follow::new(fight), ..Self::default() }
    }

    /// `strength` runs from 0 to 1.
    pub fn shake(&mut self, strength: f32) {
        self.trauma = self.trauma.max(strength.min(1.0));
    }

    /// Closes in on `focus` for a while.
    pub fn zoom(&mut self, focus: Vec2, zoom: f32, seconds: f32) {
        // A focus inside a walled arena keeps its edges off the screen.
        let inside = focus.clamp(Vec2::new(-ARENA.x / 2.0, 0.0), Vec2::new(ARENA.x / 2.0, ARENA.y));
        self.target_focus = if self.follow.is_some() { focus } else { inside };
        if self.extra_zoom == 0.0 {
            self.focus = self.target_focus;
        }
        (self.target_extra_zoom, self.hold_seconds) = (zoom - 1.0, seconds);
    }

    /// Plays the effects, in real time. [`Follow`] goes by match time.
    pub fn advance(&mut self, seconds: f32) {
        self.clock += seconds;
        self.trauma = (self.trauma - SHAKE_FADE_PER_SECOND * seconds).max(0.0);
        self.hold_seconds -= seconds;
        self.focus = self.focus.lerp(self.target_focus, approach(0.0, 1.0, 0.12, seconds));
        self.extra_zoom = if self.hold_seconds > 0.0 {
            approach(self.extra_zoom, self.target_extra_zoom, 0.06, seconds)
        } else if self.extra_zoom > 0.0005 {
            approach(self.extra_zoom, 0.0, 0.08, seconds)
        } else {
            0.0
        };
    }

    pub fn effects(&self) -> CameraEffects {
        let tremor = Vec2::new(wave(self.clock, 0.073), wave(self.clock + 0.01, 0.059) * 0.75);
        CameraEffects {
            zoom: 1.0 + self.extra_zoom,
            focus: self.focus,
            shake: tremor * LARGEST_SHAKE * self.trauma * self.trauma,
        }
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
        let effects = camera.effects();
        assert!(effects.zoom > 1.1 && effects.shake.length() > 1.0 && effects.focus.x == 640.0);
        (0..90).for_each(|_| camera.advance(1.0 / 60.0));
        assert_eq!((camera.effects().zoom, camera.effects().shake), (1.0, Vec2::ZERO));
    }
}
