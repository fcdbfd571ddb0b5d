use super::vocabulary::*;

pub(super) static ENTRY: Entry = Entry {
    name: "bomber",
    summary: "A bouncing bomb with a wide blast",
    epithet: "explosive",
    damage_scale: 1.07,
    cooldown_ticks: 200,
    special: || {
        fire(
            (11, 2, 13),
            thrown(Kind::Bomb, (8.5, -6.0, 0.42), 14.0, 62, (13, 52, 78)).landing(Landing::Bounce).exploding(84.0),
        )
    },
    follow_up: None,
    signature: (DOWN_HEAVY, Effect(Explode, 0.3, 14)),
    layers: layers![Burst 90, Smoke 130, Trail 80],
    likeness: Character::Omen,
    pairings: PAIRINGS,
};

#[rustfmt::skip]
const PAIRINGS: &[(WeaponClass, i8)] = &[
    (Hammer, -3), (Spear, -4), (Daggers, 6), (Fists, 3), (Bow, -14),
    (Blaster, 7), (Scythe, -9), (Flail, -4), (Shield, -3), (Disc, -3),
];
