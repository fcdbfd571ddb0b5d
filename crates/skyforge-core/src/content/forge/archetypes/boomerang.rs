use super::vocabulary::*;

pub(super) static ENTRY: Entry = Entry {
    name: "boomerang",
    summary: "A great blade that hits going and coming",
    epithet: "boomerang",
    damage_scale: 0.87,
    cooldown_ticks: 230,
    special: || {
        fire(
            (9, 2, 12),
            Shot::new(Kind::Blade, Flight::Returning { speed: 17.0 }, 21.0, 90, hit((6, 44, 48))).hitting_every(22),
        )
    },
    follow_up: None,
    signature: (AIR_SIDE_LIGHT, Effect(Pull, 0.3, 0)),
    layers: layers![Ring 60, Shards 70],
    likeness: Character::Kora,
    pairings: PAIRINGS,
};

#[rustfmt::skip]
const PAIRINGS: &[(WeaponClass, i8)] = &[
    (Sword, -2), (Hammer, 1), (Spear, 1), (Daggers, -1), (Fists, -1), (Bow, -11),
    (Blaster, -9), (Staff, -4), (Scythe, -1), (Flail, -4), (Shield, 1), (Disc, -3),
];
