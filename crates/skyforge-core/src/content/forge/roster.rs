//! The twenty built-in fighters as the Forge plays them.

use super::Archetype::{self, *};
use super::Element::{self, *};
use super::WeaponClass::{self, *};
use super::{Author, Design, Draft, Stats, Tuning};
use crate::content::{Character, Skin};

/// In the order of [`Character::ALL`]; the numbers are power, speed and toughness.
#[rustfmt::skip]
static ROSTER: [(Element, WeaponClass, Archetype, [f32; 3]); Character::ALL.len()] = [
    (Tech,      Sword,   DashStriker,     [0.88, 0.95, 0.83]), // Vanta
    (Metal,     Hammer,  Quake,           [0.92, 0.70, 0.92]), // Rook
    (Light,     Bow,     RainCaller,      [0.85, 1.00, 0.75]), // Mira
    (Fire,      Fists,   MeteorDive,      [1.02, 0.75, 0.87]), // Brakk
    (Shadow,    Scythe,  Swapper,         [0.87, 0.90, 0.77]), // Nyx
    (Lightning, Staff,   SeekingChain,    [0.85, 1.10, 0.75]), // Pip
    (Wind,      Disc,    Boomerang,       [0.85, 1.00, 0.85]), // Kora
    (Earth,     Hammer,  GravityWell,     [0.88, 0.65, 1.03]), // Atlas
    (Shadow,    Daggers, BlinkAssassin,   [0.83, 1.15, 0.68]), // Sable
    (Ice,       Spear,   Freezer,         [0.82, 0.85, 0.87]), // Juno
    (Tech,      Blaster, Bomber,          [0.97, 0.70, 0.91]), // Omen
    (Cosmic,    Staff,   OrbitingShards,  [0.86, 0.95, 0.81]), // Luma
    (Wind,      Disc,    Whirlwind,       [0.90, 1.05, 0.75]), // Fenn
    (Nature,    Spear,   Snare,           [0.77, 0.90, 0.87]), // Taro
    (Lightning, Fists,   Flurry,          [0.97, 0.75, 0.88]), // Zeri
    (Water,     Flail,   Hook,            [0.84, 0.70, 0.94]), // Mako
    (Sound,     Blaster, Wave,            [0.77, 1.00, 0.77]), // Echo
    (Poison,    Daggers, PoisonCloud,     [0.86, 1.00, 0.76]), // Vex
    (Fire,      Sword,   ChargedFinisher, [1.03, 0.80, 0.83]), // Cinder
    (Light,     Shield,  Beam,            [0.85, 0.64, 1.03]), // Sol
];

impl Design {
    pub fn of(character: Character) -> Self {
        let (element, weapon, archetype, [power, speed, toughness]) = ROSTER[character.index()];
        Self(Draft {
            name: character.name().into(),
            author: Author::Roster,
            element,
            weapon,
            archetype,
            stats: Stats { power, speed, toughness },
            tuning: Tuning::default(),
            skin: Skin::of(character),
        })
    }
}
