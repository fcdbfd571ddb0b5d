//! The path every sound takes to the speakers: a touch of room, the limiter, then the player's volume.

use wasm_bindgen::JsValue;
use web_sys::{AudioBuffer, AudioNode, BaseAudioContext, BiquadFilterType, ChannelCountMode, GainNode};

/// Keeps a single hit below the limiter, which would otherwise make light and heavy equally loud.
const INPUT_LEVEL: f32 = 0.8;
/// Takes back some of the gain that a compressor node always adds, leaving the clipper almost nothing to do.
const LIMITED_LEVEL: f32 = 0.85;
const ROOM_LEVEL: f32 = 0.5;
/// Bass stays out of the room, where it would blur the thump of a hit.
const ROOM_LOWEST_HZ: f32 = 400.0;
/// The room's echo reaches the right ear this much later. That widens it as a second echo would, at half the cost.
const RIGHT_EAR_SECONDS: f32 = 0.011;
const VOLUME_GLIDE_SECONDS: f64 = 0.015;

pub struct Mixer {
    pub input: GainNode,
    /// Where music joins: past the room and the limiter, since it has its own room and does its own ducking.
    pub clipper: AudioNode,
    output: GainNode,
}

impl Mixer {
    pub fn new(context: &BaseAudioContext, room_response: &AudioBuffer, volume: f32) -> Result<Self, JsValue> {
        let input = amplifier(context, INPUT_LEVEL)?;
        let output = amplifier(context, volume)?;
        let limiter = limiter(context)?;
        let trim = amplifier(context, LIMITED_LEVEL)?;
        let clipper = soft_clipper(context)?;
        chain(&[&input, &limiter, &trim, &clipper, &output, &context.destination()])?;
        room(context, &input, room_response)?.connect_with_audio_node(&limiter)?;
        Ok(Self { input, clipper, output })
    }

    /// Glides there, because a step would click.
    pub fn set_volume(&self, volume: f32) -> Result<(), JsValue> {
        let now = self.output.context().current_time();
        self.output.gain().set_target_at_time(volume, now, VOLUME_GLIDE_SECONDS).map(drop)
    }
}

pub fn amplifier(context: &BaseAudioContext, gain: f32) -> Result<GainNode, JsValue> {
    let node = context.create_gain()?;
    node.gain().set_value(gain);
    Ok(node)
}

/// Connects each node to the next.
pub fn chain(nodes: &[&AudioNode]) -> Result<(), JsValue> {
    nodes.windows(2).try_for_each(|pair| pair[0].connect_with_audio_node(pair[1]).map(drop))
}

fn room(context: &BaseAudioContext, input: &AudioNode, response: &AudioBuffer) -> Result<AudioNode, JsValue> {
    let low_cut = context.create_biquad_filter()?;
    low_cut.set_type(BiquadFilterType::Highpass);
    low_cut.frequency().set_value(ROOM_LOWEST_HZ);
    low_cut.set_channel_count(1);
    low_cut.set_channel_count_mode(ChannelCountMode::Explicit);
    let echo = context.create_convolver()?;
    echo.set_buffer(Some(response));
    let level = amplifier(context, ROOM_LEVEL)?;
    chain(&[input, &low_cut, &echo, &level])?;
    let (ears, later) = (context.create_channel_merger_with_number_of_inputs(2)?, context.create_delay()?);
    later.delay_time().set_value(RIGHT_EAR_SECONDS);
    level.connect_with_audio_node(&ears)?;
    level.connect_with_audio_node(&later)?.connect_with_audio_node_and_output_and_input(&ears, 0, 1)
}

fn limiter(context: &BaseAudioContext) -> Result<AudioNode, JsValue> {
    let node = context.create_dynamics_compressor()?;
    node.threshold().set_value(-6.0);
    node.knee().set_value(3.0);
    node.ratio().set_value(20.0);
    node.attack().set_value(0.001);
    node.release().set_value(0.08);
    Ok(node.into())
}

/// The limiter lets the start of a peak through. This curve rounds it off: it is straight for ordinary levels and
/// flattens at 8/9 of full scale.
fn soft_clipper(context: &BaseAudioContext) -> Result<AudioNode, JsValue> {
    let inputs = (-128..=128).map(|step| step as f32 / 128.0);
    let mut curve: Vec<f32> = inputs.map(|x| x - x.powi(9) / 9.0).collect();
    let node = context.create_wave_shaper()?;
    node.set_curve_opt_f32_slice(Some(&mut curve));
    Ok(node.into())
}
