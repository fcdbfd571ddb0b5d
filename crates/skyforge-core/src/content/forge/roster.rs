//! The twenty built-in fighters as the Forge plays them.

use super::Archetype::{self, *};
use super::WeaponClass::{self, *};
use super::{Design, Stats};
use crate::content::{Character, Skin};

/// In the order of [`Character::ALL`]; the numbers are power, speed and toughness.
#[rustfmt::skip]
static ROSTER: [(WeaponClass, Archetype, [f32; 3]); Character::ALL.len()] = [
    (Sword,   DashStriker,     [0.88, 0.95, 0.83]), // Vanta
    (Hammer,  Quake,           [0.95, 0.70, 0.95]), // Rook
    (Bow,     RainCaller,      [0.90, 1.00, 0.80]), // Mira
    (Fists,   MeteorDive,      [0.99, 0.75, 0.84]), // Brakk
    (Scythe,  Swapper,         [0.88, 0.90, 0.78]), // Nyx
    (Staff,   SeekingChain,    [0.85, 1.10, 0.75]), // Pip
    (Disc,    Boomerang,       [0.83, 1.00, 0.83]), // Kora
    (Hammer,  GravityWell,     [0.86, 0.65, 1.01]), // Atlas
    (Daggers, BlinkAssassin,   [0.77, 1.15, 0.62]), // Sable
    (Spear,   Freezer,         [0.82, 0.85, 0.87]), // Juno
    (Blaster, Bomber,          [1.03, 0.70, 0.97]), // Omen
    (Staff,   OrbitingShards,  [0.85, 0.95, 0.80]), // Luma
    (Disc,    Whirlwind,       [0.90, 1.05, 0.75]), // Fenn
    (Spear,   Snare,           [0.70, 0.90, 0.80]), // Taro
    (Fists,   Flurry,          [0.92, 0.95, 0.83]), // Zeri
    (Flail,   Hook,            [0.86, 0.70, 0.96]), // Mako
    (Blaster, Wave,            [0.72, 1.00, 0.72]), // Echo
    (Daggers, PoisonCloud,     [0.87, 1.00, 0.77]), // Vex
    (Sword,   ChargedFinisher, [1.02, 0.80, 0.82]), // Cinder
    (Shield,  Beam,            [0.92, 0.68, 1.10]), // Sol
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
