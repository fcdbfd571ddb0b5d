//! Builds the nodes for one layer of a recipe. Every source is given a stop time, so the nodes free themselves.

use skyforge_art::sound::{Cue, Layer, Source, Wave, Wobble};
use wasm_bindgen::JsValue;
use web_sys::{
    AudioBuffer, AudioNode, AudioParam, AudioScheduledSourceNode, BaseAudioContext, BiquadFilterType, OscillatorType,
};

use super::mixer::{amplifier, chain};

const NOISE_Q: f32 = 0.7;
const WIND_Q: f32 = 5.0;
/// An exponential decay never reaches silence, so a note falls to this share of its level and then fades straight out.
const DECAY_FLOOR: f32 = 0.02;
/// The share of the decay spent on that fade.
const FADE_SHARE: f64 = 0.12;
const SEMITONE: f32 = 1.059_463_1;

/// One layer, as one cue plays it.
pub struct Performance<'a> {
    pub context: &'a BaseAudioContext,
    pub noise: &'a AudioBuffer,
    /// Where to start in `noise`, in seconds, so that no two bursts are alike.
    pub noise_offset: f64,
    pub layer: &'a Layer,
    pub cue: Cue,
    /// When the cue starts, on the context's clock.
    pub start: f64,
}

/// A running source, and the controls of its pitch.
struct Generator {
    output: AudioNode,
    frequency: AudioParam,
    detune: AudioParam,
}

impl Performance<'_> {
    pub fn play_into(&self, destination: &AudioNode) -> Result<(), JsValue> {
        let generator = match self.layer.source {
            Source::Tone(wave) => self.tone(wave)?,
            Source::Noise => self.noise_band(NOISE_Q)?,
            Source::Wind => self.noise_band(WIND_Q)?,
        };
        generator.frequency.set_value(self.pitched(self.layer.from_hz.into()));
        if let Some(wobble) = self.layer.wobble {
            self.wobble(wobble)?.connect_with_audio_param(&generator.detune)?;
        }
        let envelope = amplifier(self.context, 0.0)?;
        for (index, &semitones) in (0..).zip(self.layer.semitones) {
            let onset_ms = self.layer.delay_ms + index * self.layer.note_ms;
            self.slide(&generator.frequency, onset_ms, semitones)?;
            self.shape(&envelope.gain(), onset_ms)?;
        }
        chain(&[&self.muffle(generator.output)?, &envelope, destination])
    }

    fn tone(&self, wave: Wave) -> Result<Generator, JsValue> {
        let oscillator = self.context.create_oscillator()?;
        oscillator.set_type(match wave {
            Wave::Sine => OscillatorType::Sine,
            Wave::Triangle => OscillatorType::Triangle,
            Wave::Square => OscillatorType::Square,
            Wave::Saw => OscillatorType::Sawtooth,
        });
        oscillator.start_with_when(self.time(self.layer.delay_ms))?;
        self.stop_at_end(&oscillator)?;
        [oscillator.frequency(), oscillator.detune()].iter().try_for_each(move_by_blocks)?;
        Ok(Generator { frequency: oscillator.frequency(), detune: oscillator.detune(), output: oscillator.into() })
    }

    fn noise_band(&self, q: f32) -> Result<Generator, JsValue> {
        let source = self.context.create_buffer_source()?;
        source.set_buffer(Some(self.noise));
        source.set_loop(true);
        source.start_with_when_and_grain_offset(self.time(self.layer.delay_ms), self.noise_offset)?;
        self.stop_at_end(&source)?;
        let band = self.context.create_biquad_filter()?;
        band.set_type(BiquadFilterType::Bandpass);
        band.q().set_value(q);
        [band.frequency(), band.detune(), band.q(), band.gain()].iter().try_for_each(move_by_blocks)?;
        chain(&[&source, &band])?;
        Ok(Generator { frequency: band.frequency(), detune: band.detune(), output: band.into() })
    }

    fn wobble(&self, wobble: Wobble) -> Result<AudioNode, JsValue> {
        let sine = self.tone(Wave::Sine)?;
        sine.frequency.set_value(self.pitched(wobble.rate_hz.into()));
        let depth = amplifier(self.context, wobble.depth_cents.into())?;
        sine.output.connect_with_audio_node(&depth)
    }

    fn muffle(&self, input: AudioNode) -> Result<AudioNode, JsValue> {
        let Some(cutoff_hz) = self.layer.cutoff_hz else { return Ok(input) };
        let low_pass = self.context.create_biquad_filter()?;
        low_pass.frequency().set_value(self.pitched(cutoff_hz.into()));
        input.connect_with_audio_node(&low_pass)
    }

    /// Ends a millisecond early, so that the next note starts from its own pitch.
    fn slide(&self, frequency: &AudioParam, onset_ms: u16, semitones: i8) -> Result<(), JsValue> {
        let transposed = |hz: u16| self.pitched(f32::from(hz) * SEMITONE.powi(semitones.into()));
        let end = self.time(onset_ms + self.layer.note_ms - 1);
        frequency.set_value_at_time(transposed(self.layer.from_hz), self.time(onset_ms))?;
        frequency.exponential_ramp_to_value_at_time(transposed(self.layer.to_hz), end).map(drop)
    }

    fn shape(&self, gain: &AudioParam, onset_ms: u16) -> Result<(), JsValue> {
        let level = f32::from(self.layer.level_percent) / 100.0 * self.cue.gain;
        let peak_ms = onset_ms + self.layer.attack_ms;
        let decay_start = self.time(peak_ms + self.layer.hold_ms);
        let end = self.time(onset_ms + self.layer.note_ms);
        gain.set_value_at_time(0.0, self.time(onset_ms))?;
        gain.linear_ramp_to_value_at_time(level, self.time(peak_ms))?;
        gain.set_value_at_time(level, decay_start)?;
        gain.exponential_ramp_to_value_at_time(level * DECAY_FLOOR, end - (end - decay_start) * FADE_SHARE)?;
        gain.linear_ramp_to_value_at_time(0.0, end).map(drop)
    }

    fn stop_at_end(&self, source: &AudioScheduledSourceNode) -> Result<(), JsValue> {
        source.stop_with_when(self.time(self.layer.end_ms()))
    }

    /// Kept below half the sample rate, beyond which browsers log a warning.
    fn pitched(&self, hz: f32) -> f32 {
        (hz * self.cue.pitch).min(self.context.sample_rate() * 0.45)
    }

    fn time(&self, ms_into_cue: u16) -> f64 {
        self.start + f64::from(ms_into_cue) / 1000.0
    }
}

/// Has a control move every 3 ms and not at every sample, for each of which a filter would be worked out anew.
fn move_by_blocks(control: &AudioParam) -> Result<(), JsValue> {
    js_sys::Reflect::set(control, &"automationRate".into(), &"k-rate".into()).map(drop)
}
