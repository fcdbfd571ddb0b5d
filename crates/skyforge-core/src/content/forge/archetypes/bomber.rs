use super::vocabulary::*;

pub(super) static ENTRY: Entry = Entry {
    name: "bomber",
    summary: "A bouncing bomb with a wide blast",
    epithet: "explosive",
    damage_scale: 1.10,
    crowd_scale: 1.03,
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
    (Sword, 4), (Hammer, -10), (Spear, -6), (Daggers, 7), (Fists, 6), (Bow, -10), (Blaster, 1),
    (Staff, -2), (Scythe, -8), (Flail, -4), (Shield, -6), (Disc, -4),
];
