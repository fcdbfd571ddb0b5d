use super::vocabulary::*;

pub(super) static ENTRY: Entry = Entry {
    name: "dash striker",
    summary: "Closes a gap in one cut",
    epithet: "dashing",
    damage_scale: 0.95,
    crowd_scale: 1.01,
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
    (Sword, 1), (Hammer, 5), (Spear, -1), (Daggers, 14), (Fists, 1), (Bow, -1), (Blaster, 1),
    (Staff, -15), (Scythe, -9), (Flail, -11), (Shield, 9), (Disc, 4),
];
