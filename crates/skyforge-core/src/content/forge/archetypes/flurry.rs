use super::vocabulary::*;

pub(super) static ENTRY: Entry = Entry {
    name: "flurry",
    summary: "Six blows in a blur",
    epithet: "relentless",
    damage_scale: 1.09,
    crowd_scale: 1.02,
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
    (Spear, -5), (Daggers, 11), (Fists, 10), (Bow, -3), (Blaster, -1),
    (Scythe, -3), (Flail, -17), (Shield, 7), (Disc, 5),
];
