//! Cinder, a samurai made of fire.

use super::vocabulary::*;

pub(super) static ENTRY: Entry = Entry {
    name: "Cinder",
    weapon_name: "Ember Bat",
    special_name: "ember",
    clash: InClash {
        weight: Weight::Medium,
        reach: 68.0,
        arc_degrees: (60.0, -95.0),
        special: arcing_shot(11.0, 5.5, 18.0),
    },
    forge: InForge {
        element: Element::Fire,
        weapon: WeaponClass::Sword,
        archetype: Archetype::ChargedFinisher,
        stats: Stats { power: 1.01, speed: 0.80, toughness: 0.81 },
    },
    look: Look {
        color: 0xFFB833,
        weapon: EMBER_BAT,
        rest_degrees: -62.0,
        special: SpecialLook {
            emblem: EMBLEM,
            attitude: Attitude::Heading,
            tail: ShotStyle::Comet,
            debris: Debris { speck: Speck::Bit(Mote::Flame), gravity: -320.0, accent: 0xFF6A3D },
        },
    },
    // The crack of a bat, and a flame catching.
    sounds: SpecialSounds {
        cast: &[
            triangle(1150, 700).lasting(55).swell(1).hold(6).level(36),
            noise(350, 1700).lasting(560).swell(90).hold(150).wobble(19, 500).level(36),
            noise(5000, 4000).after(130).lasting(58).swell(1).notes(&[0, -7, 4, -3, 6, -9, 2]).level(22),
        ],
        impact: &[
            noise(1500, 600).lasting(320).swell(25).hold(50).level(29),
            noise(5500, 4500).after(50).lasting(62).swell(1).notes(&[0, -6, 3, -4]).level(26),
        ],
    },
    skin,
};

const EMBER_BAT: Weapon = Weapon {
    length: 52.0,
    art: &[
        fill(Fixed(0xFF5A2B), "M24-3q-4-4-3-9 3 3 7 3-2-5 0-10 3 5 9 6-1-5 2-9 2 6 7 9 4 3 3 9z"), // flames
        fill(Fixed(0xFFE98F), "M30-6q-1-3 0-5 4 3 9 2 0-3 1-5 2 4 6 7z"),
        fill(Main, "M-8-2H8Q20-3 31-5L46-6a6 6 0 0 1 0 12L31 5Q20 3 8 2H-8z"),
        fill(Fixed(0xD9701F), "M8 1 32 2H51.6A6 6 0 0 1 46 6L31 5Q20 3 8 2z"),
        line(White, 1.6, "M22-1 33-3H46"),
        line(Steel, 4.0, "M-9 0H9M-11-2v4"),
    ],
};

const EMBLEM: Art = &[
    fill(Fixed(0xFF5A2B), "M6-10Q0-10-6-14q0 5 3 7Q-9-3-16-3q3 5 9 6-1 4-5 6Q-2 12 6 10A10 10 0 0 0 6-10z"),
    fill(Main, "M7-7Q3-7-1-9L1-4-8-1 0 2-3 7H7A7 7 0 0 0 7-7z"),
    fill(White, "M8-4 0 0 8 4A4 4 0 0 0 8-4z"),
];

fn skin() -> Skin {
    Skin {
        body: Body {
            palette: Palette { primary: 0xFFB833, secondary: 0xB3322E, flesh: 0xFF8A2B, glow: 0xFFB833 },
            build: Build::Athletic,
            head: Head::Flame,
            face: Face::Bold,
            headwear: Headwear::None,
            torso: Torso::Gi,
            arms: Arms::Plated,
            legs: Legs::Boots,
            back: Back::Banner,
            accessory: Accessory::Pauldrons,
            weapon: WeaponVariant::Katana,
            ..Body::default()
        },
        flair: Flair {
            shot: ShotStyle::Comet,
            mote: Mote::Flame,
            timbre: Timbre::Gruff,
            pitch: 1.15,
            swing: Some(SwingStyle::Blazing),
            effects: vec![side_heavy(layers![Burst 100, Shards 120, Glow 100])],
        },
    }
}
