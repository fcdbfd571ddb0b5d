//! Vanta, a neon duellist.

use super::vocabulary::*;

pub(super) static ENTRY: Entry = Entry {
    name: "Vanta",
    weapon_name: "Pulse Blade",
    special_name: "dash",
    clash: InClash { weight: Weight::Medium, reach: 68.0, arc_degrees: (-30.0, 30.0), special: dash(16.0, 12) },
    forge: InForge {
        element: Element::Tech,
        weapon: WeaponClass::Sword,
        archetype: Archetype::DashStriker,
        stats: Stats { power: 0.90, speed: 0.95, toughness: 0.85 },
    },
    look: Look {
        color: 0x3EE6FF,
        weapon: PULSE_BLADE,
        rest_degrees: -55.0,
        special: SpecialLook {
            emblem: EMBLEM,
            attitude: Attitude::Heading,
            tail: ShotStyle::Comet,
            debris: Debris { speck: Speck::Spark, gravity: 0.0, accent: 0xFFFFFF },
        },
    },
    // A jet going past.
    sounds: SpecialSounds {
        cast: &[
            noise(900, 7000).lasting(320).swell(50).hold(70).level(36),
            saw(220, 1500).lasting(270).swell(20).hold(90).muffled(4000).level(15),
            sine(170, 70).lasting(130).level(26),
        ],
        impact: &[wind(7000, 2500).lasting(170).hold(25).level(60), saw(1800, 600).lasting(120).level(14)],
    },
    skin,
};

const PULSE_BLADE: Weapon = Weapon {
    length: 52.0,
    art: &[
        line(Grip, 5.0, "M-8 0H8"),
        fill(Light, "M9-6 39-8 52 0 39 8 9 6z"),
        fill(Main, "M9-6 39-8 52 0 38 5 9 4z"),
        fill(Dark, "M9-3 37-5 46 0 37 3 9 2z"),
        line(White, 1.8, "M13 0h8l3-5 4 9 3-4h12"), // pulse
        fill(Steel, "M5-5 8-11 17-14 12-5V5l5 9-9-3-3-6zM-14 0l4-4 4 4-4 4z"),
        fill(Main, "M6 0l3-4 3 4-3 4z"),
    ],
};

const EMBLEM: Art = &[
    fill(Dark, "M-14-7h4l6 7-6 7h-4l6-7z"),
    fill(Main, "M-9-10h6L6 0-3 10H-9L0 0z"),
    fill(White, "M-1-12H5L16 0 5 12H-1L9 0z"),
];

fn skin() -> Skin {
    Skin {
        body: Body {
            palette: Palette { primary: 0x3EE6FF, secondary: 0x31478F, flesh: 0xF2C29B, glow: 0x3EE6FF },
            build: Build::Athletic,
            head: Head::Human,
            face: Face::Visor,
            headwear: Headwear::Spikes,
            torso: Torso::Coat,
            arms: Arms::Sleeves,
            legs: Legs::Boots,
            back: Back::None,
            accessory: Accessory::Scarf,
            weapon: WeaponVariant::Blade,
            ..Body::default()
        },
        flair: Flair {
            shot: ShotStyle::Streaks,
            mote: Mote::Shard,
            timbre: Timbre::Bright,
            pitch: 0.85,
            swing: None,
            effects: vec![side_heavy(layers![Slash 100, Afterimage 100, Trail 80])],
        },
    }
}
