//! Archetypes that take hold of the foe.

use super::vocabulary::*;

pub(super) static COMMAND_GRAB: Entry = Entry {
    name: "command grab",
    summary: "Seizes the foe through any guard, and throws",
    temper: 1.10,
    cooldown_ticks: 170,
    special: || grab(strike((7, 6, 22), (-40, 35, 62), (2, 0, 0)).with(Dash(9))),
    follow_up: Some(|| strike((18, 3, 12), (-130, 20, 70), (14, 40, 86))),
    signature: (SIDE_LIGHT, Effect(Slow, 0.2, 60)),
};

pub(super) static HOOK: Entry = Entry {
    name: "hook",
    summary: "A chain that drags the foe into reach",
    temper: 0.94,
    cooldown_ticks: 170,
    special: || {
        fire((9, 2, 15), thrown(Kind::Hook, (20.0, 0.0, 0.0), 13.0, 19, (8, 20, 70))).with(Effect(Pull, 0.85, 0))
    },
    follow_up: None,
    signature: (DOWN_HEAVY, Effect(Pull, 0.5, 0)),
};

pub(super) static GRAVITY_WELL: Entry = Entry {
    name: "gravity well",
    summary: "A vortex that draws the foe in and crushes",
    temper: 0.84,
    cooldown_ticks: 360,
    special: || {
        fire(
            (12, 2, 14),
            Shot::new(Kind::Well, Flight::Field { speed: 11.0, pull: 2.6 }, 48.0, 130, hit((4, 70, 20)))
                .hitting_every(36),
        )
    },
    follow_up: None,
    signature: (NEUTRAL_HEAVY, Effect(Slow, 0.3, 90)),
};

pub(super) static LEAPING_SLAM: Entry = Entry {
    name: "leaping slam",
    summary: "Pounces, seizes and slams",
    temper: 0.97,
    cooldown_ticks: 210,
    special: || grab(strike((8, 18, 15), (-70, 80, 56), (2, 0, 0)).with(Lunge(12, 7))),
    follow_up: Some(|| strike((16, 3, 13), (-110, 60, 68), (13, 66, 84))),
    signature: (AIR_DOWN_HEAVY, Armor),
};

pub(super) static SNARE: Entry = Entry {
    name: "snare",
    summary: "A trap that holds whoever steps in it",
    temper: 0.93,
    cooldown_ticks: 250,
    special: || {
        fire((9, 2, 11), thrown(Kind::Snare, (8.0, -4.0, 0.5), 22.0, 330, (6, 0, 0)).landing(Landing::Stick))
            .with(Effect(Stun, 0.0, 52))
    },
    follow_up: None,
    signature: (DOWN_LIGHT, Effect(Slow, 0.25, 70)),
};
