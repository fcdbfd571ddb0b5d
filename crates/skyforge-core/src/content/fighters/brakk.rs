//! Brakk, a demon boxer.

use super::vocabulary::*;

pub(super) static ENTRY: Entry = Entry {
    name: "Brakk",
    weapon_name: "Meteor Fists",
    special_name: "meteor",
    clash: InClash {
        weight: Weight::Light,
        reach: 67.0,
        arc_degrees: (35.0, -100.0),
        special: arcing_shot(11.4, 5.0, 22.0),
    },
    forge: InForge {
        element: Element::Fire,
        weapon: WeaponClass::Fists,
        archetype: Archetype::MeteorDive,
        stats: Stats { power: 1.00, speed: 0.75, toughness: 0.85 },
    },
    look: Look {
        color: 0xFF7A66,
        weapon: METEOR_FISTS,
        rest_degrees: -14.0,
        special: SpecialLook {
            emblem: EMBLEM,
            attitude: Attitude::Heading,
            tail: ShotStyle::Comet,
            debris: Debris { speck: Speck::Bit(Mote::Rock), gravity: 700.0, accent: 0xFFC27A },
        },
    },
    // A roar that falls out of the sky.
    sounds: SpecialSounds {
        cast: &[
            noise(2400, 240).lasting(820).swell(90).hold(260).level(28),
            saw(620, 70).lasting(760).swell(60).hold(240).wobble(31, 180).muffled(1500).level(20),
        ],
        impact: &[noise(800, 160).lasting(420).hold(70).wobble(24, 700).level(34), sine(95, 38).lasting(320).level(20)],
    },
    skin,
};

const METEOR_FISTS: Weapon = Weapon {
    length: 36.0,
    art: &[
        // flames
        fill(Fixed(0xFF5A2B), "M24-15Q16-26 1-26l7 7Q-1-21-10-18L2-11 5-6V6l-3 5-11 7q9 1 16-1L3 23q10-1 15-8z"),
        fill(Fixed(0xFFD166), "M21-15Q16-21 9-22l4 6H1L9-8V8L2 14h9l-1 4 7-4z"),
        fill(Fixed(0x6B2438), "M-3-6H6l7-10H29l2 3V10l-3 5H13L6 6H-3z"),
        fill(
            Main,
            "M8-7l5-9h6V-1L8 3zM21-16H33v7H21zM21-8H34v7H21zM21 0H33V7H26V3H21zM26 8h5v6H26zM8 5l9-3 7 3v4H18l2 6H13z",
        ),
        fill(
            Light,
            "M8-7l5-9h6v3H15zM29-16h4l2 2v3l-2 2H29zM30-8h4l2 2v3l-2 2H30zM29 0h4l2 2V5L33 7H29zM28 8h3l2 2v2l-2 2H28z",
        ),
        fill(Steel, "M3-9H7V9H3z"),
    ],
};

const EMBLEM: Art = &[
    fill(Main, "M6-10Q-2-13-11-11l5 4-9 2 6 3-7 3 8 2-5 4h7l-3 4q8 2 15-1a10 10 0 0 0 0-20z"),
    fill(Fixed(0xFFE08A), "M6-9-5-7l3 3-8 4 8 3-3 4L6 9A9 9 0 0 0 6-9z"),
    fill(Fixed(0x6B2438), "M-2-3 3-7l7 1 3 6-3 6-7 1-4-3z"),
    fill(Fixed(0xB8483F), "M3-7l7 1 3 6-7-1z"),
    line(Fixed(0xFFB833), 1.2, "M3-7 6-1h7M6-1 3 2V7M3 2H-1"), // cracks
];

fn skin() -> Skin {
    Skin {
        body: Body {
            palette: Palette { primary: 0xFF7A66, secondary: 0x6B2438, flesh: 0xFF7A66, glow: 0xFFB14D },
            build: Build::Burly,
            head: Head::Elf,
            face: Face::Fanged,
            headwear: Headwear::Horns,
            torso: Torso::Muscle,
            arms: Arms::Bare,
            legs: Legs::Paws,
            back: Back::BatWings,
            accessory: Accessory::None,
            weapon: WeaponVariant::Gauntlet,
            ..Body::default()
        },
        flair: Flair {
            shot: ShotStyle::Comet,
            mote: Mote::Rock,
            timbre: Timbre::Gruff,
            pitch: 1.00,
            swing: Some(SwingStyle::Blazing),
            effects: vec![side_heavy(layers![Burst 110, Trail 110, Smoke 90])],
        },
    }
}
