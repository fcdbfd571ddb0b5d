//! The two buffers of random samples that every sound shares.

use skyforge_art::rng::Rng;
use wasm_bindgen::JsValue;
use web_sys::{AudioBuffer, BaseAudioContext};

pub const NOISE_SECONDS: f32 = 1.0;
const ROOM_SECONDS: f32 = 0.7;
const OCTAVES: usize = 10;

/// Pink noise, which has the same power in every octave, so a band keeps its level as it sweeps. It is a sum of
/// random values, each redrawn half as often as the one before.
pub fn pink(context: &BaseAudioContext, rng: &mut Rng) -> Result<AudioBuffer, JsValue> {
    let buffer = empty_buffer(context, NOISE_SECONDS)?;
    let mut octaves = [0.0; OCTAVES];
    fill(&buffer, |index| {
        octaves[(index.trailing_zeros() as usize).min(OCTAVES - 1)] = rng.spread(0.6);
        octaves.iter().sum::<f32>() + rng.spread(0.6)
    })?;
    Ok(buffer)
}

/// The echo of a small hall: noise that dies away.
pub fn room_response(context: &BaseAudioContext, rng: &mut Rng) -> Result<AudioBuffer, JsValue> {
    let buffer = empty_buffer(context, ROOM_SECONDS)?;
    let length = buffer.length() as f32;
    fill(&buffer, |index| rng.spread((1.0 - index as f32 / length).powi(3)))?;
    Ok(buffer)
}

fn empty_buffer(context: &BaseAudioContext, seconds: f32) -> Result<AudioBuffer, JsValue> {
    let rate = context.sample_rate();
    context.create_buffer(1, (seconds * rate) as u32, rate)
}

fn fill(buffer: &AudioBuffer, sample: impl FnMut(u32) -> f32) -> Result<(), JsValue> {
    let samples: Vec<f32> = (0..buffer.length()).map(sample).collect();
    buffer.copy_to_channel(&samples, 0)
}
