//! From frame timestamps to a steady sixty ticks a second.

use skyforge_core::TICKS_PER_SECOND;

/// After a stall the game catches up by this much at most, rather than play on unseen.
const LONGEST_FRAME_SECONDS: f64 = 0.1;

#[derive(Default)]
pub struct FrameClock {
    last_ms: Option<f64>,
}

impl FrameClock {
    /// The seconds that this frame covers.
    pub fn advance(&mut self, timestamp_ms: f64) -> f64 {
        let last_ms = self.last_ms.replace(timestamp_ms).unwrap_or(timestamp_ms);
        let seconds = (timestamp_ms - last_ms) / 1000.0;
        if seconds > 0.0 { seconds.min(LONGEST_FRAME_SECONDS) } else { 0.0 }
    }
}

pub struct Ticker {
    /// The share of a tick that has passed since the last one.
    remainder: f64,
}

impl Ticker {
    /// Starts mid-tick: on a boundary, jitter in a 60 Hz display's timestamps would give frames of no ticks and of two.
    pub fn new() -> Self {
        Self { remainder: 0.5 }
    }

    /// How many ticks fall in the next `seconds`.
    pub fn advance(&mut self, seconds: f64) -> u32 {
        let ticks = self.remainder + seconds * f64::from(TICKS_PER_SECOND);
        self.remainder = ticks.fract();
        ticks as u32
    }

    pub fn blend(&self) -> f32 {
        self.remainder as f32
    }
}

/// Minutes and seconds.
pub fn clock_time(tick: u32) -> String {
    let seconds = tick / TICKS_PER_SECOND;
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn ticks(timestamps: impl IntoIterator<Item = f64>) -> Vec<u32> {
        let (mut clock, mut ticker) = (FrameClock::default(), Ticker::new());
        timestamps.into_iter().map(|timestamp| ticker.advance(clock.advance(timestamp))).collect()
    }

    #[test]
    fn ten_seconds_are_six_hundred_ticks_at_any_refresh_rate() {
        for hertz in [24, 30, 60, 75, 120, 144, 240] {
            let frames = (0..=hertz * 10).map(|frame| f64::from(frame) * 1000.0 / f64::from(hertz));
            assert_eq!(ticks(frames).iter().sum::<u32>(), 600, "{hertz} Hz");
        }
    }

    #[test]
    fn a_coarse_clock_at_sixty_hertz_still_gives_one_tick_a_frame() {
        let frames = (0..600).map(|frame| (f64::from(frame) * 1000.0 / 60.0).round());
        assert!(ticks(frames)[1..].iter().all(|&count| count == 1));
    }

    #[test]
    fn catching_up_is_capped_and_time_never_runs_backwards() {
        assert_eq!(ticks([0.0, 60_000.0, 5.0, f64::NAN]), [0, 6, 0, 0]);
    }
}
