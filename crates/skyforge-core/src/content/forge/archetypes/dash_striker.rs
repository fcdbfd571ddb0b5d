use super::vocabulary::*;

pub(super) static ENTRY: Entry = Entry {
    name: "dash striker",
    summary: "Closes a gap in one cut",
    epithet: "dashing",
    damage_scale: 0.97,
    cooldown_ticks: 150,
    special: || strike((9, 11, 16), (-45, 35, 62), (11, 36, 74)).with(Dash(19)),
    follow_up: None,
    signature: (SIDE_HEAVY, Dash(12)),
    layers: layers![Trail 130, Afterimage 100, Ring 80],
    likeness: Character::Vanta,
    pairings: PAIRINGS,
};

#[rustfmt::skip]
const PAIRINGS: &[(WeaponClass, i8)] = &[
    (Sword, -2), (Hammer, 2), (Spear, 1), (Daggers, 10), (Fists, -1), (Bow, -4),
    (Blaster, 4), (Staff, -8), (Scythe, -7), (Flail, -5), (Shield, 7), (Disc, -2),
];
