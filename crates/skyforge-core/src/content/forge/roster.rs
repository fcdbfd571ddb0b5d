//! The twenty built-in fighters as the Forge plays them.

use super::Archetype::{self, *};
use super::Element::{self, *};
use super::WeaponClass::{self, *};
use super::{Author, Design, Draft, Stats, Tuning};
use crate::content::{Character, Skin};

/// In the order of [`Character::ALL`]; the numbers are power, speed and toughness.
#[rustfmt::skip]
static ROSTER: [(Element, WeaponClass, Archetype, [f32; 3]); Character::ALL.len()] = [
    (Tech,      Sword,   DashStriker,     [0.90, 0.95, 0.85]), // Vanta
    (Metal,     Hammer,  Quake,           [0.94, 0.70, 0.94]), // Rook
    (Light,     Bow,     RainCaller,      [0.89, 1.00, 0.79]), // Mira
    (Fire,      Fists,   MeteorDive,      [1.00, 0.75, 0.85]), // Brakk
    (Shadow,    Scythe,  Swapper,         [0.89, 0.90, 0.79]), // Nyx
    (Lightning, Staff,   SeekingChain,    [0.84, 1.10, 0.74]), // Pip
    (Wind,      Disc,    Boomerang,       [0.84, 1.00, 0.84]), // Kora
    (Earth,     Hammer,  GravityWell,     [0.90, 0.65, 1.05]), // Atlas
    (Shadow,    Daggers, BlinkAssassin,   [0.80, 1.15, 0.65]), // Sable
    (Ice,       Spear,   Freezer,         [0.83, 0.85, 0.88]), // Juno
    (Tech,      Blaster, Bomber,          [0.95, 0.70, 0.89]), // Omen
    (Cosmic,    Staff,   OrbitingShards,  [0.88, 0.95, 0.83]), // Luma
    (Wind,      Disc,    Whirlwind,       [0.90, 1.05, 0.75]), // Fenn
    (Nature,    Spear,   Snare,           [0.81, 0.90, 0.91]), // Taro
    (Lightning, Fists,   Flurry,          [0.96, 0.75, 0.87]), // Zeri
    (Water,     Flail,   Hook,            [0.84, 0.70, 0.94]), // Mako
    (Sound,     Blaster, Wave,            [0.81, 1.00, 0.81]), // Echo
    (Poison,    Daggers, PoisonCloud,     [0.86, 1.00, 0.76]), // Vex
    (Fire,      Sword,   ChargedFinisher, [1.01, 0.80, 0.81]), // Cinder
    (Light,     Shield,  Beam,            [0.82, 0.64, 1.00]), // Sol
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
