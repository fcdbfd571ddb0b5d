use super::vocabulary::*;

pub(super) static ENTRY: Entry = Entry {
    name: "command grab",
    summary: "Seizes the foe through any guard, and throws",
    epithet: "grappling",
    damage_scale: 1.07,
    crowd_scale: 1.00,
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
    (Sword, -3), (Hammer, 2), (Spear, -5), (Fists, 13), (Bow, -1), (Blaster, -9),
    (Staff, -7), (Scythe, -10), (Flail, -4), (Shield, 16), (Disc, -6),
];
