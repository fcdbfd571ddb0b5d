//! Sable, a ninja.

use super::vocabulary::*;

pub(super) static ENTRY: Entry = Entry {
    name: "Sable",
    weapon_name: "Twin Daggers",
    special_name: "blink",
    clash: InClash { weight: Weight::Light, reach: 58.0, arc_degrees: (45.0, -48.0), special: dash(25.0, 8) },
    forge: InForge {
        element: Element::Shadow,
        weapon: WeaponClass::Daggers,
        archetype: Archetype::BlinkAssassin,
        stats: Stats { power: 0.80, speed: 1.15, toughness: 0.65 },
    },
    look: Look {
        color: 0xF1F5FF,
        weapon: TWIN_DAGGERS,
        rest_degrees: -22.0,
        special: SpecialLook {
            emblem: EMBLEM,
            attitude: Attitude::Heading,
            tail: ShotStyle::Streaks,
            debris: Debris { speck: Speck::Bit(Mote::Twinkle), gravity: 0.0, accent: 0xB9A8FF },
        },
    },
    // Gone, and back somewhere else.
    sounds: SpecialSounds {
        cast: &[
            sine(600, 4200).lasting(85).hold(45).level(26),
            sine(3800, 800).after(150).lasting(130).hold(45).level(24),
            noise(7000, 9000).lasting(150).notes(&[0, -4]).level(20),
        ],
        impact: &[wind(4500, 8000).lasting(65).hold(16).notes(&[0, 2]).level(75)],
    },
    skin,
};

const TWIN_DAGGERS: Weapon = Weapon {
    length: 38.0,
    art: &[
        line(Grip, 4.5, "M-6-4 8-9M-3 5 10 8"),
        fill(Main, "M8-13Q22-13 33-22 28-7 11-5zM12 4Q26 9 38 5 28 17 10 12z"),
        fill(Fixed(0x8C9BC8), "M8-13Q22-13 33-22 24-10 9-9zM12 4Q26 9 38 5 26 12 11 8z"),
        line(Fixed(0xA98BFF), 3.0, "M7-16 10-2M12 2 8 15"),
        line(Steel, 5.0, "M-7-4h.1M-4 5h.1"),
    ],
};

const EMBLEM: Art = &[
    line(Steel, 2.0, "M-15 0h5M-12-6h6M-12 6h6"),
    fill(Main, "M3-15Q5-2 16 0 5 2 3 15 1 2-9 0 1-2 3-15z"),
    fill(Fixed(0x8B5CF6), "M3-4 6 0 3 4 0 0z"),
];

fn skin() -> Skin {
    Skin {
        body: Body {
            palette: Palette { primary: 0xF1F5FF, secondary: 0x4A4677, flesh: 0xF0BE96, glow: 0xD9CCFF },
            build: Build::Lean,
            head: Head::Human,
            face: Face::Masked,
            headwear: Headwear::None,
            torso: Torso::Gi,
            arms: Arms::Sleeves,
            legs: Legs::Boots,
            back: Back::None,
            accessory: Accessory::Scarf,
            weapon: WeaponVariant::Dagger,
            ornaments: vec![Ornament::new(Anchor::Head, Outline::Crescent, 0xA98BFF, [4, -11], [4, 4])],
            ..Body::default()
        },
        flair: Flair {
            shot: ShotStyle::Streaks,
            mote: Mote::Twinkle,
            timbre: Timbre::Ghostly,
            pitch: 1.20,
            swing: None,
            effects: vec![side_heavy(layers![Afterimage 100, Slash 90])],
        },
    }
}
