//! A value that overshoots its target and settles.

const STIFFNESS: f32 = 620.0;
const DAMPING: f32 = 24.0;
/// Longer steps would make the spring unstable.
const LONGEST_STEP: f32 = 1.0 / 120.0;

#[derive(Default)]
pub struct Spring {
    pub value: f32,
    speed: f32,
}

impl Spring {
    pub fn set(&mut self, value: f32) {
        *self = Self { value, speed: 0.0 };
    }

    pub fn advance(&mut self, target: f32, seconds: f32) {
        let steps = (seconds / LONGEST_STEP).ceil();
        for _ in 0..steps as u32 {
            self.speed += (STIFFNESS * (target - self.value) - DAMPING * self.speed) * seconds / steps;
            self.value += self.speed * seconds / steps;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_overshoots_and_settles_even_on_slow_frames() {
        for frame_seconds in [1.0 / 144.0, 0.05] {
            let mut spring = Spring::default();
            let mut highest = 0.0_f32;
            for _ in 0..(1.0 / frame_seconds) as u32 {
                spring.advance(1.0, frame_seconds);
                highest = highest.max(spring.value);
            }
            assert!((1.05..1.3).contains(&highest) && (spring.value - 1.0).abs() < 0.001);
        }
    }
}
