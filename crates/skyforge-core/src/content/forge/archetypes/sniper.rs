use super::vocabulary::*;

pub(super) static ENTRY: Entry = Entry {
    name: "sniper",
    summary: "One very fast shot across the whole stage",
    epithet: "deadeye",
    damage_scale: 1.20,
    crowd_scale: 1.03,
    cooldown_ticks: 210,
    special: || fire((19, 2, 16), thrown(Kind::Bolt, (34.0, 0.0, 0.0), 11.0, 40, (13, 26, 70))),
    follow_up: None,
    signature: (SIDE_HEAVY, Effect(Weaken, 0.15, 150)),
    layers: layers![Glyph 80, Burst 110, Ring 70],
    likeness: Character::Mira,
    pairings: PAIRINGS,
};

#[rustfmt::skip]
const PAIRINGS: &[(WeaponClass, i8)] = &[
    (Sword, 4), (Hammer, -4), (Spear, -1), (Daggers, 9), (Fists, 3), (Bow, -29), (Blaster, -19),
    (Staff, 9), (Scythe, -1), (Flail, -3), (Shield, 7), (Disc, -11),
];
