//! Which part of the world is on the screen.

use glam::Vec2;

use super::Viewport;

/// The world's point `centre` is in the middle of the screen, magnified by `scale`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct View {
    pub centre: Vec2,
    pub scale: f32,
    pub viewport: Viewport,
}

impl View {
    pub fn to_screen(self, point: Vec2) -> Vec2 {
        (point - self.centre) * self.scale + self.viewport.size / 2.0
    }

    /// The nearest point to `point` that is below the HUD and `inset` screen pixels inside the picture.
    pub fn nearest_seen(self, point: Vec2, inset: f32) -> Vec2 {
        let Viewport { size, hud_height, .. } = self.viewport;
        let on_screen = self.to_screen(point).max(Vec2::new(inset, hud_height + inset)).min(size - inset);
        (on_screen - size / 2.0) / self.scale + self.centre
    }

    /// Magnified further, with `focus` staying where it is on the screen.
    pub fn zoomed(self, focus: Vec2, zoom: f32) -> Self {
        Self { centre: focus + (self.centre - focus) / zoom, scale: self.scale * zoom, ..self }
    }
}
