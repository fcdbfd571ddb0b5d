use super::vocabulary::*;

pub(super) static ENTRY: Entry = Entry {
    name: "meteor dive",
    summary: "Leaps, then crashes down in flames",
    epithet: "plummeting",
    damage_scale: 1.09,
    crowd_scale: 1.02,
    cooldown_ticks: 230,
    special: || Move {
        motion: Motion::Dive { rise: 9.0, velocity: Vec2::new(11.0, 15.0) },
        ..strike((14, 24, 14), (0, 150, 58), (8, 60, 40))
    },
    follow_up: Some(|| {
        fire((1, 2, 16), Shot::new(Kind::Shock, Flight::Shock, 140.0, 14, hit((7, 58, 74)))).with(Effect(Burn, 2.0, 90))
    }),
    signature: (AIR_DOWN_HEAVY, Effect(Burn, 2.0, 90)),
    layers: layers![Trail 190, Glow 140, Shards 110, Smoke 110],
    likeness: Character::Brakk,
    pairings: PAIRINGS,
};

#[rustfmt::skip]
const PAIRINGS: &[(WeaponClass, i8)] = &[
    (Sword, -1), (Hammer, -4), (Spear, 2), (Daggers, -2), (Fists, -1), (Bow, -5), (Blaster, -1),
    (Flail, -2), (Shield, 1), (Disc, -3),
];
