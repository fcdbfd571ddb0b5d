use super::vocabulary::*;

pub(super) static ENTRY: Entry = Entry {
    name: "whirlwind",
    summary: "A steerable spin that hits all round",
    epithet: "whirling",
    damage_scale: 1.12,
    cooldown_ticks: 230,
    special: || Move { steering: 0.9, ..strike((5, 28, 11), (0, 360, 92), (4, 48, 78)).with(Hits(4)) },
    follow_up: None,
    signature: (DOWN_HEAVY, Dash(5)),
    layers: layers![Orbit 140, Ring 100, Smoke 90],
    likeness: Character::Fenn,
    pairings: PAIRINGS,
};

#[rustfmt::skip]
const PAIRINGS: &[(WeaponClass, i8)] = &[
    (Sword, -5), (Hammer, -3), (Spear, -3), (Daggers, 3), (Fists, 10), (Bow, -9),
    (Blaster, -7), (Staff, -1), (Scythe, -6), (Flail, -3), (Shield, -4), (Disc, -6),
];
