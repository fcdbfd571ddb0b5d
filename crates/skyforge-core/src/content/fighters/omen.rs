//! Omen, a war machine.

use super::vocabulary::*;

pub(super) static ENTRY: Entry = Entry {
    name: "Omen",
    weapon_name: "Cannon Gauntlet",
    special_name: "bomb",
    clash: InClash {
        weight: Weight::Medium,
        reach: 76.0,
        arc_degrees: (16.0, -28.0),
        special: arcing_shot(9.0, 7.5, 20.0),
    },
    forge: InForge {
        element: Element::Tech,
        weapon: WeaponClass::Blaster,
        archetype: Archetype::Bomber,
        stats: Stats { power: 0.95, speed: 0.70, toughness: 0.89 },
    },
    look: Look {
        color: 0xFF4553,
        weapon: CANNON_GAUNTLET,
        rest_degrees: -4.0,
        special: SpecialLook {
            emblem: EMBLEM,
            attitude: Attitude::Spinning(1.3),
            tail: ShotStyle::Puffs,
            debris: Debris { speck: Speck::Dot, gravity: -160.0, accent: 0xFFB347 },
        },
    },
    // A mortar's thud, and the shell's whistle.
    sounds: SpecialSounds {
        cast: &[
            triangle(380, 55).lasting(210).hold(45).level(36),
            noise(1000, 300).lasting(190).hold(20).level(33),
            sine(2000, 950).after(120).lasting(680).swell(110).hold(300).level(7),
        ],
        impact: &[
            noise(2200, 200).lasting(440).hold(70).level(34),
            square(110, 40).lasting(260).hold(30).muffled(900).level(10),
        ],
    },
    skin,
};

const CANNON_GAUNTLET: Weapon = Weapon {
    length: 36.0,
    art: &[
        fill(Grip, "M8-8H30V8H8z"), // barrel
        fill(Steel, "M8-8H30v4H8zM20-9h2V9H20z"),
        fill(Main, "M-8-9 8-14l8 4V10L8 14-8 9zM26-8l3-4h4V12H29L26 8z"),
        fill(Dark, "M-8 5H16v5L8 14-8 9zM26 5h7v7H29L26 8z"),
        fill(Steel, "M-12-12l5 2V10l-5 2z"), // cuff
        fill(Light, "M-7-9 8-14l8 4H8zM32-12a4 12 0 0 0 0 24 4 12 0 0 0 0-24z"),
        fill(Fixed(0x2A0A18), "M32-9a2.5 9 0 0 0 0 18 2.5 9 0 0 0 0-18z"),
        line(Fixed(0xFFD166), 2.2, "M32-3v6M8-4V2M12-4V2"),
    ],
};

const EMBLEM: Art = &[
    line(Steel, 1.6, "M0-7q-1-6-6-4"), // fuse
    fill(Steel, "M-3-9H4v5H-3z"),
    line(Main, 22.0, "M0 4h.1"),
    fill(Dark, "M-10 3A10 10 0 0 0 9 8Q-3 12-10 3z"),
    line(White, 2.2, "M2-3q4 1 5 5"),
    fill(Fixed(0xFFE08A), "M-8-14l2 2 3-1-2 3 2 3-4-1-2 3V-8l-4-1 4-2z"),
];

fn skin() -> Skin {
    Skin {
        body: Body {
            palette: Palette { primary: 0xFF4553, secondary: 0x565C7D, flesh: 0xFF4553, glow: 0xFFB14D },
            build: Build::Burly,
            head: Head::Robot,
            face: Face::Cyclops,
            headwear: Headwear::None,
            torso: Torso::Machine,
            arms: Arms::Mechanical,
            legs: Legs::Mechanical,
            back: Back::Jetpack,
            accessory: Accessory::None,
            weapon: WeaponVariant::Cannon,
            ..Body::default()
        },
        flair: Flair {
            shot: ShotStyle::Puffs,
            mote: Mote::Flame,
            timbre: Timbre::Robotic,
            pitch: 0.75,
            swing: None,
            effects: vec![side_heavy(layers![Burst 100, Smoke 120])],
        },
    }
}
