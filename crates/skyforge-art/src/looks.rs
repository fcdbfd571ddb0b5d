//! How each built-in fighter looks: one entry a fighter.

use skyforge_core::Character;
use skyforge_core::skin::ShotStyle;

use self::Attitude::{Heading, Spinning, Upright};
use super::art::Art;
use super::art::emblems::{self, bits};
use super::art::weapons::{self, Weapon};
use super::color::{Color, rgb};
use super::particles::Form::{self, Bit, Dot, Ring, Spark};

pub struct Look {
    pub color: Color,
    pub weapon: Weapon,
    /// How the weapon is held at rest; -90 is upright.
    pub rest_degrees: f32,
    pub special: SpecialLook,
}

#[derive(Clone, Copy)]
pub struct SpecialLook {
    /// The shot itself, and the special's icon.
    pub emblem: Art,
    pub attitude: Attitude,
    /// What a shot or a dash drags behind it, or the crest of a shock.
    pub tail: ShotStyle,
    pub debris: Debris,
}

/// How an emblem is turned in flight.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Attitude {
    Heading,
    Upright,
    /// In turns a second.
    Spinning(f32),
}

/// What a special sheds on its way and bursts into.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Debris {
    pub form: Form,
    pub gravity: f32,
    pub accent: Color,
}

pub fn look(character: Character) -> &'static Look {
    &LOOKS[character.index()]
}

const fn special(emblem: Art, attitude: Attitude, tail: ShotStyle, debris: Debris) -> SpecialLook {
    SpecialLook { emblem, attitude, tail, debris }
}

const fn debris(form: Form, gravity: f32, accent: u32) -> Debris {
    Debris { form, gravity, accent: rgb(accent) }
}

/// In the order of [`Character::ALL`].
static LOOKS: [Look; Character::ALL.len()] = [
    // Vanta
    Look {
        color: rgb(0x3EE6FF),
        weapon: weapons::PULSE_BLADE,
        rest_degrees: -55.0,
        special: special(emblems::DASH, Heading, ShotStyle::Comet, debris(Spark, 0.0, 0xFFFFFF)),
    },
    // Rook
    Look {
        color: rgb(0xFF5CA8),
        weapon: weapons::CHAIN_HAMMER,
        rest_degrees: -44.0,
        special: special(emblems::QUAKE, Upright, ShotStyle::Comet, debris(Bit(bits::ROCK), 1100.0, 0xC9A2B8)),
    },
    // Mira
    Look {
        color: rgb(0xFFD93D),
        weapon: weapons::SUN_BOW,
        rest_degrees: -24.0,
        special: special(emblems::RAIN, Heading, ShotStyle::Streaks, debris(Spark, 300.0, 0xFFF7CC)),
    },
    // Brakk
    Look {
        color: rgb(0xFF7A66),
        weapon: weapons::METEOR_FISTS,
        rest_degrees: -14.0,
        special: special(emblems::METEOR, Heading, ShotStyle::Comet, debris(Bit(bits::ROCK), 700.0, 0xFFC27A)),
    },
    // Nyx
    Look {
        color: rgb(0xA277FF),
        weapon: weapons::VOID_SCYTHE,
        rest_degrees: -62.0,
        special: special(emblems::RIFT, Spinning(-1.2), ShotStyle::Helix, debris(Bit(bits::CRESCENT), 0.0, 0xE3C8FF)),
    },
    // Pip
    Look {
        color: rgb(0x4BE87F),
        weapon: weapons::SPARK_WAND,
        rest_degrees: -48.0,
        special: special(emblems::SPARK, Heading, ShotStyle::Zigzag, debris(Bit(bits::BOLT), 0.0, 0xEEFFB0)),
    },
    // Kora
    Look {
        color: rgb(0xFF9A3C),
        weapon: weapons::BOOMERANG,
        rest_degrees: -42.0,
        special: special(emblems::ORBIT, Spinning(4.0), ShotStyle::Helix, debris(Ring, 0.0, 0xFFE0B0)),
    },
    // Atlas
    Look {
        color: rgb(0xA3BEFF),
        weapon: weapons::GRAVITY_AXE,
        rest_degrees: -45.0,
        special: special(emblems::GRAVITY, Upright, ShotStyle::Ripples, debris(Bit(bits::ROCK), -420.0, 0x8B7CF6)),
    },
    // Sable
    Look {
        color: rgb(0xF1F5FF),
        weapon: weapons::TWIN_DAGGERS,
        rest_degrees: -22.0,
        special: special(emblems::BLINK, Heading, ShotStyle::Streaks, debris(Bit(bits::TWINKLE), 0.0, 0xB9A8FF)),
    },
    // Juno
    Look {
        color: rgb(0xA5F3FC),
        weapon: weapons::ICE_LANCE,
        rest_degrees: -26.0,
        special: special(emblems::FREEZE, Heading, ShotStyle::Comet, debris(Bit(bits::FLAKE), 140.0, 0xFFFFFF)),
    },
    // Omen
    Look {
        color: rgb(0xFF4553),
        weapon: weapons::CANNON_GAUNTLET,
        rest_degrees: -4.0,
        special: special(emblems::BOMB, Spinning(1.3), ShotStyle::Puffs, debris(Dot, -160.0, 0xFFB347)),
    },
    // Luma
    Look {
        color: rgb(0xFFB8E2),
        weapon: weapons::STAR_STAFF,
        rest_degrees: -62.0,
        special: special(emblems::STARS, Spinning(1.8), ShotStyle::Comet, debris(Bit(bits::STAR), 120.0, 0xFFF3A8)),
    },
    // Fenn
    Look {
        color: rgb(0xB9F53D),
        weapon: weapons::RAZOR_DISC,
        rest_degrees: -10.0,
        special: special(emblems::DISC, Spinning(5.0), ShotStyle::Streaks, debris(Bit(bits::SHARD), 600.0, 0xF4FFD6)),
    },
    // Taro
    Look {
        color: rgb(0x7FB77E),
        weapon: weapons::BAMBOO_SPEAR,
        rest_degrees: -38.0,
        special: special(emblems::VINE, Heading, ShotStyle::Winding, debris(Bit(bits::LEAF), 170.0, 0xC4F08A)),
    },
    // Zeri
    Look {
        color: rgb(0x4287FF),
        weapon: weapons::PLASMA_CLAWS,
        rest_degrees: -8.0,
        special: special(emblems::PLASMA, Heading, ShotStyle::Helix, debris(Dot, 0.0, 0x9BE8FF)),
    },
    // Mako
    Look {
        color: rgb(0x7488C4),
        weapon: weapons::ANCHOR_FLAIL,
        rest_degrees: -36.0,
        special: special(emblems::ANCHOR, Upright, ShotStyle::Winding, debris(Bit(bits::DROP), 900.0, 0x8FE3FF)),
    },
    // Echo
    Look {
        color: rgb(0xFFF3A8),
        weapon: weapons::SONIC_MIC,
        rest_degrees: -52.0,
        special: special(emblems::SONIC, Heading, ShotStyle::Ripples, debris(Bit(bits::NOTE), -130.0, 0xFFFFFF)),
    },
    // Vex
    Look {
        color: rgb(0xB4F2BC),
        weapon: weapons::POISON_NEEDLES,
        rest_degrees: -18.0,
        special: special(emblems::POISON, Upright, ShotStyle::Puffs, debris(Bit(bits::DROP), 520.0, 0xB57BFF)),
    },
    // Cinder
    Look {
        color: rgb(0xFFB833),
        weapon: weapons::EMBER_BAT,
        rest_degrees: -62.0,
        special: special(emblems::EMBER, Heading, ShotStyle::Comet, debris(Bit(bits::FLAME), -320.0, 0xFF6A3D)),
    },
    // Sol
    Look {
        color: rgb(0xFFE98F),
        weapon: weapons::PHOTON_SHIELD,
        rest_degrees: 4.0,
        special: special(emblems::FLARE, Spinning(0.8), ShotStyle::Comet, debris(Bit(bits::TWINKLE), 0.0, 0xFFFFFF)),
    },
];

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_two_fighters_share_a_colour_weapon_emblem_or_debris() {
        for (index, look) in LOOKS.iter().enumerate() {
            for other in &LOOKS[..index] {
                assert!(look.color != other.color && look.weapon.art != other.weapon.art);
                assert!(look.special.emblem != other.special.emblem && look.special.debris != other.special.debris);
            }
        }
    }
}
