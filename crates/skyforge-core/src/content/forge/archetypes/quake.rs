use super::vocabulary::*;

pub(super) static ENTRY: Entry = Entry {
    name: "quake",
    summary: "A shock along the floor throws the foe up",
    epithet: "earthshaking",
    damage_scale: 1.28,
    crowd_scale: 1.01,
    cooldown_ticks: 220,
    special: || {
        fire((12, 2, 12), Shot::new(Kind::Shock, Flight::Shock, 300.0, 38, hit((11, 70, 46))))
            .with(Effect(Launch, 4.0, 0))
    },
    follow_up: None,
    signature: (DOWN_HEAVY, Effect(Launch, 2.0, 0)),
    layers: layers![Burst 120, Shards 150, Smoke 150],
    likeness: Character::Rook,
    pairings: PAIRINGS,
};

#[rustfmt::skip]
const PAIRINGS: &[(WeaponClass, i8)] = &[
    (Sword, -4), (Hammer, -13), (Spear, 2), (Daggers, 4), (Fists, 2), (Bow, -15), (Blaster, -5),
    (Scythe, -6), (Flail, -1), (Shield, -3), (Disc, -6),
];
