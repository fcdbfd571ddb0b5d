//! How closely the Forge's camera looks. It rests between moves, so that the picture does not pump with every jump,
//! and so that the stage can be copied to the screen without being filtered.

use std::ops::RangeInclusive;

use super::ease::approach;

/// It opens a little further than it must, so that the next step does not move it again.
const SPARE: f32 = 0.95;
/// It closes only when there has been room for this long, and for this much more magnification.
const PATIENCE_SECONDS: f32 = 1.0;
const WORTH_CLOSING: f32 = 1.08;
/// A half-life alone would never arrive.
const SLOWEST_CHANGE_PER_SECOND: f32 = 0.05;

pub struct Lens {
    scale: f32,
    goal: f32,
    /// The time since it last chose a goal, and the least scale that fitted in that time.
    watch: (f32, f32),
}

impl Lens {
    pub fn new(scale: f32) -> Self {
        Self { scale, goal: scale, watch: (0.0, f32::MAX) }
    }

    /// Returns the scale. `fitting` is the largest that would show everything.
    pub fn advance(&mut self, fitting: f32, limits: RangeInclusive<f32>, seconds: f32) -> f32 {
        // Not `clamp`, whose panic would link float formatting.
        let limited = |scale: f32| scale.max(*limits.start()).min(*limits.end());
        let (waited, least) = (self.watch.0 + seconds, self.watch.1.min(fitting));
        let must_open = limited(fitting) < self.goal;
        self.watch = if must_open || waited >= PATIENCE_SECONDS { (0.0, f32::MAX) } else { (waited, least) };
        if must_open || waited >= PATIENCE_SECONDS && least * SPARE > self.goal * WORTH_CLOSING {
            self.goal = limited(least * SPARE);
        }
        // It opens quickly, so that nobody is lost.
        let half_life = if self.goal < self.scale { 0.09 } else { 0.3 };
        let gap = self.scale - self.goal;
        let left = approach(gap.abs(), 0.0, half_life, seconds) - SLOWEST_CHANGE_PER_SECOND * seconds;
        self.scale = self.goal + left.max(0.0).copysign(gap);
        self.scale
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn scales(lens: &mut Lens, frames: u32, fitting: impl Fn(u32) -> f32) -> Vec<f32> {
        (0..frames).map(|frame| lens.advance(fitting(frame), 0.75..=1.5, 1.0 / 60.0)).collect()
    }

    #[test]
    fn it_opens_at_once_and_then_rests_through_repeated_jumps() {
        let scales = scales(&mut Lens::new(1.5), 600, |frame| if frame % 55 < 20 { 1.2 } else { 1.9 });
        assert!(scales[15] < 1.2, "{}", scales[15]);
        assert!(scales[45..].iter().all(|&scale| scale == 1.2 * SPARE));
    }

    #[test]
    fn it_closes_smoothly_once_there_has_been_room_for_a_while() {
        let scales = scales(&mut Lens::new(0.75), 240, |_| 3.0);
        assert_eq!((scales[55], scales[239]), (0.75, 1.5));
        assert!(scales.windows(2).all(|pair| (0.0..0.03).contains(&(pair[1] - pair[0]))));
    }
}
