use super::vocabulary::*;

pub(super) static ENTRY: Entry = Entry {
    name: "counter",
    summary: "Parries a blow and answers it",
    epithet: "parrying",
    damage_scale: 1.00,
    crowd_scale: 0.97,
    cooldown_ticks: 140,
    special: || Move { guard: Guard::Counter, ..pose((2, 26, 14)) },
    follow_up: Some(|| Move {
        invulnerable_ticks: 10,
        ..strike((3, 6, 12), (-110, 40, 104), (13, 36, 80)).with(Dash(9))
    }),
    signature: (DOWN_HEAVY, Armor),
    layers: layers![Glow 90, Ring 60],
    likeness: Character::Sable,
    pairings: PAIRINGS,
};

#[rustfmt::skip]
const PAIRINGS: &[(WeaponClass, i8)] = &[
    (Sword, 5), (Hammer, -3), (Spear, -4), (Daggers, 6), (Fists, 3), (Bow, 6), (Blaster, -3),
    (Staff, 8), (Scythe, -3), (Flail, -6), (Shield, 11), (Disc, 3),
];
