use super::vocabulary::*;

pub(super) static ENTRY: Entry = Entry {
    name: "orbiting shards",
    summary: "Three shards circle and guard their caster",
    epithet: "orbiting",
    damage_scale: 0.82,
    crowd_scale: 0.98,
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
    (Sword, -7), (Hammer, -2), (Spear, 1), (Daggers, -2), (Fists, -8), (Bow, 10), (Blaster, 13),
    (Staff, -7), (Scythe, -6), (Flail, -6), (Shield, -5), (Disc, 9),
];
