//! The area a weapon sweeps. The renderer draws the same sector, so what is seen is what hits.

use glam::Vec2;

use crate::math::{Rect, heading};

/// A sector around the fighter's centre. Angles are degrees clockwise from straight ahead, so -90 is up.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Swing {
    pub from_degrees: f32,
    pub to_degrees: f32,
    pub reach: f32,
}

impl Swing {
    /// Whether it touches `target`, which is given from the centre of a fighter who faces right.
    pub(crate) fn touches(self, target: Rect) -> bool {
        let nearest = target.nearest_to(Vec2::ZERO);
        let distance = nearest.length();
        if distance > self.reach {
            return false;
        }
        let middle = heading((self.from_degrees + self.to_degrees) / 2.0);
        let half_spread = (self.to_degrees - self.from_degrees).abs() / 2.0;
        // A rectangle whose nearest point is outside the angle can only meet the sector across one of its edges.
        half_spread >= 180.0
            || nearest.dot(middle) >= distance * heading(half_spread).x
            || target.touches_spoke(heading(self.from_degrees) * self.reach)
            || target.touches_spoke(heading(self.to_degrees) * self.reach)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn touches(from_degrees: f32, to_degrees: f32, x: f32, y: f32) -> bool {
        Swing { from_degrees, to_degrees, reach: 50.0 }.touches(Rect::around(Vec2::new(x, y), Vec2::splat(10.0)))
    }

    #[test]
    fn touches_what_is_within_its_reach_and_angle() {
        assert!(touches(-45.0, 45.0, 59.0, 0.0));
        assert!(!touches(-45.0, 45.0, 61.0, 0.0));
        assert!(!touches(-45.0, 45.0, -30.0, 0.0));
        assert!(!touches(-45.0, 45.0, 0.0, -40.0));
        assert!(touches(20.0, -100.0, 0.0, -40.0));
        assert!(touches(0.0, 360.0, -55.0, 0.0));
    }

    #[test]
    fn an_edge_catches_a_corner() {
        assert!(touches(-45.0, 45.0, 15.0, -30.0));
        assert!(!touches(-45.0, 45.0, 9.0, -30.0));
    }
}
