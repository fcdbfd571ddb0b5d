//! Archetypes that turn attacks to their own use.

use super::vocabulary::*;

pub(super) static COUNTER: Entry = Entry {
    name: "counter",
    summary: "Parries a blow and answers it",
    temper: 0.99,
    cooldown_ticks: 140,
    special: || Move { guard: Guard::Counter, ..pose((2, 26, 14)) },
    follow_up: Some(|| Move {
        invulnerable_ticks: 10,
        ..strike((3, 6, 12), (-110, 40, 104), (13, 36, 80)).with(Dash(9))
    }),
    signature: (DOWN_HEAVY, Armor),
};

pub(super) static REFLECTOR: Entry = Entry {
    name: "reflector",
    summary: "A mirror that returns shots and shoves",
    temper: 0.92,
    cooldown_ticks: 140,
    special: || strike((3, 14, 10), (-180, 180, 74), (10, 32, 64)).with(Reflect),
    follow_up: None,
    signature: (NEUTRAL_HEAVY, Reflect),
};

pub(super) static BARRIER: Entry = Entry {
    name: "barrier",
    summary: "A bubble that soaks up damage",
    temper: 0.81,
    cooldown_ticks: 480,
    special: || boon(pose((8, 2, 8)), Status::Barrier, 8.0, 260),
    follow_up: None,
    signature: (NEUTRAL_HEAVY, Armor),
};

pub(super) static HEALER: Entry = Entry {
    name: "healer",
    summary: "Regains health until it is hit",
    temper: 1.30,
    cooldown_ticks: 300,
    special: || boon(pose((12, 2, 10)), Status::Mending, 16.0, 110),
    follow_up: None,
    signature: (NEUTRAL_HEAVY, Effect(Lifesteal, 0.25, 0)),
};

pub(super) static THORNS: Entry = Entry {
    name: "thorns",
    summary: "Spikes that hurt whoever strikes it",
    temper: 1.03,
    cooldown_ticks: 480,
    special: || boon(strike((7, 4, 9), (-180, 180, 70), (4, 44, 50)), Status::Thorns, 0.6, 280),
    follow_up: None,
    signature: (DOWN_HEAVY, Effect(Poison, 1.5, 120)),
};
