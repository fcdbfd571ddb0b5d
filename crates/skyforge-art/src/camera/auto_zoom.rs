//! The following camera's zoom. It rests between moves, so that the picture does not pump with every jump,
//! and so that the terrain can be copied to the screen without being filtered.

use std::ops::RangeInclusive;

use crate::ease::approach;

/// It zooms out a little further than it must, so that the next step does not move it again.
const SPARE: f32 = 0.95;
/// It zooms in only when there has been room for this long, and for this much more magnification.
const ZOOM_IN_DELAY_SECONDS: f32 = 1.0;
const LEAST_ZOOM_IN: f32 = 1.08;
/// A half-life alone would never arrive.
const SLOWEST_CHANGE_PER_SECOND: f32 = 0.05;

pub struct AutoZoom {
    scale: f32,
    goal: f32,
    /// The time since it last chose a goal, and the least scale that fitted in that time.
    window: (f32, f32),
}

impl AutoZoom {
    pub fn new(scale: f32) -> Self {
        Self { scale, goal: scale, window: (0.0, f32::MAX) }
    }

    /// Returns the scale. `fitting` is the largest that would show everything.
    pub fn advance(&mut self, fitting: f32, limits: RangeInclusive<f32>, seconds: f32) -> f32 {
        let limited = |scale: f32| scale.clamp(*limits.start(), *limits.end());
        let (waited, least) = (self.window.0 + seconds, self.window.1.min(fitting));
        let must_zoom_out = limited(fitting) < self.goal;
        self.window = if must_zoom_out || waited >= ZOOM_IN_DELAY_SECONDS { (0.0, f32::MAX) } else { (waited, least) };
        if must_zoom_out || waited >= ZOOM_IN_DELAY_SECONDS && least * SPARE > self.goal * LEAST_ZOOM_IN {
            self.goal = limited(least * SPARE);
        }
        // The limits close in when a crowd has come down to a duel.
        self.goal = limited(self.goal);
        // It zooms out quickly, so that nobody is lost.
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

    fn scales(zoom: &mut AutoZoom, frames: u32, fitting: impl Fn(u32) -> f32) -> Vec<f32> {
        (0..frames).map(|frame| zoom.advance(fitting(frame), 0.75..=1.5, 1.0 / 60.0)).collect()
    }

    #[test]
    fn it_zooms_out_at_once_and_then_rests_through_repeated_jumps() {
        let scales = scales(&mut AutoZoom::new(1.5), 600, |frame| if frame % 55 < 20 { 1.2 } else { 1.9 });
        assert!(scales[15] < 1.2, "{}", scales[15]);
        assert!(scales[45..].iter().all(|&scale| scale == 1.2 * SPARE));
    }

    #[test]
    fn it_zooms_in_smoothly_once_there_has_been_room_for_a_while() {
        let scales = scales(&mut AutoZoom::new(0.75), 240, |_| 3.0);
        assert_eq!((scales[55], scales[239]), (0.75, 1.5));
        assert!(scales.windows(2).all(|pair| (0.0..0.03).contains(&(pair[1] - pair[0]))));
    }
}
