//! Nyx, the reaper.

use super::vocabulary::*;

pub(super) static ENTRY: Entry = Entry {
    name: "Nyx",
    weapon_name: "Void Scythe",
    special_name: "rift",
    clash: InClash {
        weight: Weight::Heavy,
        reach: 81.0,
        arc_degrees: (-140.0, 38.0),
        special: forward_shot(8.0, 19.0),
    },
    forge: InForge {
        element: Element::Shadow,
        weapon: WeaponClass::Scythe,
        archetype: Archetype::Swapper,
        stats: Stats { power: 0.89, speed: 0.90, toughness: 0.79 },
    },
    look: Look {
        color: 0xA277FF,
        weapon: VOID_SCYTHE,
        rest_degrees: -62.0,
        special: SpecialLook {
            emblem: EMBLEM,
            attitude: Attitude::Spinning(-1.2),
            tail: ShotStyle::Helix,
            debris: Debris { speck: Speck::Bit(Mote::Crescent), gravity: 0.0, accent: 0xE3C8FF },
        },
    },
    // A tear that swells backwards, on a tritone.
    sounds: SpecialSounds {
        cast: &[
            saw(311, 156).lasting(620).swell(170).hold(100).wobble(6, 90).muffled(1700).level(17),
            saw(440, 214).lasting(620).swell(170).hold(100).muffled(1700).level(15),
            wind(5000, 450).lasting(460).swell(170).level(50),
        ],
        impact: &[sine(760, 140).lasting(300).swell(25).hold(60).wobble(93, 900).level(22)],
    },
    skin,
};

const VOID_SCYTHE: Weapon = Weapon {
    length: 64.0,
    art: &[
        line(Grip, 5.0, "M-9 0H16Q34 0 52-15"),
        line(Light, 1.2, "M7 0h9Q34 0 52-15"),
        fill(White, "M54-22Q70-6 61 12 53 27 28 30 44 21 46 8q2-10-4-18z"),
        fill(Main, "M54-22Q70-6 61 12 53 27 28 30 47 22 49 8q2-10-4-20z"),
        fill(Fixed(0x3D2184), "M54-22Q70-6 61 12 53 27 28 30 52 23 56 8q3-12-5-22z"),
        line(Main, 1.4, "M54-22Q69-6 60.5 12 53 26 31 29.5"),
        fill(Main, "M43-14 40-29 54-22zM-14 0l7-5 2 5-2 5zM18-4l4-1 2 8-5 1z"),
        line(Light, 13.0, "M50-16h.1"),
        line(Fixed(0x150B33), 8.0, "M50-16h.1"),
    ],
};

const EMBLEM: Art = &[
    fill(Main, "M-9 2Q-13-18 10-12Q-1-11 5-5zM3-9Q22-2 5 15Q10 5 2 7zM6 7Q-9 20-15-3Q-9 6-7-2z"),
    line(Light, 1.6, "M-8-1Q-8-14 6-13M5-6Q16 0 8 12M3 7Q-8 14-14 1"),
    line(White, 17.0, "M0 0h.1"),
    line(Fixed(0x150B33), 13.0, "M0 0h.1"),
];

fn skin() -> Skin {
    Skin {
        body: Body {
            palette: Palette { primary: 0xA277FF, secondary: 0x452B8F, flesh: 0xF3EEDD, glow: 0xC9A6FF },
            build: Build::Lean,
            head: Head::Skull,
            face: Face::Glowing,
            headwear: Headwear::Hood,
            torso: Torso::Robe,
            arms: Arms::Bones,
            legs: Legs::Wisp,
            back: Back::Cape,
            accessory: Accessory::Amulet,
            weapon: WeaponVariant::Scythe,
            ..Body::default()
        },
        flair: Flair {
            shot: ShotStyle::Helix,
            mote: Mote::Crescent,
            timbre: Timbre::Ghostly,
            pitch: 0.85,
            swing: None,
            effects: vec![side_heavy(layers![Slash 120, Smoke 90, Glyph 70])],
        },
    }
}
