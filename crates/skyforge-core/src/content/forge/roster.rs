//! The twenty built-in fighters as the Forge plays them.

use super::Archetype::{self, *};
use super::WeaponClass::{self, *};
use super::{Design, Stats};
use crate::content::{Character, Skin};

/// In the order of [`Character::ALL`]; the numbers are power, speed and toughness.
#[rustfmt::skip]
static ROSTER: [(WeaponClass, Archetype, [f32; 3]); Character::ALL.len()] = [
    (Sword,   DashStriker,     [0.90, 0.95, 0.85]), // Vanta
    (Hammer,  Quake,           [1.00, 0.70, 1.00]), // Rook
    (Bow,     RainCaller,      [0.90, 1.00, 0.80]), // Mira
    (Fists,   MeteorDive,      [1.05, 0.75, 0.90]), // Brakk
    (Scythe,  Swapper,         [0.95, 0.90, 0.85]), // Nyx
    (Staff,   SeekingChain,    [0.85, 1.10, 0.75]), // Pip
    (Disc,    Boomerang,       [0.85, 1.00, 0.85]), // Kora
    (Hammer,  GravityWell,     [0.95, 0.65, 1.10]), // Atlas
    (Daggers, BlinkAssassin,   [0.85, 1.15, 0.70]), // Sable
    (Spear,   Freezer,         [0.90, 0.85, 0.95]), // Juno
    (Blaster, Bomber,          [1.00, 0.75, 0.95]), // Omen
    (Staff,   OrbitingShards,  [0.90, 0.95, 0.85]), // Luma
    (Disc,    Whirlwind,       [0.90, 1.05, 0.75]), // Fenn
    (Spear,   Snare,           [0.85, 0.90, 0.95]), // Taro
    (Fists,   Flurry,          [0.85, 1.10, 0.75]), // Zeri
    (Flail,   Hook,            [0.95, 0.70, 1.05]), // Mako
    (Blaster, Wave,            [0.85, 1.00, 0.85]), // Echo
    (Daggers, PoisonCloud,     [0.90, 1.00, 0.80]), // Vex
    (Sword,   ChargedFinisher, [1.05, 0.80, 0.85]), // Cinder
    (Shield,  Beam,            [0.80, 0.80, 1.10]), // Sol
];

impl Design {
    pub fn of(character: Character) -> Self {
        let (weapon, archetype, [power, speed, toughness]) = ROSTER[character.index()];
        Self {
            name: character.name().into(),
            weapon,
            archetype,
            stats: Stats { power, speed, toughness },
            skin: Skin::of(character),
        }
    }
}
