use super::vocabulary::*;

pub(super) static ENTRY: Entry = Entry {
    name: "wave",
    summary: "A tall wave rolls along the floor",
    epithet: "surging",
    damage_scale: 1.09,
    crowd_scale: 0.96,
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
    (Sword, 1), (Hammer, 1), (Spear, -1), (Daggers, 5), (Fists, 5), (Bow, -17), (Blaster, -14),
    (Staff, 7), (Scythe, -4), (Shield, 9), (Disc, -14),
];
