//! What a fighter's effects are drawn with, whichever game it comes from.

use skyforge_core::look::{self, Attitude, SpecialLook, Speck};
use skyforge_core::skin::{Mote, ShotStyle};

use super::art::Art;
use super::art::bits;
use super::color::{Color, rgb};
use super::lineup::FighterSpec;
use super::particles::Form;

#[derive(Clone, Copy)]
pub struct Style {
    pub color: Color,
    pub emblem: Art,
    pub attitude: Attitude,
    pub tail: ShotStyle,
    pub debris: Debris,
}

/// What a special sheds on its way and bursts into, as particles.
#[derive(Clone, Copy, Debug)]
pub struct Debris {
    pub form: Form,
    pub gravity: f32,
    pub accent: Color,
}

impl From<look::Debris> for Debris {
    fn from(look::Debris { speck, gravity, accent }: look::Debris) -> Self {
        let form = match speck {
            Speck::Dot => Form::Dot,
            Speck::Spark => Form::Spark,
            Speck::Ring => Form::Ring,
            Speck::Bit(mote) => Form::Bit(shape_and_gravity(mote).0),
        };
        Self { form, gravity, accent: rgb(accent) }
    }
}

impl Style {
    pub fn of(spec: &FighterSpec) -> Self {
        let (color, SpecialLook { emblem, attitude, tail, debris }) = (spec.color(), spec.look().special);
        let style = Self { color, emblem, attitude, tail, debris: debris.into() };
        let Some(flair) = spec.design().map(|design| &design.skin().flair) else { return style };
        let (path, gravity) = shape_and_gravity(flair.mote);
        Self {
            tail: flair.shot,
            debris: Debris { form: Form::Bit(path), gravity, accent: color.lightened(0.65) },
            ..style
        }
    }

    /// An SVG path of radius 1.
    pub fn mote(&self) -> &'static str {
        if let Form::Bit(path) = self.debris.form { path } else { bits::TWINKLE }
    }
}

fn shape_and_gravity(mote: Mote) -> (&'static str, f32) {
    match mote {
        Mote::Star => (bits::STAR, 120.0),
        Mote::Shard => (bits::SHARD, 400.0),
        Mote::Rock => (bits::ROCK, 1000.0),
        Mote::Leaf => (bits::LEAF, 170.0),
        Mote::Drop => (bits::DROP, 800.0),
        Mote::Flame => (bits::FLAME, -320.0),
        Mote::Flake => (bits::FLAKE, 140.0),
        Mote::Bolt => (bits::BOLT, 0.0),
        Mote::Note => (bits::NOTE, -130.0),
        Mote::Crescent => (bits::CRESCENT, 0.0),
        Mote::Twinkle => (bits::TWINKLE, 0.0),
    }
}
