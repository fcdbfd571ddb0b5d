//! Archetypes that fight from two places at once.

use super::vocabulary::*;

pub(super) static PHANTOM_CLONE: Entry = Entry {
    name: "phantom clone",
    summary: "A copy runs ahead and cuts the foe down",
    temper: 1.03,
    cooldown_ticks: 220,
    special: || {
        fire(
            (9, 2, 11),
            thrown(Kind::Phantom, (9.5, 0.0, 0.7), 26.0, 56, (10, 46, 56))
                .landing(Landing::Slide)
                .hitting_every(u16::MAX),
        )
    },
    follow_up: None,
    signature: (SIDE_HEAVY, Effect(Weaken, 0.15, 150)),
};

pub(super) static MINE_LAYER: Entry = Entry {
    name: "mine layer",
    summary: "Mines that stick and wait",
    temper: 1.01,
    cooldown_ticks: 200,
    special: || {
        fire(
            (9, 2, 10),
            thrown(Kind::Mine, (6.0, -4.0, 0.5), 16.0, 420, (11, 68, 76)).landing(Landing::Stick).exploding(66.0),
        )
    },
    follow_up: None,
    signature: (DOWN_HEAVY, Effect(Explode, 0.3, 14)),
};

pub(super) static SWAPPER: Entry = Entry {
    name: "swapper",
    summary: "A bolt that trades places and weakens",
    temper: 1.00,
    cooldown_ticks: 190,
    special: || {
        fire((9, 2, 12), thrown(Kind::Orb, (15.0, 0.0, 0.0), 15.0, 34, (9, 70, 40)))
            .with(Effect(Swap, 0.0, 0))
            .with(Effect(Weaken, 0.25, 200))
    },
    follow_up: None,
    signature: (DOWN_LIGHT, Effect(Weaken, 0.1, 100)),
};

pub(super) static TURRET: Entry = Entry {
    name: "turret",
    summary: "Sets down a gun that fires by itself",
    temper: 0.88,
    cooldown_ticks: 440,
    special: || {
        fire(
            (12, 2, 12),
            Shot {
                fire_every_ticks: 62,
                ..thrown(Kind::Turret, (3.0, -3.0, 0.5), 15.0, 270, (4, 30, 26)).landing(Landing::Stick)
            },
        )
    },
    follow_up: None,
    signature: (SIDE_LIGHT, Effect(Slow, 0.15, 60)),
};

pub(super) static ROCKET_RECOIL: Entry = Entry {
    name: "rocket recoil",
    summary: "A rocket whose kick throws its owner clear",
    temper: 0.91,
    cooldown_ticks: 190,
    special: || {
        fire((10, 2, 14), thrown(Kind::Bolt, (14.0, 0.0, 0.0), 14.0, 36, (8, 40, 52)))
            .with(Lunge(-8, 9))
            .with(Effect(Explode, 0.6, 10))
    },
    follow_up: None,
    signature: (AIR_NEUTRAL_HEAVY, Leap(18)),
};
