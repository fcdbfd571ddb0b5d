use super::vocabulary::*;

pub(super) static ENTRY: Entry = Entry {
    name: "poison cloud",
    summary: "A lingering cloud that poisons",
    epithet: "noxious",
    damage_scale: 0.97,
    crowd_scale: 0.94,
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
    (Sword, -2), (Hammer, -1), (Spear, 2), (Daggers, 10), (Bow, -2), (Blaster, -15),
    (Staff, -4), (Scythe, -5), (Flail, -4), (Shield, 5), (Disc, 4),
];
