//! A request to play one sound.

use super::Voice;
use crate::rng::Rng;

/// About two thirds of a semitone: enough that repeats don't tire, too little to mask a rising run of hits.
const PITCH_VARIATION: f32 = 0.04;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cue {
    pub voice: Voice,
    /// From -1 (left) to 1 (right).
    pub pan: f32,
    /// A ratio to the recipe's frequencies, from 0.25 to 4.
    pub pitch: f32,
    /// A ratio to the recipe's levels, from 0 to 1.25.
    pub gain: f32,
}

impl Cue {
    /// Centred, at the recipe's own pitch and level.
    pub fn new(voice: Voice) -> Self {
        Self { voice, pan: 0.0, pitch: 1.0, gain: 1.0 }
    }

    /// Slightly out of tune, unless the voice is musical.
    pub fn varied(self, rng: &mut Rng) -> Self {
        let reach = if self.voice.is_musical() { 0.0 } else { PITCH_VARIATION };
        Self { pitch: self.pitch * (1.0 + rng.spread(reach)), ..self }
    }

    /// With every field in its range. Web Audio throws on numbers that aren't finite.
    pub fn clamped(self) -> Self {
        let number_or = |value: f32, default| if value.is_nan() { default } else { value };
        Self {
            voice: self.voice,
            pan: number_or(self.pan, 0.0).clamp(-1.0, 1.0),
            pitch: number_or(self.pitch, 1.0).clamp(0.25, 4.0),
            gain: number_or(self.gain, 1.0).clamp(0.0, 1.25),
        }
    }

    /// Seconds until the last layer ends.
    pub fn duration(self) -> f64 {
        f64::from(self.voice.recipe().iter().map(|layer| layer.end_ms()).max().unwrap_or(0)) / 1000.0
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn hits_vary_a_little_and_tunes_not_at_all() {
        let mut rng = Rng::new(1);
        let [first, second] = [(); 2].map(|()| Cue::new(Voice::HitLight).varied(&mut rng).pitch);
        assert_ne!(first, second);
        assert!((first - 1.0).abs() <= PITCH_VARIATION);
        assert_eq!(Cue::new(Voice::Victory).varied(&mut rng).pitch, 1.0);
    }

    #[test]
    fn wild_numbers_are_brought_into_range() {
        let wild = Cue { voice: Voice::Jump, pan: f32::NAN, pitch: -3.0, gain: f32::INFINITY };
        assert_eq!(wild.clamped(), Cue { voice: Voice::Jump, pan: 0.0, pitch: 0.25, gain: 1.25 });
    }
}
