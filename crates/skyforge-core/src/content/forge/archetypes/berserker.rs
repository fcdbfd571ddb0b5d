use super::vocabulary::*;

pub(super) static ENTRY: Entry = Entry {
    name: "berserker",
    summary: "A roar, then more damage and speed for a while",
    epithet: "raging",
    damage_scale: 1.08,
    cooldown_ticks: 540,
    special: || boon(strike((9, 4, 10), (-180, 180, 80), (5, 40, 58)), Status::Enraged, 0.3, 280),
    follow_up: None,
    signature: (NEUTRAL_HEAVY, Armor),
    layers: layers![Burst 190, Ring 130, Glow 150, Smoke 120],
    likeness: Character::Rook,
    pairings: PAIRINGS,
};

#[rustfmt::skip]
const PAIRINGS: &[(WeaponClass, i8)] = &[
    (Sword, -3), (Hammer, 3), (Spear, -1), (Daggers, 1), (Fists, -1), (Bow, 5),
    (Blaster, -5), (Staff, -12), (Scythe, -12), (Flail, -9), (Shield, 5), (Disc, -2),
];
