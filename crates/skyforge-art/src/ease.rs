//! Easing curves. Each takes progress, clamps it to 0..=1 and runs from 0 to 1.

use std::f32::consts::TAU;

fn unit(progress: f32) -> f32 {
    progress.clamp(0.0, 1.0)
}

/// For things that fade or die down.
pub fn out_quad(progress: f32) -> f32 {
    let rest = 1.0 - unit(progress);
    1.0 - rest * rest
}

/// For things that move.
pub fn out_cubic(progress: f32) -> f32 {
    let rest = 1.0 - unit(progress);
    1.0 - rest * rest * rest
}

/// For things that leave one rest and reach another.
pub fn in_out_cubic(progress: f32) -> f32 {
    let progress = unit(progress);
    if progress < 0.5 { 4.0 * progress * progress * progress } else { 0.5 + out_cubic(2.0 * progress - 1.0) / 2.0 }
}

/// For things that pop: it overshoots by a tenth.
pub fn out_back(progress: f32) -> f32 {
    let past = unit(progress) - 1.0;
    1.0 + past * past * (2.70158 * past + 1.70158)
}

pub fn lerp(from: f32, to: f32, amount: f32) -> f32 {
    from + (to - from) * amount
}

/// From one angle to another, the shorter way round.
pub fn lerp_degrees(from: f32, to: f32, amount: f32) -> f32 {
    from + ((to - from + 180.0).rem_euclid(360.0) - 180.0) * amount
}

/// A sine between -1 and 1 that repeats every `period` seconds.
pub fn wave(seconds: f32, period: f32) -> f32 {
    (seconds / period * TAU).sin()
}

/// Moves `value` towards `target`, closing half the gap every `half_life` seconds at any frame rate.
pub fn approach(value: f32, target: f32, half_life: f32, seconds: f32) -> f32 {
    lerp(target, value, (-seconds / half_life).exp2())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_curve_runs_from_zero_to_one_and_stays_there() {
        for curve in [out_quad, out_cubic, in_out_cubic, out_back] {
            assert!(curve(-1.0).abs() < 1e-5 && curve(0.0).abs() < 1e-5);
            assert!((curve(1.0) - 1.0).abs() < 1e-5 && (curve(9.0) - 1.0).abs() < 1e-5);
        }
    }

    #[test]
    fn approaching_does_not_depend_on_the_frame_rate() {
        let after = |frames: u16| (0..frames).fold(0.0, |value, _| approach(value, 1.0, 0.5, 1.0 / f32::from(frames)));
        assert!((after(30) - 0.75).abs() < 1e-4 && (after(144) - 0.75).abs() < 1e-4);
    }
}
