//! The three figures that set one fighter's body apart from another's.

use std::ops::RangeInclusive;

/// In a [`crate::Design`] each is a whole number of hundredths from 0.6 to 1.3, and they come to 2.7 at most.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stats {
    pub power: f32,
    pub speed: f32,
    pub toughness: f32,
}

impl Stats {
    /// What the built-in fighters have on average, and so what makes an even match with them.
    pub const TYPICAL_SUM: f32 = 2.6;
    /// The limits of each, in hundredths.
    pub const POINTS: RangeInclusive<u8> = 60..=130;
    /// The budget that the three share.
    pub const MOST_POINTS: u32 = 270;
    const AVERAGE: f32 = 0.9;
    pub(super) const EVEN: Self = Self { power: Self::AVERAGE, speed: Self::AVERAGE, toughness: Self::AVERAGE };

    /// From power, speed and toughness in hundredths.
    pub fn from_points(points: [u8; 3]) -> Self {
        let [power, speed, toughness] = points.map(|points| f32::from(points) / 100.0);
        Self { power, speed, toughness }
    }

    pub fn points(self) -> [u8; 3] {
        let stats = [self.power, self.speed, self.toughness];
        stats.map(|stat| (if stat.is_nan() { Self::AVERAGE } else { stat } * 100.0 + 0.5) as u8)
    }

    /// An excess comes off each in turn, which keeps their order.
    pub(super) fn repaired(self) -> Self {
        let (least, most) = Self::POINTS.into_inner();
        let mut points = self.points().map(|points| points.clamp(least, most));
        let mut turn = 0;
        while points.iter().map(|&points| u32::from(points)).sum::<u32>() > Self::MOST_POINTS {
            points[turn % 3] = least.max(points[turn % 3] - 1);
            turn += 1;
        }
        Self::from_points(points)
    }

    /// How much a stat multiplies what it governs. `weight` makes a point of each worth about the same.
    pub(super) fn multiplier(stat: f32, weight: f32) -> f32 {
        1.0 + (stat - Self::AVERAGE) * weight
    }
}
