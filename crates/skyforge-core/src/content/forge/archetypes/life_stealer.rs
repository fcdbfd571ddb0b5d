use super::vocabulary::*;

pub(super) static ENTRY: Entry = Entry {
    name: "life-stealer",
    summary: "A lunging bite that heals",
    epithet: "thirsty",
    damage_scale: 0.91,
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
    (Hammer, 4), (Spear, 4), (Fists, -4), (Bow, -3), (Staff, -4),
    (Scythe, -3), (Flail, -5), (Shield, 8), (Disc, -8),
];
