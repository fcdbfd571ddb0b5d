//! Archetypes that trade speed for weight.

use super::vocabulary::*;

pub(super) static CHARGED_FINISHER: Entry = Entry {
    name: "charged finisher",
    summary: "Hold to charge one enormous blow",
    temper: 1.23,
    cooldown_ticks: 210,
    special: || strike((11, 6, 18), (-120, 30, 108), (13, 32, 90)).with(Charge(45)).with(Dash(9)),
    follow_up: None,
    signature: (NEUTRAL_HEAVY, Charge(24)),
};

pub(super) static ARMOURED_ADVANCE: Entry = Entry {
    name: "armoured advance",
    summary: "Marches through hits without flinching",
    temper: 0.94,
    cooldown_ticks: 230,
    special: || strike((11, 18, 18), (-50, 40, 62), (11, 32, 74)).with(Dash(8)).with(Armor),
    follow_up: None,
    signature: (DOWN_HEAVY, Armor),
};

pub(super) static QUAKE: Entry = Entry {
    name: "quake",
    summary: "A shock along the floor throws the foe up",
    temper: 1.25,
    cooldown_ticks: 220,
    special: || {
        fire((12, 2, 12), Shot::new(Kind::Shock, Flight::Shock, 300.0, 38, hit((11, 70, 46))))
            .with(Effect(Launch, 4.0, 0))
    },
    follow_up: None,
    signature: (DOWN_HEAVY, Effect(Launch, 2.0, 0)),
};

pub(super) static METEOR_DIVE: Entry = Entry {
    name: "meteor dive",
    summary: "Leaps, then crashes down in flames",
    temper: 1.08,
    cooldown_ticks: 230,
    special: || Move {
        motion: Motion::Dive { rise: 9.0, velocity: Vec2::new(11.0, 15.0) },
        ..strike((14, 24, 14), (0, 150, 58), (8, 60, 40))
    },
    follow_up: Some(|| {
        fire((1, 2, 16), Shot::new(Kind::Shock, Flight::Shock, 140.0, 14, hit((7, 58, 74)))).with(Effect(Burn, 2.0, 90))
    }),
    signature: (AIR_DOWN_HEAVY, Effect(Burn, 2.0, 90)),
};

pub(super) static WHIRLWIND: Entry = Entry {
    name: "whirlwind",
    summary: "A steerable spin that hits all round",
    temper: 1.12,
    cooldown_ticks: 230,
    special: || Move { steering: 0.9, ..strike((5, 28, 11), (0, 360, 92), (4, 48, 78)).with(Hits(4)) },
    follow_up: None,
    signature: (DOWN_HEAVY, Dash(5)),
};
