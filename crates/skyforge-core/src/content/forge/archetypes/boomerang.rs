use super::vocabulary::*;

pub(super) static ENTRY: Entry = Entry {
    name: "boomerang",
    summary: "A great blade that hits going and coming",
    epithet: "boomerang",
    damage_scale: 0.92,
    crowd_scale: 0.96,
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
    (Sword, -3), (Spear, 2), (Daggers, 3), (Fists, -3), (Bow, -11), (Blaster, -7),
    (Staff, -3), (Scythe, -2), (Flail, -1), (Disc, -5),
];
