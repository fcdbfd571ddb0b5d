use super::vocabulary::*;

pub(super) static ENTRY: Entry = Entry {
    name: "blink assassin",
    summary: "Appears behind the foe and strikes",
    epithet: "vanishing",
    damage_scale: 0.85,
    crowd_scale: 1.07,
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
    (Daggers, 4), (Sword, -2), (Hammer, -4), (Spear, 3), (Fists, 3), (Bow, -14), (Blaster, -18),
    (Staff, 1), (Scythe, -3), (Flail, -2), (Shield, 9), (Disc, -5),
];
