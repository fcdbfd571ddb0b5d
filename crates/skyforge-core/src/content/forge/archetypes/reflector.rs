use super::vocabulary::*;

pub(super) static ENTRY: Entry = Entry {
    name: "reflector",
    summary: "A mirror that returns shots and shoves",
    epithet: "mirror",
    damage_scale: 0.96,
    crowd_scale: 0.92,
    cooldown_ticks: 140,
    special: || strike((3, 14, 10), (-180, 180, 74), (10, 32, 64)).with(Reflect),
    follow_up: None,
    signature: (NEUTRAL_HEAVY, Reflect),
    layers: layers![Ring 100, Shards 70],
    likeness: Character::Sol,
    pairings: PAIRINGS,
};

#[rustfmt::skip]
const PAIRINGS: &[(WeaponClass, i8)] = &[
    (Sword, -6), (Hammer, 9), (Spear, -8), (Daggers, -13), (Fists, 6), (Bow, 7), (Blaster, -4),
    (Staff, -7), (Scythe, -3), (Flail, -1), (Shield, 4), (Disc, -5),
];
