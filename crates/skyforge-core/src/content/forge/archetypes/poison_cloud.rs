use super::vocabulary::*;

pub(super) static ENTRY: Entry = Entry {
    name: "poison cloud",
    summary: "A lingering cloud that poisons",
    epithet: "noxious",
    damage_scale: 0.93,
    cooldown_ticks: 300,
    special: || {
        fire(
            (11, 2, 13),
            Shot::new(Kind::Cloud, Flight::Field { speed: 9.0, pull: 0.0 }, 62.0, 170, hit((2, 40, 12)))
                .hitting_every(60),
        )
        .with(Effect(Poison, 2.0, 210))
    },
    follow_up: None,
    signature: (DOWN_LIGHT, Effect(Poison, 1.0, 100)),
    layers: layers![Smoke 140, Orbit 80],
    likeness: Character::Vex,
    pairings: PAIRINGS,
};

#[rustfmt::skip]
const PAIRINGS: &[(WeaponClass, i8)] = &[
    (Sword, -2), (Hammer, -2), (Spear, -2), (Daggers, 1), (Bow, -6), (Blaster, -10),
    (Staff, -5), (Scythe, -2), (Flail, -3), (Shield, 4), (Disc, 4),
];
