//! What a fighter's effects are drawn with, whichever game it comes from.

use skyforge_core::skin::{Mote, ShotStyle};
use skyforge_core::{Archetype, Character};

use super::art::Art;
use super::art::emblems::bits;
use super::color::Color;
use super::lineup::FighterSpec;
use super::looks::{Attitude, Debris, SpecialLook};
use super::particles::Form;

#[derive(Clone, Copy)]
pub struct Style {
    pub color: Color,
    pub emblem: Art,
    pub attitude: Attitude,
    pub tail: ShotStyle,
    pub debris: Debris,
}

impl Style {
    pub fn of(spec: &FighterSpec) -> Self {
        let (color, SpecialLook { emblem, attitude, tail, debris }) = (spec.color(), spec.look().special);
        let style = Self { color, emblem, attitude, tail, debris };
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
        _ => (bits::TWINKLE, 0.0),
    }
}

/// The Clash fighter whose special is most like the archetype's, and so lends it an emblem and sounds.
pub(super) fn kin(archetype: Archetype) -> Character {
    use Archetype::*;
    match archetype {
        Quake | ArmouredAdvance | Berserker => Character::Rook,
        RainCaller | Sniper => Character::Mira,
        MeteorDive | LeapingSlam | RocketRecoil => Character::Brakk,
        Swapper | LifeStealer => Character::Nyx,
        SeekingChain | Turret => Character::Pip,
        Boomerang => Character::Kora,
        GravityWell => Character::Atlas,
        BlinkAssassin | PhantomClone | Counter => Character::Sable,
        Freezer => Character::Juno,
        Bomber | MineLayer => Character::Omen,
        OrbitingShards | Healer => Character::Luma,
        Whirlwind => Character::Fenn,
        Snare | Thorns => Character::Taro,
        Flurry => Character::Zeri,
        Hook | CommandGrab => Character::Mako,
        Wave | Barrier => Character::Echo,
        PoisonCloud => Character::Vex,
        ChargedFinisher => Character::Cinder,
        Beam | Reflector => Character::Sol,
        _ => Character::Vanta,
    }
}
