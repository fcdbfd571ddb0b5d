//! Archetypes that win from a distance.

use super::vocabulary::*;

pub(super) static SNIPER: Entry = Entry {
    name: "sniper",
    summary: "One very fast shot across the whole stage",
    temper: 1.21,
    cooldown_ticks: 210,
    special: || fire((19, 2, 16), thrown(Kind::Bolt, (34.0, 0.0, 0.0), 11.0, 40, (13, 26, 70))),
    follow_up: None,
    signature: (SIDE_HEAVY, Effect(Weaken, 0.15, 150)),
};

pub(super) static BOMBER: Entry = Entry {
    name: "bomber",
    summary: "A bouncing bomb with a wide blast",
    temper: 1.07,
    cooldown_ticks: 200,
    special: || {
        fire(
            (11, 2, 13),
            thrown(Kind::Bomb, (8.5, -6.0, 0.42), 14.0, 62, (13, 52, 78)).landing(Landing::Bounce).exploding(84.0),
        )
    },
    follow_up: None,
    signature: (DOWN_HEAVY, Effect(Explode, 0.3, 14)),
};

pub(super) static RAIN_CALLER: Entry = Entry {
    name: "rain caller",
    summary: "Calls five shots down on the foe",
    temper: 1.17,
    cooldown_ticks: 250,
    special: || rain(thrown(Kind::Shard, (0.0, 21.0, 0.0), 16.0, 60, (7, 62, 44))),
    follow_up: None,
    signature: (NEUTRAL_HEAVY, Effect(Chain, 0.3, 12)),
};

pub(super) static BEAM: Entry = Entry {
    name: "beam",
    summary: "A long ray that burns",
    temper: 1.02,
    cooldown_ticks: 250,
    special: || {
        fire((16, 10, 12), Shot::new(Kind::Beam, Flight::Beam { length: 520.0 }, 15.0, 10, hit((11, 24, 62))))
            .with(Effect(Burn, 2.5, 90))
    },
    follow_up: None,
    signature: (SIDE_HEAVY, Effect(Burn, 1.5, 80)),
};

pub(super) static BOOMERANG: Entry = Entry {
    name: "boomerang",
    summary: "A great blade that hits going and coming",
    temper: 0.87,
    cooldown_ticks: 230,
    special: || {
        fire(
            (9, 2, 12),
            Shot::new(Kind::Blade, Flight::Returning { speed: 17.0 }, 21.0, 90, hit((6, 44, 48))).hitting_every(22),
        )
    },
    follow_up: None,
    signature: (AIR_SIDE_LIGHT, Effect(Pull, 0.3, 0)),
};
