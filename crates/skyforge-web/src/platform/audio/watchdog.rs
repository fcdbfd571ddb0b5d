//! After an interruption, iOS can report a running context whose clock has stopped. Only a new context cures it.

/// Longer than any audio buffer, and than a Bluetooth speaker takes to start.
const PATIENCE_MS: f64 = 1000.0;

#[derive(Default)]
pub struct Watchdog {
    audio_seconds: Option<f64>,
    changed_at_ms: f64,
}

impl Watchdog {
    /// Takes a reading of the audio clock, and says whether it has shown the same time for too long.
    pub fn is_frozen(&mut self, audio_seconds: f64, now_ms: f64) -> bool {
        if self.audio_seconds != Some(audio_seconds) {
            *self = Self { audio_seconds: Some(audio_seconds), changed_at_ms: now_ms };
        }
        now_ms - self.changed_at_ms > PATIENCE_MS
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_clock_that_stays_still_is_frozen() {
        let mut watchdog = Watchdog::default();
        assert!(!watchdog.is_frozen(0.0, 5000.0), "the first reading");
        assert!(!watchdog.is_frozen(0.0, 5010.0), "within one buffer");
        assert!(!watchdog.is_frozen(4.0, 9000.0), "moving");
        assert!(watchdog.is_frozen(4.0, 10_500.0));
    }
}
