use super::vocabulary::*;

pub(super) static ENTRY: Entry = Entry {
    name: "leaping slam",
    summary: "Pounces, seizes and slams",
    epithet: "pouncing",
    damage_scale: 0.95,
    crowd_scale: 1.06,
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
    (Sword, -3), (Hammer, 6), (Spear, 1), (Daggers, -5), (Fists, -1), (Bow, 17), (Blaster, 7),
    (Staff, -19), (Scythe, -13), (Flail, -9), (Shield, 4), (Disc, 7),
];
