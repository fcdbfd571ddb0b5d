//! Sheds resolution and effects while frames are missed, and takes them back. It never touches the game's speed.

use skyforge_art::canvas::Quality;

const STEPS: [Quality; 4] = [
    Quality::FULL,
    Quality { sharpness: 2.0 / 3.0, is_lean: false },
    Quality { sharpness: 1.0 / 2.0, is_lean: true },
    Quality { sharpness: 1.0 / 3.0, is_lean: true },
];
/// In frames a second, as every rate here is.
const SMOOTH_RATE: f32 = 56.0;
/// No display is slower, so below this the device is always to blame.
const SLOWEST_DISPLAY: f32 = 23.0;
/// A rate must change by this factor to count as different.
const MARGIN: f32 = 1.1;
/// After a change, pictures are rendered anew, which says nothing about the frames to come.
const SETTLING_SECONDS: f32 = 0.25;
/// The smooth seconds that earn a step back at first, and those that prove it.
const FIRST_PATIENCE: u32 = 15;
const TRIAL_SECONDS: u32 = 30;

pub struct Governor {
    step: usize,
    /// The frames so far in this second, whose time starts below zero while settling.
    frames: u16,
    seconds: f32,
    /// Below this, a second is slow. It is lowered to suit a display that shedding cannot speed up.
    enough: f32,
    was_slow: bool,
    /// The step and the rate from which the present run of shedding began.
    descent: Option<(usize, f32)>,
    smooth_seconds: u32,
    /// The smooth seconds that earn a step back. One that fails its trial raises it, so that quality does not flap.
    patience: u32,
    is_on_trial: bool,
}

impl Governor {
    pub fn new() -> Self {
        Self {
            step: 0,
            frames: 0,
            seconds: -SETTLING_SECONDS,
            enough: SMOOTH_RATE,
            was_slow: false,
            descent: None,
            smooth_seconds: 0,
            patience: FIRST_PATIENCE,
            is_on_trial: false,
        }
    }

    pub fn quality(&self) -> Quality {
        STEPS[self.step]
    }

    /// Counts a frame that came `seconds` after the last.
    pub fn count(&mut self, seconds: f32) {
        if self.seconds < 0.0 {
            self.seconds = (self.seconds + seconds).min(0.0);
            return;
        }
        (self.frames, self.seconds) = (self.frames.saturating_add(1), self.seconds + seconds);
        if self.seconds >= 1.0 {
            let (rate, step) = (f32::from(self.frames) / self.seconds, self.step);
            if rate < self.enough {
                self.shed(rate);
            } else {
                self.recover(rate);
            }
            (self.frames, self.seconds) = (0, if self.step == step { 0.0 } else { -SETTLING_SECONDS });
        }
    }

    /// Only the last step shows whether shedding helps: a display rounds frame times up to its own.
    fn shed(&mut self, rate: f32) {
        self.smooth_seconds = 0;
        if !std::mem::replace(&mut self.was_slow, true) {
            return;
        }
        self.descent.get_or_insert((self.step, rate));
        if std::mem::take(&mut self.is_on_trial) {
            self.patience = self.patience.saturating_mul(3);
        }
        let is_display_rate =
            |&(_, first): &(usize, f32)| rate > SLOWEST_DISPLAY && rate < first * MARGIN && first < rate * MARGIN;
        if self.step + 1 < STEPS.len() {
            self.step += 1;
        } else if let Some((step, _)) = self.descent.filter(is_display_rate) {
            (self.step, self.enough, self.descent) = (step, rate / MARGIN, None);
        }
    }

    fn recover(&mut self, rate: f32) {
        (self.was_slow, self.descent) = (false, None);
        self.smooth_seconds += 1;
        if self.is_on_trial && self.smooth_seconds >= TRIAL_SECONDS {
            (self.is_on_trial, self.patience) = (false, FIRST_PATIENCE);
        }
        if self.smooth_seconds >= self.patience {
            self.is_on_trial = self.step > 0;
            (self.step, self.smooth_seconds) = (self.step.saturating_sub(1), 0);
            self.enough = self.enough.max(rate / MARGIN).min(SMOOTH_RATE);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Plays on a device that manages `rates` at the four steps, and returns each step taken.
    fn play(governor: &mut Governor, rates: [f32; 4], mut seconds: f32) -> Vec<usize> {
        let mut steps = vec![governor.step];
        while seconds > 0.0 {
            seconds -= 1.0 / rates[governor.step];
            governor.count(1.0 / rates[governor.step]);
            steps.push(governor.step);
        }
        steps.dedup();
        steps
    }

    #[test]
    fn a_smooth_game_keeps_its_quality_through_a_stall() {
        let mut governor = Governor::new();
        for (rate, seconds) in [(60.0, 3.0), (10.0, 0.2), (144.0, 9.0)] {
            assert_eq!(play(&mut governor, [rate; 4], seconds), [0]);
        }
    }

    #[test]
    fn it_sheds_as_far_as_it_must_and_recovers_when_the_load_passes() {
        let mut governor = Governor::new();
        assert_eq!(play(&mut governor, [30.0, 30.0, 60.0, 60.0], 10.0), [0, 1, 2]);
        assert_eq!(play(&mut governor, [60.0; 4], 40.0), [2, 1, 0]);
    }

    #[test]
    fn it_tries_a_step_that_is_too_rich_ever_more_rarely() {
        let (mut governor, rates) = (Governor::new(), [40.0, 60.0, 60.0, 60.0]);
        assert_eq!(play(&mut governor, rates, 100.0), [0, 1, 0, 1, 0, 1]);
        assert_eq!(play(&mut governor, rates, 400.0), [1, 0, 1]);
    }

    #[test]
    fn dips_at_the_last_step_do_not_put_off_recovery() {
        let mut governor = Governor::new();
        for _ in 0..4 {
            play(&mut governor, [20.0; 4], 7.0);
            assert_eq!(play(&mut governor, [60.0; 4], 3.0), [3]);
        }
        assert_eq!(play(&mut governor, [60.0; 4], 45.0), [3, 2, 1, 0]);
    }

    #[test]
    fn a_step_back_that_holds_restores_its_patience() {
        let mut governor = Governor::new();
        assert_eq!(play(&mut governor, [30.0, 30.0, 30.0, 60.0], 25.0), [0, 1, 2, 3, 2, 3]);
        assert_eq!(play(&mut governor, [60.0; 4], 92.0), [3, 2, 1, 0]);
    }

    #[test]
    fn a_device_that_stays_slow_keeps_what_it_gained() {
        assert_eq!(play(&mut Governor::new(), [15.0, 20.0, 30.0, 40.0], 600.0), [0, 1, 2, 3]);
        assert_eq!(play(&mut Governor::new(), [10.0; 4], 600.0), [0, 1, 2, 3]);
    }

    #[test]
    fn a_30_hertz_display_gets_its_quality_back_for_good() {
        let mut governor = Governor::new();
        assert_eq!(play(&mut governor, [30.0; 4], 7.0), [0, 1, 2, 3, 0]);
        assert_eq!(play(&mut governor, [30.0; 4], 600.0), [0]);
        assert_eq!(play(&mut governor, [60.0; 4], 20.0), [0]);
        assert_eq!(play(&mut governor, [40.0, 60.0, 60.0, 60.0], 5.0), [0, 1], "it still sheds once the cap is lifted");
    }
}
