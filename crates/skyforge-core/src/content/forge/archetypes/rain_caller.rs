use super::vocabulary::*;

pub(super) static ENTRY: Entry = Entry {
    name: "rain caller",
    summary: "Calls five shots down on the foe",
    epithet: "stormcalling",
    damage_scale: 1.11,
    crowd_scale: 0.96,
    cooldown_ticks: 250,
    special: || rain(thrown(Kind::Shard, (0.0, 21.0, 0.0), 16.0, 60, (7, 62, 44))),
    follow_up: None,
    signature: (NEUTRAL_HEAVY, Effect(Chain, 0.3, 12)),
    layers: layers![Beam 100, Glyph 100, Shards 80],
    likeness: Character::Mira,
    pairings: PAIRINGS,
};

#[rustfmt::skip]
const PAIRINGS: &[(WeaponClass, i8)] = &[
    (Hammer, -18), (Spear, -1), (Daggers, 5), (Fists, -4), (Blaster, -4),
    (Staff, 1), (Scythe, -7), (Flail, -1), (Shield, -4), (Disc, -1),
];
