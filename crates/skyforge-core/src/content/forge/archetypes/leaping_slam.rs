use super::vocabulary::*;

pub(super) static ENTRY: Entry = Entry {
    name: "leaping slam",
    summary: "Pounces, seizes and slams",
    epithet: "pouncing",
    damage_scale: 0.97,
    cooldown_ticks: 210,
    special: || grab(strike((8, 18, 15), (-70, 80, 56), (2, 0, 0)).with(Lunge(12, 7))),
    follow_up: Some(|| strike((16, 3, 13), (-110, 60, 68), (13, 66, 84))),
    signature: (AIR_DOWN_HEAVY, Armor),
    layers: layers![Trail 120, Smoke 120, Burst 90],
    likeness: Character::Brakk,
    pairings: PAIRINGS,
};

#[rustfmt::skip]
const PAIRINGS: &[(WeaponClass, i8)] = &[
    (Sword, -2), (Hammer, 5), (Spear, 2), (Daggers, -1), (Fists, -2), (Bow, 14),
    (Blaster, 6), (Staff, -11), (Scythe, -11), (Flail, -11), (Shield, 5), (Disc, 4),
];
