//! Mira, a winged elf.

use super::vocabulary::*;

pub(super) static ENTRY: Entry = Entry {
    name: "Mira",
    weapon_name: "Sun Bow",
    special_name: "rain",
    clash: InClash {
        weight: Weight::Medium,
        reach: 72.0,
        arc_degrees: (30.0, -50.0),
        special: rain(20.0, 12.0, 150.0),
    },
    forge: InForge {
        element: Element::Light,
        weapon: WeaponClass::Bow,
        archetype: Archetype::RainCaller,
        stats: Stats { power: 0.89, speed: 1.00, toughness: 0.79 },
    },
    look: Look {
        color: 0xFFD93D,
        weapon: SUN_BOW,
        rest_degrees: -24.0,
        special: SpecialLook {
            emblem: EMBLEM,
            attitude: Attitude::Heading,
            tail: ShotStyle::Streaks,
            debris: Debris { speck: Speck::Spark, gravity: 300.0, accent: 0xFFF7CC },
        },
    },
    // A bowstring, then five arrows whistling down.
    sounds: SpecialSounds {
        cast: &[
            saw(330, 294).lasting(240).wobble(38, 70).muffled(2600).level(30),
            wind(1500, 6000).lasting(240).swell(30).level(40),
            sine(2700, 1500).after(260).lasting(105).swell(22).hold(25).notes(&[0, 2, -2, 1, -4]).level(15),
        ],
        impact: &[triangle(950, 620).lasting(130).wobble(55, 220).level(32), noise(4000, 2500).lasting(30).level(30)],
    },
    skin,
};

const SUN_BOW: Weapon = Weapon {
    length: 36.0,
    art: &[
        line(Light, 1.2, "M3-26-3 0 3 26"), // string
        fill(Fixed(0xFF9A3C), "M17-4 28-11 18-12 21-22 11-18zM17 4 28 11 18 12 21 22 11 18z"), // rays
        fill(Main, "M-1-30Q2-24 8-23 20-15 20 0T8 23Q2 24-1 30q-1-8 6-12Q14 10 14 0T5-18q-7-4-6-12z"),
        line(Light, 1.4, "M7-22Q19-14 19 0T7 22"),
        line(Fixed(0xFF9A3C), 13.0, "M17 0h.1"),
        line(White, 2.4, "M-3 0H28"),
        fill(White, "M36 0 25-6l2 6-2 6zM17-4a4 4 0 1 0 .1 0z"),
    ],
};

const EMBLEM: Art = &[
    fill(Fixed(0xFF9A3C), "M-15-5h5l4 5-4 5h-5l3-5zM2 0-3-12 6-6V6l-9 6z"),
    fill(Main, "M16 0 2-9 4 0 2 9z"),
    line(Light, 3.0, "M-11 0H5"),
    fill(White, "M14 0 5-5 7 0 5 5z"),
];

fn skin() -> Skin {
    Skin {
        body: Body {
            palette: Palette { primary: 0xFFD93D, secondary: 0xC96A2B, flesh: 0xE8AE80, glow: 0xFFD93D },
            build: Build::Lean,
            head: Head::Elf,
            face: Face::Bold,
            headwear: Headwear::Ponytail,
            torso: Torso::Tunic,
            arms: Arms::Bare,
            legs: Legs::Boots,
            back: Back::Wings,
            accessory: Accessory::Bandolier,
            weapon: WeaponVariant::Bow,
            ..Body::default()
        },
        flair: Flair {
            shot: ShotStyle::Streaks,
            mote: Mote::Twinkle,
            timbre: Timbre::Bright,
            pitch: 1.25,
            swing: Some(SwingStyle::Scattered),
            effects: vec![side_heavy(layers![Glyph 70, Burst 70, Ring 50])],
        },
    }
}
