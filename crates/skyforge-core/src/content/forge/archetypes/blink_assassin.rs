use super::vocabulary::*;

pub(super) static ENTRY: Entry = Entry {
    name: "blink assassin",
    summary: "Appears behind the foe and strikes",
    epithet: "vanishing",
    damage_scale: 0.89,
    cooldown_ticks: 210,
    special: || Move {
        motion: Motion::Blink { range: 380.0 },
        invulnerable_ticks: 6,
        ..strike((13, 4, 16), (-70, 35, 72), (11, 38, 68))
    },
    follow_up: None,
    signature: (DOWN_HEAVY, Effect(Weaken, 0.15, 150)),
    layers: layers![Slash 130, Smoke 100, Glyph 70],
    likeness: Character::Sable,
    pairings: PAIRINGS,
};

#[rustfmt::skip]
const PAIRINGS: &[(WeaponClass, i8)] = &[
    (Sword, -4), (Hammer, -7), (Spear, 3), (Daggers, -1), (Fists, 6), (Bow, -7),
    (Blaster, -17), (Staff, -4), (Scythe, -2), (Flail, -1), (Shield, 5), (Disc, -5),
];
