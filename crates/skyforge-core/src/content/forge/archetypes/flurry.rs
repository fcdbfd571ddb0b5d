use super::vocabulary::*;

pub(super) static ENTRY: Entry = Entry {
    name: "flurry",
    summary: "Six blows in a blur",
    epithet: "relentless",
    damage_scale: 1.08,
    cooldown_ticks: 180,
    special: || strike((6, 24, 13), (-45, 35, 78), (3, 36, 76)).with(Hits(6)).with(Dash(4)),
    follow_up: None,
    signature: (SIDE_LIGHT, Dash(7)),
    layers: layers![Afterimage 100, Bolt 80, Trail 70],
    likeness: Character::Zeri,
    pairings: PAIRINGS,
};

#[rustfmt::skip]
const PAIRINGS: &[(WeaponClass, i8)] = &[
    (Sword, 2), (Hammer, -2), (Spear, -5), (Daggers, 8), (Fists, 6), (Bow, -1),
    (Blaster, 3), (Scythe, -8), (Flail, -15), (Shield, 5), (Disc, 3),
];
