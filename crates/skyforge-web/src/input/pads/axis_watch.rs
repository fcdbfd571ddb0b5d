//! Telling a push of an axis from its rest, which a browser may get wrong: many report a trigger as 0 until it is
//! first pulled, and as -1 afterwards.

use super::mapping::Source;

/// An axis counts as pushed beyond this.
const PUSHED: f32 = 0.6;
/// A hat rests above 1.
const HAT_REST: f32 = 1.1;
/// An axis is at rest once it has stayed this near to it for this long. A trigger only passes through the middle.
const REST_TOLERANCE: f32 = 0.15;
const REST_SECONDS: f32 = 0.2;

#[derive(Clone, Debug, PartialEq)]
pub struct AxisWatch {
    index: u8,
    value: f32,
    /// A pedal does, and is pushed towards -1.
    rests_high: bool,
    resting_seconds: f32,
    /// It has gone towards -1. That is a push if it comes back, and a trigger's true rest if not.
    has_dipped: bool,
}

impl AxisWatch {
    pub fn new(index: u8, value: f32) -> Self {
        Self { index, value, rests_high: value > PUSHED, resting_seconds: 0.0, has_dipped: false }
    }

    /// Takes the axis's next value, and gives the push that it completes. No trigger is taken for a direction, so
    /// while one is asked for there is no need to wait for the axis to settle.
    pub fn feed(&mut self, value: f32, seconds: f32, wants_direction: bool) -> Option<Source> {
        let before = std::mem::replace(&mut self.value, value);
        if before > HAT_REST || value > HAT_REST {
            self.has_dipped = false;
            return (value <= HAT_REST).then_some(Source::Hat(self.index, (value * 100.0) as i8));
        }
        let is_centred = value.abs() < REST_TOLERANCE;
        let is_resting = is_centred || self.rests_high && value > 1.0 - REST_TOLERANCE;
        self.resting_seconds = if is_resting { self.resting_seconds + seconds } else { 0.0 };
        let has_settled = self.resting_seconds >= REST_SECONDS;
        self.rests_high &= !(has_settled && is_centred);
        self.has_dipped |= before >= -PUSHED && value < -PUSHED;
        if self.has_dipped && (has_settled || wants_direction && value >= -PUSHED) {
            Some(Source::Axis(self.index, false))
        } else {
            (!self.rests_high && before <= PUSHED && value > PUSHED).then_some(Source::Axis(self.index, true))
        }
    }

    /// Something has been taken as the answer, so a dip that is still open was not one.
    pub fn forget_dip(&mut self) {
        self.has_dipped = false;
    }
}
