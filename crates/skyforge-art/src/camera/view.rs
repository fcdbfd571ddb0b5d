//! Which part of the world is on the screen.

use glam::Vec2;

use crate::ARENA;

/// The HUD covers this much of the top of the screen.
pub(super) const HUD_HEIGHT: f32 = 110.0;

/// The world's point `centre` is in the middle of the screen, magnified by `scale`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct View {
    pub centre: Vec2,
    pub scale: f32,
}

impl View {
    pub fn to_screen(self, point: Vec2) -> Vec2 {
        (point - self.centre) * self.scale + ARENA / 2.0
    }

    /// The nearest point to `point` that is below the HUD and `inset` screen pixels inside the picture.
    pub fn nearest_seen(self, point: Vec2, inset: f32) -> Vec2 {
        let on_screen = self.to_screen(point).clamp(Vec2::new(inset, HUD_HEIGHT + inset), ARENA - inset);
        (on_screen - ARENA / 2.0) / self.scale + self.centre
    }

    /// Magnified further, with `focus` staying where it is on the screen.
    pub fn zoomed(self, focus: Vec2, zoom: f32) -> Self {
        Self { centre: focus + (self.centre - focus) / zoom, scale: self.scale * zoom }
    }
}
