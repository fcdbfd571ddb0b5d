use super::vocabulary::*;

pub(super) static ENTRY: Entry = Entry {
    name: "seeking chain",
    summary: "Lightning that hunts the foe and strikes twice",
    epithet: "shocking",
    damage_scale: 0.79,
    crowd_scale: 1.11,
    cooldown_ticks: 290,
    special: || {
        fire(
            (12, 2, 14),
            Shot::new(Kind::Lightning, Flight::Seeking { speed: 8.5, turn: 0.5 }, 13.0, 85, hit((6, 40, 34))),
        )
        .with(Effect(Chain, 0.6, 10))
    },
    follow_up: None,
    signature: (SIDE_HEAVY, Effect(Chain, 0.25, 12)),
    layers: layers![Bolt 120, Glow 100],
    likeness: Character::Pip,
    pairings: PAIRINGS,
};

#[rustfmt::skip]
const PAIRINGS: &[(WeaponClass, i8)] = &[
    (Sword, -5), (Hammer, 2), (Spear, -11), (Daggers, 2), (Fists, -5), (Bow, -16), (Blaster, -13),
    (Staff, 6), (Scythe, 1), (Flail, -3), (Shield, -10), (Disc, -7),
];
