use super::vocabulary::*;

pub(super) static ENTRY: Entry = Entry {
    name: "command grab",
    summary: "Seizes the foe through any guard, and throws",
    epithet: "grappling",
    damage_scale: 1.10,
    cooldown_ticks: 170,
    special: || grab(strike((7, 6, 22), (-40, 35, 62), (2, 0, 0)).with(Dash(9))),
    follow_up: Some(|| strike((18, 3, 12), (-130, 20, 70), (14, 40, 86))),
    signature: (SIDE_LIGHT, Effect(Slow, 0.2, 60)),
    layers: layers![Afterimage 100, Burst 90, Glow 90],
    likeness: Character::Mako,
    pairings: PAIRINGS,
};

#[rustfmt::skip]
const PAIRINGS: &[(WeaponClass, i8)] = &[
    (Sword, 1), (Hammer, 3), (Spear, -1), (Daggers, -1), (Fists, 10), (Bow, -2),
    (Blaster, -5), (Staff, -6), (Scythe, -7), (Flail, -7), (Shield, 9), (Disc, -7),
];
