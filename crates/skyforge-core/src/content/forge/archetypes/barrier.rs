use super::vocabulary::*;

pub(super) static ENTRY: Entry = Entry {
    name: "barrier",
    summary: "A bubble that soaks up damage",
    epithet: "shielded",
    damage_scale: 0.81,
    cooldown_ticks: 480,
    special: || boon(pose((8, 2, 8)), Status::Barrier, 8.0, 260),
    follow_up: None,
    signature: (NEUTRAL_HEAVY, Armor),
    layers: layers![Glyph 120, Ring 90],
    likeness: Character::Echo,
    pairings: PAIRINGS,
};

#[rustfmt::skip]
const PAIRINGS: &[(WeaponClass, i8)] = &[
    (Sword, -9), (Hammer, 8), (Spear, 1), (Fists, -6), (Bow, 8), (Blaster, -4),
    (Staff, -10), (Scythe, -9), (Flail, -9), (Shield, 4), (Disc, -5),
];
