//! The twenty built-in fighters as the Forge plays them.

use super::Archetype::{self, *};
use super::WeaponClass::{self, *};
use super::{Design, Stats};
use crate::content::{Character, Skin};

/// In the order of [`Character::ALL`]; the numbers are power, speed and toughness.
#[rustfmt::skip]
static ROSTER: [(WeaponClass, Archetype, [f32; 3]); Character::ALL.len()] = [
    (Sword,   DashStriker,     [0.88, 0.95, 0.83]), // Vanta
    (Hammer,  Quake,           [0.91, 0.70, 0.91]), // Rook
    (Bow,     RainCaller,      [0.89, 1.00, 0.79]), // Mira
    (Fists,   MeteorDive,      [0.98, 0.75, 0.83]), // Brakk
    (Scythe,  Swapper,         [0.84, 0.90, 0.74]), // Nyx
    (Staff,   SeekingChain,    [0.84, 1.10, 0.74]), // Pip
    (Disc,    Boomerang,       [0.83, 1.00, 0.83]), // Kora
    (Hammer,  GravityWell,     [0.84, 0.65, 0.99]), // Atlas
    (Daggers, BlinkAssassin,   [0.79, 1.15, 0.64]), // Sable
    (Spear,   Freezer,         [0.82, 0.85, 0.87]), // Juno
    (Blaster, Bomber,          [1.02, 0.70, 0.96]), // Omen
    (Staff,   OrbitingShards,  [0.86, 0.95, 0.81]), // Luma
    (Disc,    Whirlwind,       [0.90, 1.05, 0.75]), // Fenn
    (Spear,   Snare,           [0.70, 0.90, 0.80]), // Taro
    (Fists,   Flurry,          [1.02, 0.75, 0.93]), // Zeri
    (Flail,   Hook,            [0.84, 0.70, 0.94]), // Mako
    (Blaster, Wave,            [0.70, 1.00, 0.70]), // Echo
    (Daggers, PoisonCloud,     [0.87, 1.00, 0.77]), // Vex
    (Sword,   ChargedFinisher, [1.01, 0.80, 0.81]), // Cinder
    (Shield,  Beam,            [0.94, 0.64, 1.12]), // Sol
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
