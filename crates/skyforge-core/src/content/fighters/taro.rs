//! Taro, a panda monk.

use super::vocabulary::*;

pub(super) static ENTRY: Entry = Entry {
    name: "Taro",
    weapon_name: "Bamboo Spear",
    special_name: "vine",
    clash: InClash { weight: Weight::Heavy, reach: 88.0, arc_degrees: (16.0, -20.0), special: forward_shot(9.5, 16.0) },
    forge: InForge {
        element: Element::Nature,
        weapon: WeaponClass::Spear,
        archetype: Archetype::Snare,
        stats: Stats { power: 0.81, speed: 0.90, toughness: 0.91 },
    },
    look: Look {
        color: 0x7FB77E,
        weapon: BAMBOO_SPEAR,
        rest_degrees: -38.0,
        special: SpecialLook {
            emblem: EMBLEM,
            attitude: Attitude::Heading,
            tail: ShotStyle::Winding,
            debris: Debris { speck: Speck::Bit(Mote::Leaf), gravity: 170.0, accent: 0xC4F08A },
        },
    },
    // Knocking bamboo, a creak, and the crack of a whip.
    sounds: SpecialSounds {
        cast: &[
            triangle(560, 500).lasting(55).hold(8).notes(&[0, 5, 9]).level(38),
            saw(45, 130).lasting(260).swell(60).hold(110).muffled(1800).level(17),
            noise(2500, 6000).after(150).lasting(140).swell(70).level(52),
        ],
        impact: &[noise(3200, 1800).lasting(45).hold(8).level(44), triangle(420, 370).after(20).lasting(130).level(34)],
    },
    skin,
};

const BAMBOO_SPEAR: Weapon = Weapon {
    length: 66.0,
    art: &[
        // leaves
        fill(Fixed(0x4BE87F), "M39-2Q38-15 23-17 26-6 39-2zM40-2Q38-12 48-17 49-7 40-2zM39 2Q28 4 26 15 37 12 39 2z"),
        fill(Main, "M-13-3.5H44v7H-13z"),
        fill(Dark, "M-13 1.5H44v2H-13z"),
        line(Fixed(0xE6F2B8), 2.4, "M-13-4v8M11-4v8M25-4v8M39-4v8"),
        fill(White, "M43 0 50-7 66 0 50 7z"),
        fill(Steel, "M43 0H66L50 7z"),
    ],
};

const EMBLEM: Art = &[
    fill(Fixed(0x4BE87F), "M-6-2Q-13-7-7-14 0-9-6-2zM0 3Q5 11-4 15-8 7 0 3z"),
    line(Main, 4.4, "M-13 3Q-9-6-4 0T5 1"),
    line(Light, 1.2, "M-13 2Q-9-7-4-1T5 0"),
    fill(Fixed(0x4BE87F), "M2 1Q2-14 16 0 5 14 2 1z"),
    fill(Fixed(0xD2FFD9), "M2 1Q2-14 16 0z"),
];

fn skin() -> Skin {
    Skin {
        body: Body {
            palette: Palette { primary: 0x7FB77E, secondary: 0x3B4263, flesh: 0xF6F3EA, glow: 0x9BE89A },
            build: Build::Round,
            head: Head::Bear,
            face: Face::Beast,
            headwear: Headwear::StrawHat,
            torso: Torso::Gi,
            arms: Arms::Sleeves,
            legs: Legs::Boots,
            back: Back::None,
            accessory: Accessory::Beads,
            weapon: WeaponVariant::Spear,
            ..Body::default()
        },
        flair: Flair {
            shot: ShotStyle::Winding,
            mote: Mote::Leaf,
            timbre: Timbre::Gruff,
            pitch: 1.25,
            swing: Some(SwingStyle::Scattered),
            effects: vec![side_heavy(layers![Trail 90, Shards 100])],
        },
    }
}
