//! The part of the stage that the board shows.

use glam::Vec2;

const CLOSEST: f32 = 4.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Zoom {
    pub factor: f32,
    /// The point of the world at the board's top left.
    pub corner: Vec2,
}

impl Zoom {
    pub const WHOLE: Self = Self { factor: 1.0, corner: Vec2::new(-620.0, 100.0) };
    /// Of the whole view. The style sheet has its shape too.
    pub const SIZE: Vec2 = Vec2::new(1240.0, 640.0);

    /// The point of the world at `place`, which is in board widths from the board's top left.
    pub fn world(self, place: Vec2) -> Vec2 {
        self.corner + place * self.width()
    }

    /// How much of the world the board's width takes in.
    pub fn width(self) -> f32 {
        Self::SIZE.x / self.factor
    }

    /// Magnified `times` more, with what was at `from` now at `to`.
    pub fn pinched(self, from: Vec2, to: Vec2, times: f32) -> Self {
        let factor = (self.factor * times).clamp(1.0, CLOSEST);
        Self { factor, corner: self.world(from) - to * Self::SIZE.x / factor }.within_bounds()
    }

    /// Moved no more than it takes to show `point` clear of the edges.
    pub fn showing(self, point: Vec2) -> Self {
        let size = Self::SIZE / self.factor;
        Self { corner: self.corner.clamp(point - size * 0.85, point - size * 0.15), ..self }.within_bounds()
    }

    fn within_bounds(self) -> Self {
        let furthest = Self::WHOLE.corner + (Self::SIZE - Self::SIZE / self.factor);
        Self { corner: self.corner.clamp(Self::WHOLE.corner, furthest), ..self }
    }
}
