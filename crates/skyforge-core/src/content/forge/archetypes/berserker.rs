use super::vocabulary::*;

pub(super) static ENTRY: Entry = Entry {
    name: "berserker",
    summary: "A roar, then more damage and speed for a while",
    epithet: "raging",
    damage_scale: 1.06,
    crowd_scale: 1.03,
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
    (Sword, -10), (Hammer, 6), (Spear, 1), (Daggers, 4), (Fists, 4), (Bow, 10), (Blaster, -4),
    (Staff, -16), (Scythe, -19), (Flail, -11), (Shield, 7), (Disc, -6),
];
