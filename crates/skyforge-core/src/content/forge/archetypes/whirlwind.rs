use super::vocabulary::*;

pub(super) static ENTRY: Entry = Entry {
    name: "whirlwind",
    summary: "A steerable spin that hits all round",
    epithet: "whirling",
    damage_scale: 1.11,
    crowd_scale: 0.96,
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
    (Sword, -2), (Hammer, -3), (Spear, -5), (Fists, 17), (Bow, -9), (Blaster, -7),
    (Staff, -2), (Scythe, -10), (Flail, -3), (Shield, -1), (Disc, -2),
];
