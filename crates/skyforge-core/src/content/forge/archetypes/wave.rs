use super::vocabulary::*;

pub(super) static ENTRY: Entry = Entry {
    name: "wave",
    summary: "A tall wave rolls along the floor",
    epithet: "surging",
    damage_scale: 1.10,
    cooldown_ticks: 220,
    special: || fire((13, 2, 15), thrown(Kind::Wave, (8.0, 0.0, 0.7), 32.0, 62, (10, 24, 76)).landing(Landing::Slide)),
    follow_up: None,
    signature: (SIDE_HEAVY, Effect(Slow, 0.25, 90)),
    layers: layers![Ring 110, Shards 110, Glow 90],
    likeness: Character::Echo,
    pairings: PAIRINGS,
};

#[rustfmt::skip]
const PAIRINGS: &[(WeaponClass, i8)] = &[
    (Sword, -2), (Hammer, -2), (Spear, -2), (Daggers, 3), (Fists, 6), (Bow, -11),
    (Blaster, -11), (Staff, 4), (Scythe, -1), (Flail, -2), (Shield, 9), (Disc, -9),
];
