//! Luma, a cupcake fairy.

use super::vocabulary::*;

pub(super) static ENTRY: Entry = Entry {
    name: "Luma",
    weapon_name: "Star Staff",
    special_name: "stars",
    clash: InClash {
        weight: Weight::Medium,
        reach: 68.0,
        arc_degrees: (-110.0, 45.0),
        special: rain(17.0, 15.0, 165.0),
    },
    forge: InForge {
        element: Element::Cosmic,
        weapon: WeaponClass::Staff,
        archetype: Archetype::OrbitingShards,
        stats: Stats { power: 0.88, speed: 0.95, toughness: 0.83 },
    },
    look: Look {
        color: 0xFFB8E2,
        weapon: STAR_STAFF,
        rest_degrees: -62.0,
        special: SpecialLook {
            emblem: EMBLEM,
            attitude: Attitude::Spinning(1.8),
            tail: ShotStyle::Comet,
            debris: Debris { speck: Speck::Bit(Mote::Star), gravity: 120.0, accent: 0xFFF3A8 },
        },
    },
    // A pentatonic twinkle, and its echo.
    sounds: SpecialSounds {
        cast: &[
            triangle(1047, 1047).lasting(72).hold(22).notes(&[0, 4, 7, 9, 12, 16, 19]).level(26),
            sine(2093, 2093).after(180).lasting(110).hold(10).notes(&[0, 4, 7, 9, 12]).level(12),
        ],
        impact: &[sine(2093, 2093).lasting(260).level(20), sine(3136, 3136).after(45).lasting(260).level(16)],
    },
    skin,
};

const STAR_STAFF: Weapon = Weapon {
    length: 52.0,
    art: &[
        line(Steel, 4.0, "M-11 0H28"),
        line(Fixed(0xFFE98F), 2.5, "M20-7q-1 5 3 7-4 2-3 7M14-3v6M-12-2v4"),
        fill(Main, "M52 0 41-5 40-16 32-8 22-10 27 0 22 10 32 8 40 16 41 5z"),
        fill(Fixed(0xE070B8), "M35 0H52L41 5zM35 0l5 16-8-8zM35 0 22 10 27 0zM35 0 22-10 32-8zM35 0l5-16 1 11z"),
        fill(White, "M35-5l1.5 3.5L40 0l-3.5 1.5L35 5l-1.5-3.5L30 0l3.5-1.5zM49-16l1 3 3 1-3 1-1 3-1-3-3-1 3-1z"),
    ],
};

const EMBLEM: Art = &[
    fill(Main, "M16 0 6-4 5-15-2-7-13-9-7 0-13 9-2 7 5 15 6 4z"),
    fill(Fixed(0xF08CCB), "M0 0H16L6 4zM0 0 5 15-2 7zM0 0-13 9-7 0zM0 0-13-9-2-7zM0 0 5-15 6-4z"),
    fill(White, "M8 0 3-2 2-7-1-3-6-4-3 0-6 4-1 3 2 7 3 2z"),
];

fn skin() -> Skin {
    Skin {
        body: Body {
            palette: Palette { primary: 0xFFB8E2, secondary: 0xB567D9, flesh: 0xFFE0B8, glow: 0xFFB8E2 },
            build: Build::Small,
            head: Head::Cupcake,
            face: Face::Cute,
            headwear: Headwear::None,
            torso: Torso::Robe,
            arms: Arms::Bare,
            legs: Legs::Boots,
            back: Back::InsectWings,
            accessory: Accessory::None,
            weapon: WeaponVariant::StarStaff,
            ornaments: vec![Ornament::new(Anchor::Torso, Outline::Heart, 0xFF5C8A, [2, -12], [4, 4])],
            ..Body::default()
        },
        flair: Flair {
            shot: ShotStyle::Comet,
            mote: Mote::Star,
            timbre: Timbre::Ghostly,
            pitch: 1.50,
            swing: None,
            effects: vec![side_heavy(layers![Beam 70, Shards 100, Glyph 80])],
        },
    }
}
