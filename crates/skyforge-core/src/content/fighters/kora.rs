//! Kora, a fox.

use super::vocabulary::*;

pub(super) static ENTRY: Entry = Entry {
    name: "Kora",
    weapon_name: "Boomerang",
    special_name: "orbit",
    clash: InClash {
        weight: Weight::Medium,
        reach: 68.0,
        arc_degrees: (48.0, -75.0),
        special: forward_shot(10.5, 15.0),
    },
    forge: InForge {
        element: Element::Wind,
        weapon: WeaponClass::Disc,
        archetype: Archetype::Boomerang,
        stats: Stats { power: 0.84, speed: 1.00, toughness: 0.84 },
    },
    look: Look {
        color: 0xFF9A3C,
        weapon: BOOMERANG,
        rest_degrees: -42.0,
        special: SpecialLook {
            emblem: EMBLEM,
            attitude: Attitude::Spinning(4.0),
            tail: ShotStyle::Helix,
            debris: Debris { speck: Speck::Ring, gravity: 0.0, accent: 0xFFE0B0 },
        },
    },
    // A whirl, once for each turn.
    sounds: SpecialSounds {
        cast: &[
            wind(700, 1700).lasting(115).swell(55).hold(15).notes(&[0, 2, 4, 2, 0]).level(72),
            triangle(420, 560).lasting(620).swell(50).hold(260).wobble(9, 330).level(15),
        ],
        impact: &[triangle(680, 560).lasting(80).hold(8).notes(&[0, 5]).level(34)],
    },
    skin,
};

const BOOMERANG: Weapon = Weapon {
    length: 36.0,
    art: &[
        fill(Main, "M-4 4Q-8-1-2-5L20-18q8-4 10 5l6 29q0 6-5 6-3 0-5-5L18-4 3 4q-4 2-7 0z"),
        fill(Fixed(0xC9611C), "M-4 4 21-10 31 22q-3 0-5-5L18-4 3 4q-4 2-7 0z"),
        line(Light, 1.6, "M-2-4 20-17q7-3 9 4l6 29"),
        fill(White, "M7-10l3-2L15-2.5 12-1zM22 5l11-3 .6 3L23 8zM24 11l10-3 .5 2L24.7 13z"),
    ],
};

const EMBLEM: Art = &[
    line(Light, 1.6, "M-10-9a13 13 0 0 0 0 18"),
    fill(Main, "M-5-14q2-3 6 0L12-3q2 3 0 6L1 14q-4 3-6 0-1-2 1-5L3 0-4-9q-2-3-1-5z"),
    line(White, 2.0, "M0-12 10-2q1 2 0 4L0 12"),
];

fn skin() -> Skin {
    Skin {
        body: Body {
            palette: Palette { primary: 0xFF9A3C, secondary: 0x2E8C8C, flesh: 0xFF9A3C, glow: 0xFFB866 },
            build: Build::Athletic,
            head: Head::Fox,
            face: Face::Beast,
            headwear: Headwear::None,
            torso: Torso::Belly,
            arms: Arms::Paws,
            legs: Legs::Paws,
            back: Back::BushyTail,
            accessory: Accessory::Scarf,
            weapon: WeaponVariant::Boomerang,
            ..Body::default()
        },
        flair: Flair {
            shot: ShotStyle::Helix,
            mote: Mote::Crescent,
            timbre: Timbre::Bright,
            pitch: 1.12,
            swing: None,
            effects: vec![side_heavy(layers![Orbit 90, Ring 60])],
        },
    }
}
