use super::vocabulary::*;

pub(super) static ENTRY: Entry = Entry {
    name: "barrier",
    summary: "A bubble that soaks up damage",
    epithet: "shielded",
    damage_scale: 0.77,
    crowd_scale: 0.98,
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
    (Sword, -15), (Hammer, 7), (Spear, 1), (Daggers, -1), (Fists, -8), (Bow, 13), (Blaster, -3),
    (Staff, -10), (Scythe, -10), (Flail, -11), (Shield, 3), (Disc, -3),
];
