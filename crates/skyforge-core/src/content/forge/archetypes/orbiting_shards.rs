use super::vocabulary::*;

pub(super) static ENTRY: Entry = Entry {
    name: "orbiting shards",
    summary: "Three shards circle and guard their caster",
    epithet: "orbiting",
    damage_scale: 0.81,
    cooldown_ticks: 380,
    special: || {
        fire((10, 2, 10), Shot::new(Kind::Shard, Flight::Orbit { distance: 68.0 }, 12.0, 200, hit((4, 50, 42))))
            .with(Fan(3, 0.0))
    },
    follow_up: None,
    signature: (AIR_NEUTRAL_LIGHT, Effect(Launch, 1.0, 0)),
    layers: layers![Glyph 130, Ring 100],
    likeness: Character::Luma,
    pairings: PAIRINGS,
};

#[rustfmt::skip]
const PAIRINGS: &[(WeaponClass, i8)] = &[
    (Sword, -5), (Hammer, -5), (Daggers, -1), (Fists, -6), (Bow, 11),
    (Blaster, 9), (Staff, -2), (Scythe, -7), (Flail, -5), (Disc, 8),
];
