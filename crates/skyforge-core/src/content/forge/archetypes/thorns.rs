use super::vocabulary::*;

pub(super) static ENTRY: Entry = Entry {
    name: "thorns",
    summary: "Spikes that hurt whoever strikes it",
    epithet: "thorny",
    damage_scale: 1.04,
    crowd_scale: 1.00,
    cooldown_ticks: 480,
    special: || boon(strike((7, 4, 9), (-180, 180, 70), (4, 44, 50)), Status::Thorns, 0.6, 280),
    follow_up: None,
    signature: (DOWN_HEAVY, Effect(Poison, 1.5, 120)),
    layers: layers![Burst 150, Shards 130],
    likeness: Character::Taro,
    pairings: PAIRINGS,
};

#[rustfmt::skip]
const PAIRINGS: &[(WeaponClass, i8)] = &[
    (Sword, -1), (Hammer, -2), (Spear, 4), (Daggers, -3), (Fists, 1), (Bow, -4), (Blaster, -9),
    (Staff, -3), (Scythe, -1), (Flail, -1), (Shield, -2), (Disc, 2),
];
