//! Juno, a penguin queen.

use super::vocabulary::*;

pub(super) static ENTRY: Entry = Entry {
    name: "Juno",
    weapon_name: "Ice Lance",
    special_name: "freeze",
    clash: InClash { weight: Weight::Heavy, reach: 89.0, arc_degrees: (-16.0, 8.0), special: forward_shot(12.5, 13.0) },
    forge: InForge {
        element: Element::Ice,
        weapon: WeaponClass::Spear,
        archetype: Archetype::Freezer,
        stats: Stats { power: 0.83, speed: 0.85, toughness: 0.88 },
    },
    look: Look {
        color: 0xA5F3FC,
        weapon: ICE_LANCE,
        rest_degrees: -26.0,
        special: SpecialLook {
            emblem: EMBLEM,
            attitude: Attitude::Heading,
            tail: ShotStyle::Comet,
            debris: Debris { speck: Speck::Bit(Mote::Flake), gravity: 140.0, accent: 0xFFFFFF },
        },
    },
    // Frost spreading over glass.
    sounds: SpecialSounds {
        cast: &[
            sine(2637, 2637).lasting(620).hold(60).wobble(3710, 450).level(19),
            triangle(3520, 3520).after(40).lasting(62).hold(8).notes(&[0, -2, -5, -7, -10, -12]).level(19),
            noise(9000, 4500).lasting(560).swell(130).hold(60).level(19),
        ],
        impact: &[
            sine(4000, 3900).lasting(48).notes(&[0, -4, 3, -7, -2]).wobble(1730, 600).level(22),
            noise(8000, 6000).lasting(200).level(26),
        ],
    },
    skin,
};

const ICE_LANCE: Weapon = Weapon {
    length: 66.0,
    art: &[
        line(Grip, 5.0, "M-9 0H12"),
        fill(Fixed(0x4FA8E0), "M9-4 5-18 20-8 21-16 32-5V5L21 16 20 8 5 18 9 4zM-14 0l5-4 4 4-4 4z"), // icicles
        fill(Main, "M8 0 17-10 66 0 17 10z"),
        fill(Fixed(0x4FA8E0), "M8 0 23 2 66 0 17 10z"),
        fill(White, "M17-10 66 0 23-3zM5-18 16-9l-3 3zM21-16l8 8-5-1z"),
        fill(Light, "M8 0 17-10l6 7v5L17 10z"),
    ],
};

const EMBLEM: Art = &[
    fill(Fixed(0x4FA8E0), "M-9-1-4-11 5-15 4-6zM-9 1-4 11 5 15 4 6zM-10 0l-3-8 7 3V5l-7 3z"),
    fill(Light, "M-9-1-4-11 5-15zM-9 1 4 6 5 15z"),
    fill(Main, "M-13 0-4-5H6L16 0 6 5H-4z"),
    fill(Fixed(0x6CC8F0), "M-13 0 5 1 16 0 6 5H-4z"),
    fill(White, "M6-5 16 0 5 1zM-13 0-4-5H1z"),
];

fn skin() -> Skin {
    Skin {
        body: Body {
            palette: Palette { primary: 0xA5F3FC, secondary: 0x3C7FC4, flesh: 0x4668B0, glow: 0xA5F3FC },
            build: Build::Round,
            head: Head::Bird,
            face: Face::Beast,
            headwear: Headwear::Crown,
            torso: Torso::Belly,
            arms: Arms::Bare,
            legs: Legs::Talons,
            back: Back::Cape,
            accessory: Accessory::Mane,
            weapon: WeaponVariant::Lance,
            ..Body::default()
        },
        flair: Flair {
            shot: ShotStyle::Comet,
            mote: Mote::Flake,
            timbre: Timbre::Bright,
            pitch: 1.02,
            swing: Some(SwingStyle::Scattered),
            effects: vec![side_heavy(layers![Shards 110, Trail 90, Glow 70])],
        },
    }
}
