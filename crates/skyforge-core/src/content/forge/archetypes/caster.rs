//! Archetypes that leave lasting trouble.

use super::vocabulary::*;

pub(super) static SEEKING_CHAIN: Entry = Entry {
    name: "seeking chain",
    summary: "Lightning that hunts the foe and strikes twice",
    temper: 0.82,
    cooldown_ticks: 290,
    special: || {
        fire(
            (12, 2, 14),
            Shot::new(Kind::Lightning, Flight::Seeking { speed: 8.5, turn: 0.5 }, 13.0, 85, hit((6, 40, 34))),
        )
        .with(Effect(Chain, 0.6, 10))
    },
    follow_up: None,
    signature: (SIDE_HEAVY, Effect(Chain, 0.25, 12)),
};

pub(super) static FREEZER: Entry = Entry {
    name: "freezer",
    summary: "A shard that freezes the foe solid",
    temper: 1.08,
    cooldown_ticks: 230,
    special: || {
        fire((11, 2, 13), thrown(Kind::Shard, (13.0, 0.0, 0.0), 15.0, 38, (6, 0, 0)))
            .with(Effect(Freeze, 0.0, 50))
            .with(Effect(Slow, 0.3, 140))
    },
    follow_up: None,
    signature: (DOWN_HEAVY, Effect(Slow, 0.3, 100)),
};

pub(super) static POISON_CLOUD: Entry = Entry {
    name: "poison cloud",
    summary: "A lingering cloud that poisons",
    temper: 0.93,
    cooldown_ticks: 300,
    special: || {
        fire(
            (11, 2, 13),
            Shot::new(Kind::Cloud, Flight::Field { speed: 9.0, pull: 0.0 }, 62.0, 170, hit((2, 40, 12)))
                .hitting_every(60),
        )
        .with(Effect(Poison, 2.0, 210))
    },
    follow_up: None,
    signature: (DOWN_LIGHT, Effect(Poison, 1.0, 100)),
};

pub(super) static ORBITING_SHARDS: Entry = Entry {
    name: "orbiting shards",
    summary: "Three shards circle and guard their caster",
    temper: 0.81,
    cooldown_ticks: 380,
    special: || {
        fire((10, 2, 10), Shot::new(Kind::Shard, Flight::Orbit { distance: 68.0 }, 12.0, 200, hit((4, 50, 42))))
            .with(Fan(3, 0.0))
    },
    follow_up: None,
    signature: (AIR_NEUTRAL_LIGHT, Effect(Launch, 1.0, 0)),
};

pub(super) static WAVE: Entry = Entry {
    name: "wave",
    summary: "A tall wave rolls along the floor",
    temper: 1.10,
    cooldown_ticks: 220,
    special: || fire((13, 2, 15), thrown(Kind::Wave, (8.0, 0.0, 0.7), 32.0, 62, (10, 24, 76)).landing(Landing::Slide)),
    follow_up: None,
    signature: (SIDE_HEAVY, Effect(Slow, 0.25, 90)),
};
