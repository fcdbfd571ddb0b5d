use super::vocabulary::*;

pub(super) static ENTRY: Entry = Entry {
    name: "healer",
    summary: "Regains health until it is hit",
    epithet: "healing",
    damage_scale: 1.18,
    crowd_scale: 0.89,
    cooldown_ticks: 300,
    special: || boon(pose((12, 2, 10)), Status::Mending, 16.0, 110),
    follow_up: None,
    signature: (NEUTRAL_HEAVY, Effect(Lifesteal, 0.25, 0)),
    layers: layers![Beam 130, Orbit 100, Glow 110],
    likeness: Character::Luma,
    pairings: PAIRINGS,
};

#[rustfmt::skip]
const PAIRINGS: &[(WeaponClass, i8)] = &[
    (Sword, 1), (Hammer, -15), (Spear, 1), (Daggers, 9), (Fists, -5), (Bow, 1), (Blaster, -15),
    (Staff, 3), (Scythe, 6), (Flail, 5), (Shield, -12),
];
