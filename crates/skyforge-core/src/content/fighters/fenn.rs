//! Fenn, a mantis.

use super::vocabulary::*;

pub(super) static ENTRY: Entry = Entry {
    name: "Fenn",
    weapon_name: "Razor Disc",
    special_name: "disc",
    clash: InClash {
        weight: Weight::Light,
        reach: 65.0,
        arc_degrees: (-50.0, 55.0),
        special: forward_shot(13.5, 12.5),
    },
    forge: InForge {
        element: Element::Wind,
        weapon: WeaponClass::Disc,
        archetype: Archetype::Whirlwind,
        stats: Stats { power: 0.90, speed: 1.05, toughness: 0.75 },
    },
    look: Look {
        color: 0xB9F53D,
        weapon: RAZOR_DISC,
        rest_degrees: -10.0,
        special: SpecialLook {
            emblem: EMBLEM,
            attitude: Attitude::Spinning(5.0),
            tail: ShotStyle::Streaks,
            debris: Debris { speck: Speck::Bit(Mote::Shard), gravity: 600.0, accent: 0xF4FFD6 },
        },
    },
    // A circular saw spinning up.
    sounds: SpecialSounds {
        cast: &[
            saw(700, 1750).lasting(500).swell(30).hold(220).wobble(58, 140).muffled(5500).level(20),
            wind(3500, 7000).lasting(460).swell(30).hold(150).wobble(29, 400).level(36),
        ],
        impact: &[saw(2300, 1700).lasting(240).hold(45).wobble(310, 380).level(26)],
    },
    skin,
};

const RAZOR_DISC: Weapon = Weapon {
    length: 36.0,
    art: &[
        fill(
            White,
            "M36 0L29-1Q33 8 26 16L24 10Q18 18 8 16L12 11Q2 10-2 0L5 1Q1-8 7-16L10-10Q16-18 26-16L22-11Q32-10 36 0z",
        ),
        line(Main, 26.0, "M17 0h.1"),
        line(Fixed(0x22361C), 17.0, "M17 0h.1"),
        line(Main, 2.0, "M17 0q0-6 6-6M17 0q5 3 2 8M17 0q-5 3-8-2"),
        line(Light, 6.0, "M17 0h.1"),
    ],
};

const EMBLEM: Art = &[
    fill(White, "M16 0L10-1Q13 7 8 14L6 8Q1 15-8 14L-4 9Q-13 8-16 0L-10 1Q-13-7-8-14L-6-8Q-1-15 8-14L4-9Q13-8 16 0z"),
    line(Main, 22.0, "M0 0h.1"),
    line(Fixed(0x22361C), 13.0, "M0 0h.1"),
    line(Light, 5.0, "M0 0h.1"),
];

fn skin() -> Skin {
    Skin {
        body: Body {
            palette: Palette { primary: 0xB9F53D, secondary: 0x3F7D3A, flesh: 0xB9F53D, glow: 0xD8FF7A },
            build: Build::Lean,
            head: Head::Insect,
            face: Face::Glowing,
            headwear: Headwear::Antennae,
            torso: Torso::Armor,
            arms: Arms::Pincers,
            legs: Legs::Talons,
            back: Back::InsectWings,
            accessory: Accessory::None,
            weapon: WeaponVariant::Saw,
            ..Body::default()
        },
        flair: Flair {
            shot: ShotStyle::Streaks,
            mote: Mote::Leaf,
            timbre: Timbre::Bright,
            pitch: 1.38,
            swing: Some(SwingStyle::Claws),
            effects: vec![side_heavy(layers![Slash 80, Orbit 80])],
        },
    }
}
