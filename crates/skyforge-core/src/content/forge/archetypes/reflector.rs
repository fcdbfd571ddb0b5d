use super::vocabulary::*;

pub(super) static ENTRY: Entry = Entry {
    name: "reflector",
    summary: "A mirror that returns shots and shoves",
    epithet: "mirror",
    damage_scale: 0.92,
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
    (Sword, -11), (Hammer, 10), (Spear, -5), (Daggers, -10), (Fists, 5), (Bow, 3),
    (Blaster, -5), (Staff, -4), (Scythe, -6), (Flail, -3), (Shield, 4), (Disc, -1),
];
