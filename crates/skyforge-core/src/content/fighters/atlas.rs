//! Atlas, a golem.

use super::vocabulary::*;

pub(super) static ENTRY: Entry = Entry {
    name: "Atlas",
    weapon_name: "Gravity Axe",
    special_name: "gravity",
    clash: InClash { weight: Weight::Heavy, reach: 87.0, arc_degrees: (-105.0, 30.0), special: shock(330.0, 66) },
    forge: InForge {
        element: Element::Earth,
        weapon: WeaponClass::Hammer,
        archetype: Archetype::GravityWell,
        stats: Stats { power: 0.90, speed: 0.65, toughness: 1.05 },
    },
    look: Look {
        color: 0xA3BEFF,
        weapon: GRAVITY_AXE,
        rest_degrees: -45.0,
        special: SpecialLook {
            emblem: EMBLEM,
            attitude: Attitude::Upright,
            tail: ShotStyle::Ripples,
            debris: Debris { speck: Speck::Bit(Mote::Rock), gravity: -420.0, accent: 0x8B7CF6 },
        },
    },
    // Everything is dragged down an octave at a time.
    sounds: SpecialSounds {
        cast: &[
            square(420, 42).lasting(900).swell(60).hold(420).wobble(8, 160).muffled(1100).level(13),
            sine(1260, 110).lasting(800).swell(60).hold(280).level(12),
            sine(90, 35).after(300).lasting(560).hold(90).level(24),
        ],
        impact: &[square(75, 260).lasting(260).swell(15).hold(90).muffled(2400).level(16)],
    },
    skin,
};

const GRAVITY_AXE: Weapon = Weapon {
    length: 64.0,
    art: &[
        line(Grip, 6.0, "M-9 0H50"),
        line(Light, 1.4, "M9 0H34"),
        fill(Steel, "M-14 0l5-5 4 5-4 5zM22-4h4v8H22zM50-4 64 0 50 4z"),
        fill(White, "M39-4Q38-14 27-16 44-35 61-16 50-14 49-4V4q2 10 15 12Q44 42 24 16q13-2 15-12z"),
        fill(Main, "M39-4Q38-14 27-16q17-12 34 0Q50-14 49-4V4q2 10 15 12Q44 33 24 16q13-2 15-12z"),
        fill(Fixed(0x5468D8), "M41-4Q41-12 36-17q8-3 16 0-5 5-5 13V4q1 9 7 13-10 4-20 0 6-4 7-13z"),
        line(White, 15.0, "M44 0h.1"),
        line(Fixed(0x141438), 11.0, "M44 0h.1"),
    ],
};

const EMBLEM: Art = &[
    line(Main, 21.0, "M0 0h.1"),
    line(Fixed(0x141438), 16.0, "M0 0h.1"),
    line(White, 2.4, "M-10 0Q-18 7-12 7T2 2 14-6Q13-8 8-6"),
];

fn skin() -> Skin {
    Skin {
        body: Body {
            palette: Palette { primary: 0xA3BEFF, secondary: 0x55639E, flesh: 0x93A5D6, glow: 0xBFF3FF },
            build: Build::Slab,
            head: Head::Rock,
            face: Face::Glowing,
            headwear: Headwear::Sprout,
            torso: Torso::Rock,
            arms: Arms::Boulders,
            legs: Legs::Boulders,
            back: Back::None,
            accessory: Accessory::None,
            weapon: WeaponVariant::Axe,
            ..Body::default()
        },
        flair: Flair {
            shot: ShotStyle::Ripples,
            mote: Mote::Rock,
            timbre: Timbre::Gruff,
            pitch: 0.70,
            swing: None,
            effects: vec![side_heavy(layers![Ring 110, Orbit 110, Burst 80])],
        },
    }
}
