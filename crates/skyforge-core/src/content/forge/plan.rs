//! The kinds of body that a Forge fighter can have.

use super::anatomy::Anatomy;
use crate::content::Physique;
use crate::content::choice::named_choices;

named_choices! {
    /// How a body is laid out, and so how it moves. A serpent may also be a fish.
    Plan { Upright, FourLegged, Serpent, Flier, ManyLegged, Vehicle, Hopper }
}

struct Entry {
    name: &'static str,
    summary: &'static str,
    physique: Physique,
    damage_scale: f32,
}

const UPRIGHT: Entry =
    Entry { name: "upright", summary: "Runs, jumps and turns evenly", physique: Physique::USUAL, damage_scale: 1.0 };

const FOUR_LEGGED: Entry = Entry {
    name: "four-legged",
    summary: "Runs fast, with a long, low jump",
    physique: Physique {
        width: 1.3,
        run_speed: 1.2,
        run_acceleration: 1.15,
        air_speed: 1.18,
        jump_height: 0.9,
        air_jump_height: 1.11,
        ..Physique::USUAL
    },
    damage_scale: 0.97,
};

const SERPENT: Entry = Entry {
    name: "serpent or fish",
    summary: "Slides on the ground, and swims through the air",
    physique: Physique {
        width: 1.3,
        run_speed: 0.95,
        braking: 0.6,
        air_speed: 1.1,
        air_acceleration: 1.7,
        fall_speed: 0.9,
        ..Physique::USUAL
    },
    damage_scale: 0.955,
};

const FLIER: Entry = Entry {
    name: "flier",
    summary: "Light and floaty, and easily launched",
    physique: Physique {
        weight: 0.93,
        run_speed: 0.92,
        air_speed: 1.05,
        air_acceleration: 1.2,
        gravity: 0.75,
        fall_speed: 0.75,
        ..Physique::USUAL
    },
    damage_scale: 1.035,
};

const MANY_LEGGED: Entry = Entry {
    name: "many-legged",
    summary: "Starts and stops at once, and scales walls",
    physique: Physique { width: 1.25, run_acceleration: 2.0, braking: 2.0, extra_wall_jumps: 3, ..Physique::USUAL },
    damage_scale: 0.995,
};

const VEHICLE: Entry = Entry {
    name: "vehicle",
    summary: "Heavy and slow to start, with top speed and long skids",
    physique: Physique {
        width: 1.4,
        weight: 1.15,
        run_speed: 1.4,
        run_acceleration: 0.5,
        braking: 0.45,
        air_speed: 1.1,
        ..Physique::USUAL
    },
    damage_scale: 0.94,
};

const HOPPER: Entry = Entry {
    name: "hopper",
    summary: "Jumps high, and is slow on the ground",
    physique: Physique { run_speed: 0.82, air_speed: 1.05, gravity: 1.1, jump_height: 1.4, ..Physique::USUAL },
    damage_scale: 0.955,
};

impl Plan {
    /// In lower case.
    pub fn name(self) -> &'static str {
        self.entry().name
    }

    /// How it moves, in one line.
    pub fn summary(self) -> &'static str {
        self.entry().summary
    }

    pub(super) fn anatomy(self) -> Anatomy {
        let Entry { physique, damage_scale, .. } = *self.entry();
        Anatomy { physique, damage_scale, ..Anatomy::USUAL }
    }

    fn entry(self) -> &'static Entry {
        match self {
            Self::Upright => &UPRIGHT,
            Self::FourLegged => &FOUR_LEGGED,
            Self::Serpent => &SERPENT,
            Self::Flier => &FLIER,
            Self::ManyLegged => &MANY_LEGGED,
            Self::Vehicle => &VEHICLE,
            Self::Hopper => &HOPPER,
        }
    }
}
