use super::vocabulary::*;

pub(super) static ENTRY: Entry = Entry {
    name: "seeking chain",
    summary: "Lightning that hunts the foe and strikes twice",
    epithet: "shocking",
    damage_scale: 0.82,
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
    (Sword, -11), (Spear, -10), (Daggers, 6), (Fists, -1), (Bow, -14),
    (Blaster, -11), (Scythe, -5), (Flail, -1), (Shield, -3), (Disc, -5),
];
