//! The roster: one entry a fighter.

use super::Weight::{self, Heavy, Light, Medium};
use super::specials::{arcing_shot, dash, forward_shot, rain, shock};
use crate::content::{Character, Move};

pub(super) struct Entry {
    name: &'static str,
    weapon_name: &'static str,
    special_name: &'static str,
    pub weight: Weight,
    /// The attack's, from the fighter's centre. This is the figure that balancing moves.
    pub reach: f32,
    /// Where the attack's swing starts and ends.
    pub arc_degrees: (f32, f32),
    pub special: Move,
}

/// In the order of [`Character::ALL`].
#[rustfmt::skip]
static ROSTER: [Entry; Character::ALL.len()] = [
    //    name      weapon             special    weight  reach  swing            special move
    entry("Vanta",  "Pulse Blade",     "dash",    Medium, 68.0,  (-30.0, 30.0),   dash(16.0, 12)),
    entry("Rook",   "Chain Hammer",    "quake",   Heavy,  89.0,  (-120.0, 22.0),  shock(300.0, 60)),
    entry("Mira",   "Sun Bow",         "rain",    Medium, 72.0,  (30.0, -50.0),   rain(20.0, 12.0, 150.0)),
    entry("Brakk",  "Meteor Fists",    "meteor",  Light,  67.0,  (35.0, -100.0),  arcing_shot(11.4, 5.0, 22.0)),
    entry("Nyx",    "Void Scythe",     "rift",    Heavy,  81.0,  (-140.0, 38.0),  forward_shot(8.0, 19.0)),
    entry("Pip",    "Spark Wand",      "spark",   Light,  67.0,  (-65.0, 30.0),   forward_shot(14.5, 11.0)),
    entry("Kora",   "Boomerang",       "orbit",   Medium, 68.0,  (48.0, -75.0),   forward_shot(10.5, 15.0)),
    entry("Atlas",  "Gravity Axe",     "gravity", Heavy,  87.0,  (-105.0, 30.0),  shock(330.0, 66)),
    entry("Sable",  "Twin Daggers",    "blink",   Light,  58.0,  (45.0, -48.0),   dash(25.0, 8)),
    entry("Juno",   "Ice Lance",       "freeze",  Heavy,  89.0,  (-16.0, 8.0),    forward_shot(12.5, 13.0)),
    entry("Omen",   "Cannon Gauntlet", "bomb",    Medium, 76.0,  (16.0, -28.0),   arcing_shot(9.0, 7.5, 20.0)),
    entry("Luma",   "Star Staff",      "stars",   Medium, 68.0,  (-110.0, 45.0),  rain(17.0, 15.0, 165.0)),
    entry("Fenn",   "Razor Disc",      "disc",    Light,  65.0,  (-50.0, 55.0),   forward_shot(13.5, 12.5)),
    entry("Taro",   "Bamboo Spear",    "vine",    Heavy,  88.0,  (16.0, -20.0),   forward_shot(9.5, 16.0)),
    entry("Zeri",   "Plasma Claws",    "plasma",  Light,  64.0,  (-75.0, 50.0),   forward_shot(12.0, 14.0)),
    entry("Mako",   "Anchor Flail",    "anchor",  Heavy,  84.0,  (55.0, -85.0),   shock(275.0, 54)),
    entry("Echo",   "Sonic Mic",       "sonic",   Light,  66.0,  (-40.0, 40.0),   forward_shot(9.0, 20.0)),
    entry("Vex",    "Poison Needles",  "poison",  Light,  67.0,  (22.0, -62.0),   forward_shot(15.5, 10.0)),
    entry("Cinder", "Ember Bat",       "ember",   Medium, 68.0,  (60.0, -95.0),   arcing_shot(11.0, 5.5, 18.0)),
    entry("Sol",    "Photon Shield",   "flare",   Medium, 72.0,  (-35.0, 28.0),   forward_shot(11.0, 17.0)),
];

const fn entry(
    name: &'static str,
    weapon_name: &'static str,
    special_name: &'static str,
    weight: Weight,
    reach: f32,
    arc_degrees: (f32, f32),
    special: Move,
) -> Entry {
    Entry { name, weapon_name, special_name, weight, reach, arc_degrees, special }
}

impl Character {
    pub fn name(self) -> &'static str {
        self.entry().name
    }

    pub fn weapon_name(self) -> &'static str {
        self.entry().weapon_name
    }

    /// One lower-case word.
    pub fn special_name(self) -> &'static str {
        self.entry().special_name
    }

    pub fn weight(self) -> Weight {
        self.entry().weight
    }

    pub(super) fn entry(self) -> &'static Entry {
        &ROSTER[self.index()]
    }
}
