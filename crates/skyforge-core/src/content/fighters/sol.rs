//! Sol, an old paladin.

use super::vocabulary::*;

pub(super) static ENTRY: Entry = Entry {
    name: "Sol",
    weapon_name: "Photon Shield",
    special_name: "flare",
    clash: InClash {
        weight: Weight::Medium,
        reach: 72.0,
        arc_degrees: (-35.0, 28.0),
        special: forward_shot(11.0, 17.0),
    },
    forge: InForge {
        element: Element::Light,
        weapon: WeaponClass::Shield,
        archetype: Archetype::Beam,
        stats: Stats { power: 0.82, speed: 0.64, toughness: 1.00 },
    },
    look: Look {
        color: 0xFFE98F,
        weapon: PHOTON_SHIELD,
        rest_degrees: 4.0,
        special: SpecialLook {
            emblem: EMBLEM,
            attitude: Attitude::Spinning(0.8),
            tail: ShotStyle::Comet,
            debris: Debris { speck: Speck::Bit(Mote::Twinkle), gravity: 0.0, accent: 0xFFFFFF },
        },
    },
    // A bright chord blooming.
    sounds: SpecialSounds {
        cast: &[
            saw(740, 880).lasting(620).swell(130).hold(110).muffled(5000).level(14),
            triangle(932, 1109).lasting(620).swell(130).hold(110).level(16),
            triangle(1109, 1319).lasting(660).swell(130).hold(110).wobble(11, 25).level(15),
            noise(3000, 9000).lasting(560).swell(150).level(18),
        ],
        impact: &[triangle(1319, 1760).lasting(300).hold(25).level(22), noise(4500, 9000).lasting(260).level(24)],
    },
    skin,
};

const PHOTON_SHIELD: Weapon = Weapon {
    length: 30.0,
    art: &[
        fill(Light, "M13-22Q20-16 30-16 32 12 13 24-6 12-4-16 6-16 13-22z"),
        fill(Main, "M13-22Q20-16 30-16 32 12 13 24z"),
        fill(Fixed(0xB9791F), "M13-17Q19-13 26-12 27 10 13 19-1 10 0-12 7-13 13-17z"),
        fill(Fixed(0xE8A93A), "M13-17V19Q-1 10 0-12 7-13 13-17z"),
        fill(White, "M13-13l2 8 4-2-2 4 7 2-7 2 2 4-4-2-2 11-2-11-4 2 2-4-7-2 7-2-2-4 4 2z"),
    ],
};

const EMBLEM: Art = &[
    fill(Fixed(0xFFB833), "M11-11 6 0 11 11 0 6-11 11-6 0-11-11 0-6z"),
    fill(Main, "M0-16 4-4 16 0 4 4 0 16-4 4-16 0-4-4z"),
    line(Main, 16.0, "M0 0h.1"),
    line(White, 11.0, "M0 0h.1"),
];

fn skin() -> Skin {
    Skin {
        body: Body {
            palette: Palette { primary: 0xFFE98F, secondary: 0xD98E2B, flesh: 0xB9794F, glow: 0xFFE98F },
            build: Build::Burly,
            head: Head::Human,
            face: Face::Bearded,
            headwear: Headwear::Halo,
            torso: Torso::Armor,
            arms: Arms::Plated,
            legs: Legs::Plated,
            back: Back::Sun,
            accessory: Accessory::None,
            weapon: WeaponVariant::Shield,
            ..Body::default()
        },
        flair: Flair {
            shot: ShotStyle::Comet,
            mote: Mote::Twinkle,
            timbre: Timbre::Bright,
            pitch: 0.72,
            swing: None,
            effects: vec![side_heavy(layers![Beam 80, Burst 100, Glow 100])],
        },
    }
}
