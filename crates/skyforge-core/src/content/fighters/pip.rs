//! Pip, a frog wizard.

use super::vocabulary::*;

pub(super) static ENTRY: Entry = Entry {
    name: "Pip",
    weapon_name: "Spark Wand",
    special_name: "spark",
    clash: InClash {
        weight: Weight::Light,
        reach: 67.0,
        arc_degrees: (-65.0, 30.0),
        special: forward_shot(14.5, 11.0),
    },
    forge: InForge {
        element: Element::Lightning,
        weapon: WeaponClass::Staff,
        archetype: Archetype::SeekingChain,
        stats: Stats { power: 0.84, speed: 1.10, toughness: 0.74 },
    },
    look: Look {
        color: 0x4BE87F,
        weapon: SPARK_WAND,
        rest_degrees: -48.0,
        special: SpecialLook {
            emblem: EMBLEM,
            attitude: Attitude::Heading,
            tail: ShotStyle::Zigzag,
            debris: Debris { speck: Speck::Bit(Mote::Bolt), gravity: 0.0, accent: 0xEEFFB0 },
        },
    },
    // A crackle of tiny zaps.
    sounds: SpecialSounds {
        cast: &[
            square(2200, 1100).lasting(42).hold(14).notes(&[0, 7, -3, 10, 3, 12]).muffled(6000).level(17),
            noise(6000, 7500).lasting(30).hold(5).notes(&[0, -5, 2, -8, 0, -3, 3, -6, 0]).level(30),
        ],
        impact: &[saw(2900, 1500).lasting(45).hold(14).notes(&[0, -5, 3]).wobble(170, 800).level(32)],
    },
    skin,
};

const SPARK_WAND: Weapon = Weapon {
    length: 40.0,
    art: &[
        line(Grip, 4.5, "M-7 0H14"),
        fill(Main, "M12 2 25-13l1 9L40-7 25 12 24 2z"),
        fill(White, "M17 0 24-8l1 6 10-3-9 11V0z"),
        fill(Steel, "M8-3l6-3V6L8 3z"),
        line(Light, 1.8, "M18 8l-2 3 2 2-2 3M31-11l3-2-1-3 3-2"),
        line(Main, 6.0, "M-8 0h.1"),
    ],
};

const EMBLEM: Art = &[
    fill(Main, "M-16-2-1-12V-4L16 2 1 12V4z"),
    fill(White, "M-11-2-3-8v5L11 2 3 8V3z"),
    line(Light, 1.8, "M5-8l4-4M-5 8l-4 4"),
];

fn skin() -> Skin {
    Skin {
        body: Body {
            palette: Palette { primary: 0x2FA866, secondary: 0x2D5C8F, flesh: 0x4BE87F, glow: 0xB6FF6B },
            build: Build::Small,
            head: Head::Frog,
            face: Face::Beast,
            headwear: Headwear::WizardHat,
            torso: Torso::Robe,
            arms: Arms::Sleeves,
            legs: Legs::Bare,
            back: Back::None,
            accessory: Accessory::BowTie,
            weapon: WeaponVariant::BoltStaff,
            ornaments: vec![Ornament::new(Anchor::Head, Outline::Bolt, 0xFFE14D, [0, -20], [3, 4])],
            ..Body::default()
        },
        flair: Flair {
            shot: ShotStyle::Zigzag,
            mote: Mote::Bolt,
            timbre: Timbre::Bright,
            pitch: 1.65,
            swing: Some(SwingStyle::Jagged),
            effects: vec![side_heavy(layers![Bolt 100, Glow 80])],
        },
    }
}
