use super::vocabulary::*;

pub(super) static ENTRY: Entry = Entry {
    name: "life-stealer",
    summary: "A lunging bite that heals",
    epithet: "thirsty",
    damage_scale: 0.92,
    crowd_scale: 0.93,
    cooldown_ticks: 210,
    special: || strike((8, 7, 15), (-50, 35, 70), (11, 34, 58)).with(Dash(13)).with(Effect(Lifesteal, 0.7, 0)),
    follow_up: None,
    signature: (SIDE_HEAVY, Effect(Lifesteal, 0.2, 0)),
    layers: layers![Trail 100, Slash 100, Orbit 80],
    likeness: Character::Nyx,
    pairings: PAIRINGS,
};

#[rustfmt::skip]
const PAIRINGS: &[(WeaponClass, i8)] = &[
    (Sword, -2), (Hammer, 6), (Spear, 3), (Daggers, 2), (Bow, -4), (Blaster, 1),
    (Staff, -1), (Scythe, -6), (Flail, -8), (Shield, 5), (Disc, -8),
];
