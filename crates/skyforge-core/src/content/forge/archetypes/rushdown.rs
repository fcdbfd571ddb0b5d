//! Archetypes that get in and stay in.

use super::vocabulary::*;

pub(super) static DASH_STRIKER: Entry = Entry {
    name: "dash striker",
    summary: "Closes a gap in one cut",
    temper: 0.97,
    cooldown_ticks: 150,
    special: || strike((9, 11, 16), (-45, 35, 62), (11, 36, 74)).with(Dash(19)),
    follow_up: None,
    signature: (SIDE_HEAVY, Dash(12)),
};

pub(super) static BLINK_ASSASSIN: Entry = Entry {
    name: "blink assassin",
    summary: "Appears behind the foe and strikes",
    temper: 0.89,
    cooldown_ticks: 210,
    special: || Move {
        motion: Motion::Blink { range: 380.0 },
        invulnerable_ticks: 6,
        ..strike((13, 4, 16), (-70, 35, 72), (11, 38, 68))
    },
    follow_up: None,
    signature: (DOWN_HEAVY, Effect(Weaken, 0.15, 150)),
};

pub(super) static FLURRY: Entry = Entry {
    name: "flurry",
    summary: "Six blows in a blur",
    temper: 1.08,
    cooldown_ticks: 180,
    special: || strike((6, 24, 13), (-45, 35, 78), (3, 36, 76)).with(Hits(6)).with(Dash(4)),
    follow_up: None,
    signature: (SIDE_LIGHT, Dash(7)),
};

pub(super) static LIFE_STEALER: Entry = Entry {
    name: "life-stealer",
    summary: "A lunging bite that heals",
    temper: 0.91,
    cooldown_ticks: 210,
    special: || strike((8, 7, 15), (-50, 35, 70), (11, 34, 58)).with(Dash(13)).with(Effect(Lifesteal, 0.7, 0)),
    follow_up: None,
    signature: (SIDE_HEAVY, Effect(Lifesteal, 0.2, 0)),
};

pub(super) static BERSERKER: Entry = Entry {
    name: "berserker",
    summary: "A roar, then more damage and speed for a while",
    temper: 1.08,
    cooldown_ticks: 540,
    special: || boon(strike((9, 4, 10), (-180, 180, 80), (5, 40, 58)), Status::Enraged, 0.3, 280),
    follow_up: None,
    signature: (NEUTRAL_HEAVY, Armor),
};
