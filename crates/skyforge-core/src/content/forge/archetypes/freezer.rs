use super::vocabulary::*;

pub(super) static ENTRY: Entry = Entry {
    name: "freezer",
    summary: "A shard that freezes the foe solid",
    epithet: "freezing",
    damage_scale: 1.07,
    crowd_scale: 1.02,
    cooldown_ticks: 230,
    special: || {
        fire((11, 2, 13), thrown(Kind::Shard, (13.0, 0.0, 0.0), 15.0, 38, (6, 0, 0)))
            .with(Effect(Freeze, 0.0, 50))
            .with(Effect(Slow, 0.3, 140))
    },
    follow_up: None,
    signature: (DOWN_HEAVY, Effect(Slow, 0.3, 100)),
    layers: layers![Glyph 100, Shards 120],
    likeness: Character::Juno,
    pairings: PAIRINGS,
};

#[rustfmt::skip]
const PAIRINGS: &[(WeaponClass, i8)] = &[
    (Sword, 1), (Hammer, -10), (Spear, -1), (Daggers, 10), (Fists, 1), (Bow, -16), (Blaster, -13),
    (Staff, 2), (Scythe, -5), (Flail, -5), (Shield, -3), (Disc, -6),
];
