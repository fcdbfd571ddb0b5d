//! Geometry that gives the same bits on every target.

use glam::Vec2;

/// The unit vector `degrees` clockwise from straight ahead, so that -90 is up.
pub fn heading(degrees: f32) -> Vec2 {
    let (sin, cos) = libm::sincosf(degrees.to_radians());
    Vec2::new(cos, sin)
}

/// The sign of `value`, or `fallback` at zero. `signum` would tell -0 from 0 and favour one side.
pub fn sign_or(value: f32, fallback: f32) -> f32 {
    if value == 0.0 { fallback } else { value.signum() }
}

/// Turns a vector written for a fighter who faces right into one for `facing`, or back.
pub fn faced(vector: Vec2, facing: f32) -> Vec2 {
    Vec2::new(vector.x * facing, vector.y)
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rect {
    pub min: Vec2,
    pub max: Vec2,
}

impl Rect {
    pub fn around(centre: Vec2, half_size: Vec2) -> Self {
        Self { min: centre - half_size, max: centre + half_size }
    }

    pub fn moved(self, by: Vec2) -> Self {
        Self { min: self.min + by, max: self.max + by }
    }

    pub fn grown(self, margin: f32) -> Self {
        Self { min: self.min - margin, max: self.max + margin }
    }

    pub fn nearest_to(self, point: Vec2) -> Vec2 {
        point.clamp(self.min, self.max)
    }

    pub fn touches_circle(self, centre: Vec2, radius: f32) -> bool {
        self.nearest_to(centre).distance_squared(centre) <= radius * radius
    }

    pub fn overlaps(self, other: Self) -> bool {
        self.min.cmplt(other.max).all() && other.min.cmplt(self.max).all()
    }

    /// Whether the segment from the origin to `end` touches this rectangle.
    pub fn touches_spoke(self, end: Vec2) -> bool {
        let spans_meet = end.min(Vec2::ZERO).cmple(self.max).all() && self.min.cmple(end.max(Vec2::ZERO)).all();
        let (centre, half_size) = ((self.min + self.max) / 2.0, (self.max - self.min) / 2.0);
        spans_meet && end.perp_dot(centre).abs() <= end.perp().abs().dot(half_size)
    }
}
