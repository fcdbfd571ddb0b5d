//! Echo, a rabbit who sings.

use super::vocabulary::*;

pub(super) static ENTRY: Entry = Entry {
    name: "Echo",
    weapon_name: "Sonic Mic",
    special_name: "sonic",
    clash: InClash { weight: Weight::Light, reach: 66.0, arc_degrees: (-40.0, 40.0), special: forward_shot(9.0, 20.0) },
    forge: InForge {
        element: Element::Sound,
        weapon: WeaponClass::Blaster,
        archetype: Archetype::Wave,
        stats: Stats { power: 0.81, speed: 1.00, toughness: 0.81 },
    },
    look: Look {
        color: 0xFFF3A8,
        weapon: SONIC_MIC,
        rest_degrees: -52.0,
        special: SpecialLook {
            emblem: EMBLEM,
            attitude: Attitude::Heading,
            tail: ShotStyle::Ripples,
            debris: Debris { speck: Speck::Bit(Mote::Note), gravity: -130.0, accent: 0xFFFFFF },
        },
    },
    // A sung fifth that echoes away.
    sounds: SpecialSounds {
        cast: &[
            square(440, 494).lasting(260).swell(15).hold(130).wobble(15, 90).muffled(2000).level(15),
            saw(659, 740).lasting(260).swell(15).hold(130).muffled(2800).level(14),
            triangle(659, 740).after(260).lasting(150).swell(15).hold(40).notes(&[0, 0, 0]).level(11),
        ],
        impact: &[sine(1250, 1100).lasting(90).swell(8).hold(25).notes(&[0, -5, -12]).wobble(28, 120).level(20)],
    },
    skin,
};

const SONIC_MIC: Weapon = Weapon {
    length: 38.0,
    art: &[
        line(Main, 1.6, "M-7 0q-8 1-5 7t-1 8"), // lead
        fill(Grip, "M-8-2 14-5V5L-8 2z"),
        line(Main, 19.0, "M21 0h.1"),
        line(Dark, 1.0, "M17-7 28 4M14-3 24 7M22-8l7 7M17 7 28-4M14 3 24-7M22 8l7-7"),
        line(Steel, 3.5, "M13-6V6"),
        line(White, 2.2, "M32-8q4 8 0 16M34-15q8 15 0 30"),
    ],
};

const EMBLEM: Art =
    &[line(Main, 3.0, "M-7-5q4 5 0 10M-2-9q8 9 0 18M-13 0h.1"), fill(White, "M2-15Q14-10 14 0T2 15Q9 8 9 0T2-15z")];

fn skin() -> Skin {
    Skin {
        body: Body {
            palette: Palette { primary: 0xFFF3A8, secondary: 0x7A4FD1, flesh: 0xFFF3A8, glow: 0xFFF3A8 },
            build: Build::Athletic,
            head: Head::Rabbit,
            face: Face::Shades,
            headwear: Headwear::Headphones,
            torso: Torso::Suit,
            arms: Arms::Paws,
            legs: Legs::Boots,
            back: Back::None,
            accessory: Accessory::BowTie,
            weapon: WeaponVariant::Microphone,
            ..Body::default()
        },
        flair: Flair {
            shot: ShotStyle::Ripples,
            mote: Mote::Note,
            timbre: Timbre::Robotic,
            pitch: 1.10,
            swing: None,
            effects: vec![side_heavy(layers![Ring 60, Ring 100, Shards 80])],
        },
    }
}
